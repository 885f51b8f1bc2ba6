#include "cuda_libraries.hpp"

#include <cstdlib>
#include <initializer_list>

namespace ream::bench {
namespace {

SharedLibrary load_from_toolkit(std::initializer_list<const char*> files) {
  std::vector<std::string> folders{""};
  if (const char* home = std::getenv("CUDA_HOME")) folders.push_back(std::string(home) + "/lib64/");
  folders.emplace_back("/usr/local/cuda/lib64/");
  std::vector<std::string> paths;
  for (const char* file : files) {
    for (const std::string& folder : folders) paths.push_back(folder + file);
  }
  return SharedLibrary(paths);
}

}  // namespace

SharedLibrary load_cublas() {
  return load_from_toolkit({"libcublas.so.13", "libcublas.so.12"});
}

// Its names in CUDA 13 and CUDA 12.
SharedLibrary load_cusolver() {
  return load_from_toolkit({"libcusolver.so.12", "libcusolver.so.11"});
}

// Its name in both CUDA 12 and CUDA 13.
SharedLibrary load_cusparse() {
  return load_from_toolkit({"libcusparse.so.12"});
}

void* create_cublas_handle(const SharedLibrary& cublas, void* stream) {
  void* handle = nullptr;
  call_cuda(cublas, "cublasCreate_v2", &handle);
  call_cuda(cublas, "cublasSetStream_v2", handle, stream);
  return handle;
}

std::string cublas_version(const SharedLibrary& cublas, void* handle) {
  int number = 0;
  call_cuda(cublas, "cublasGetVersion_v2", handle, &number);
  return std::to_string(number / 10000) + "." + std::to_string(number / 100 % 100) + "." +
         std::to_string(number % 100);
}

}  // namespace ream::bench
