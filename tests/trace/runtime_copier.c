// Copies through the CUDA runtime, linked statically as nvcc links it, and prints what the report
// should say.
#include <cuda_runtime_api.h>

#include "expect.h"

int main(void) {
  static char in[4096], out[4096];
  void* gpu = NULL;
  void* pinned = NULL;
  MUST(cudaMalloc(&gpu, sizeof(in)));
  MUST(cudaMallocHost(&pinned, sizeof(in)));
  COPY(100, UP, cudaMemcpy(gpu, in, 100, cudaMemcpyHostToDevice));
  COPY(200, DOWN, cudaMemcpy(out, gpu, 200, cudaMemcpyDefault));
  COPY(300, UP, cudaMemcpyAsync(gpu, pinned, 300, cudaMemcpyDefault, NULL));
  COPY(24 * 5, DOWN, cudaMemcpy2D(out, 64, gpu, 512, 24, 5, cudaMemcpyDeviceToHost));
  MUST(cudaDeviceSynchronize());
}
