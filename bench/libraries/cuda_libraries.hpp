// Finds NVIDIA's libraries, and calls their functions, which all return a status.
#pragma once

#include <stdexcept>
#include <string>

#include "shared_library.hpp"

namespace ream::bench {

// Loads the first of these files that is on the loader's path or in a CUDA toolkit.
SharedLibrary load_from_toolkit(std::initializer_list<const char*> files);

inline SharedLibrary load_cublas() {
  return load_from_toolkit({"libcublas.so.13", "libcublas.so.12"});
}

// These are values of cublasOperation_t, cublasFillMode_t, cublasSideMode_t and cublasDiagType_t.
enum : int { kCudaNoTrans = 0, kCudaLower = 0, kCudaLeft = 0, kCudaRight = 1, kCudaNonUnit = 0 };

inline int cuda_transpose(char letter) {
  return kCudaNoTrans + static_cast<int>(std::string_view("NTC").find(letter));
}

// Each argument must have the size of its parameter, as for any Routine.
template <typename... Arguments>
void call_cuda(const SharedLibrary& library, const std::string& symbol, Arguments... arguments) {
  const int status = library.routine<int>(symbol)(arguments...);
  if (status != 0) throw std::runtime_error(symbol + " returned " + std::to_string(status));
}

// The driver is loaded at its first use.
const SharedLibrary& cuda_driver();
void require_driver_success(const char* symbol, int status);

// Calls a function of the driver API, and throws if it fails. Handles and device addresses are
// plain pointers, which are passed alike.
void call_driver(const char* symbol, auto... arguments) {
  require_driver_success(symbol, cuda_driver().routine<int>(symbol)(arguments...));
}

inline std::string dotted(int major, int minor, int patch) {
  return std::to_string(major) + "." + std::to_string(minor) + "." + std::to_string(patch);
}

// The handle is on `stream`, and lasts until the process ends.
void* create_cublas_handle(const SharedLibrary& cublas, void* stream);

}  // namespace ream::bench
