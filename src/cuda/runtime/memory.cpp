#include "cuda/backend.hpp"
#include "cuda/runtime/context.hpp"

namespace ream::cuda {

void* allocate(std::int64_t bytes, int device) {
  const ContextScope scope(context_on(device).handle);
  return allocate_on_device(bytes);
}

void deallocate(void* address) {
  const Location location = Locator().locate("the array", address);
  if (location.memory != Memory::kDevice) return;  // it went with its context
  const ContextScope scope(static_cast<CUcontext>(location.context));
  check(driver().cuMemFree(device_pointer(address)), "free GPU memory");
}

}  // namespace ream::cuda
