// MAGMA 2.6 as a peer. It must be built with a 32-bit magma_int_t, and is loaded by its path.
#pragma once

#include "cuda_libraries.hpp"
#include "peers.hpp"

namespace ream::bench {

// These are values of magma_trans_t, magma_uplo_t, magma_diag_t and magma_side_t.
enum : int { kMagmaNoTrans = 111, kMagmaLower = 122, kMagmaNonUnit = 131, kMagmaLeft = 141 };

inline int magma_transpose(char letter) {
  return kMagmaNoTrans + cuda_transpose(letter);
}

// A routine is named with ? for its type, as in "magma_?getrf_batched". The queue goes after the
// arguments, each of which must have the size of its parameter.
struct Magma {
  static constexpr const char* kName = "magma";
  static constexpr bool kOnGpu = true;

  explicit Magma(Libraries& its_libraries);
  std::string version() const;

  static std::string symbol(Type type, std::string routine) {
    return routine.replace(routine.find('?'), 1, name(type));
  }

  bool has(Type type, const char* routine) const { return library.has(symbol(type, routine)); }

  // Calls a routine that returns a status.
  void call(Type type, const char* routine, auto... arguments) const {
    call_cuda(library, symbol(type, routine), arguments..., queue);
  }

  // Calls one of the BLAS routines, which return nothing.
  void call_blas(Type type, const char* routine, auto... arguments) const {
    library.routine(symbol(type, routine))(arguments..., queue);
  }

  void* table(const Call& call, int operand) const { return libraries.tables.get(call, operand); }

  Libraries& libraries;
  SharedLibrary library;
  void* queue = nullptr;  // It is on the device's stream, and lasts until the process ends.
};

}  // namespace ream::bench
