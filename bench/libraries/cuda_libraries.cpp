#include "cuda_libraries.hpp"

#include <cstdlib>

namespace ream::bench {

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

const SharedLibrary& cuda_driver() {
  try {
    static const SharedLibrary kDriver({"libcuda.so.1"});
    return kDriver;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(std::string("no GPU driver: ") + error.what());
  }
}

void require_driver_success(const char* symbol, int status) {
  if (status == 0) return;
  const char* text = nullptr;
  cuda_driver().routine<int>("cuGetErrorString")(status, &text);
  throw std::runtime_error(std::string(symbol) + ": " + (text ? text : "unknown error"));
}

void* create_cublas_handle(const SharedLibrary& cublas, void* stream) {
  void* handle = nullptr;
  call_cuda(cublas, "cublasCreate_v2", &handle);
  call_cuda(cublas, "cublasSetStream_v2", handle, stream);
  return handle;
}

}  // namespace ream::bench
