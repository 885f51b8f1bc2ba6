// MAGMA 2.6, built with a 32-bit magma_int_t and loaded by path.
#pragma once

#include <string>

#include "device.hpp"
#include "shared_library.hpp"

namespace ream::bench {

// Values of magma_trans_t, magma_uplo_t, magma_diag_t and magma_side_t.
enum : int {
  kMagmaNoTrans = 111,
  kMagmaConjTrans = 113,
  kMagmaLower = 122,
  kMagmaNonUnit = 131,
  kMagmaLeft = 141
};

template <typename Scalar>
using MagmaGemm = void(int transa, int transb, int m, int n, int k, Scalar alpha, void* a_table,
                       int lda, void* b_table, int ldb, Scalar beta, void* c_table, int ldc,
                       int batch, void* queue);

struct Magma {
  // Starts the library, or throws.
  Magma(const std::string& path, const Device& device);

  std::string version() const;

  SharedLibrary library;
  void* queue = nullptr;  // on the device's stream; it lasts until the process ends
};

}  // namespace ream::bench
