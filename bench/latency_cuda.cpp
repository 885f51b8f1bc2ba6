// What latency.f90 needs of CUDA itself: a stream, graphs, and cuBLAS. A failure ends the program.
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "libraries/cuda_libraries.hpp"

namespace ream::bench {
namespace {

template <class Body>
auto or_exit(const Body& body) noexcept {
  try {
    return body();
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "ream-bench-latency: %s\n", failure.what());
    std::exit(EXIT_FAILURE);
  }
}

void call_or_exit(const char* symbol, auto... arguments) {
  or_exit([&] { call_driver(symbol, arguments...); });
}

// The routine is looked up once, so that the timed loop pays for cuBLAS alone.
Routine<int> cublas_gemm;
void* cublas_handle = nullptr;

}  // namespace
}  // namespace ream::bench

using ream::bench::call_or_exit;

// Returns a new stream in the GPU's primary context, which stays current.
extern "C" void* latency_start_stream(int device) {
  void* context = nullptr;
  void* stream = nullptr;
  call_or_exit("cuDevicePrimaryCtxRetain", &context, device);
  call_or_exit("cuCtxSetCurrent", context);
  call_or_exit("cuStreamCreate", &stream, 0U);
  return stream;
}

extern "C" void latency_begin_capture(void* stream) {
  call_or_exit("cuStreamBeginCapture_v2", stream, 0);
}

extern "C" void* latency_end_capture(void* stream) {
  void* graph = nullptr;
  void* executable = nullptr;
  call_or_exit("cuStreamEndCapture", stream, &graph);
  call_or_exit("cuGraphInstantiateWithFlags", &executable, graph, 0ULL);
  return executable;
}

extern "C" void latency_replay(void* graph, void* stream) {
  call_or_exit("cuGraphLaunch", graph, stream);
}

extern "C" void latency_start_cublas(void* stream) {
  using namespace ream::bench;
  or_exit([&] {
    const SharedLibrary library = load_cublas();
    cublas_handle = create_cublas_handle(library, stream);
    cublas_gemm = library.routine<int>("cublasDgemmStridedBatched");
  });
}

// c(:,:,k) = a(:,:,k) b. A failure shows in the results.
extern "C" void latency_cublas_gemm(int n, int batch, const double* a, const double* b, double* c) {
  using namespace ream::bench;
  const double one = 1;
  const double zero = 0;
  const long long stride = static_cast<long long>(n) * n;
  cublas_gemm(cublas_handle, kCudaNoTrans, kCudaNoTrans, n, n, n, &one, a, n, stride, b, n, 0LL,
              &zero, c, n, stride, batch);
}
