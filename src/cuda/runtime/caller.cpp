// What the calling thread has of CUDA by itself.
#include "cuda/backend.hpp"
#include "cuda/runtime/driver.hpp"

namespace ream::cuda {

bool has_current_context() {
  CUcontext context = nullptr;
  return driver_can_answer() && driver().cuCtxGetCurrent(&context) == CUDA_SUCCESS &&
         context != nullptr;
}

void* legacy_stream() {
  return CU_STREAM_LEGACY;
}

}  // namespace ream::cuda
