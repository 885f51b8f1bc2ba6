// Finds NVIDIA's libraries, and calls their functions, which all return a status.
#pragma once

#include <stdexcept>
#include <string>

#include "shared_library.hpp"

namespace ream::bench {

SharedLibrary load_cublas();
SharedLibrary load_cusolver();
SharedLibrary load_cusparse();

// Values of cublasOperation_t, cublasFillMode_t, cublasSideMode_t and cublasDiagType_t.
enum : int {
  kCudaNoTrans = 0,
  kCudaConjTrans = 2,
  kCudaLower = 0,
  kCudaLeft = 0,
  kCudaRight = 1,
  kCudaNonUnit = 0
};

inline void require_zero(const std::string& symbol, int status) {
  if (status != 0) throw std::runtime_error(symbol + " returned " + std::to_string(status));
}

// The prototype follows from the arguments, so each must have its parameter's size.
template <typename... Arguments>
void call_cuda(const SharedLibrary& library, const std::string& symbol, Arguments... arguments) {
  require_zero(symbol, library.get<int(Arguments...)>(symbol)(arguments...));
}

// A handle on `stream`, which lasts until the process ends.
void* create_cublas_handle(const SharedLibrary& cublas, void* stream);

std::string cublas_version(const SharedLibrary& cublas, void* handle);

}  // namespace ream::bench
