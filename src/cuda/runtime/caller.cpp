// Answers questions about the state in which the caller has left CUDA, without starting CUDA.
#include "cuda/backend.hpp"
#include "cuda/runtime/driver.hpp"

namespace ream::cuda {

bool is_lost() {
  return driver_is_lost();
}

void* thread_context() {
  CUcontext context = nullptr;
  const bool is_known = driver_can_answer() && driver().cuCtxGetCurrent(&context) == CUDA_SUCCESS;
  return is_known ? context : nullptr;
}

bool context_exists(void* context) {
  unsigned long long id = 0;
  return context != nullptr && driver_can_answer() &&
         driver().cuCtxGetId(static_cast<CUcontext>(context), &id) == CUDA_SUCCESS;
}

offload::PrimaryContext primary_context(int device) {
  unsigned flags = 0;
  int active = 0;
  if (!driver_can_answer() ||
      driver().cuDevicePrimaryCtxGetState(device, &flags, &active) != CUDA_SUCCESS) {
    return offload::PrimaryContext::kUnknown;
  }
  return active != 0 ? offload::PrimaryContext::kActive : offload::PrimaryContext::kIdle;
}

void* legacy_stream() {
  return CU_STREAM_LEGACY;
}

}  // namespace ream::cuda
