#include "core/activity.hpp"
#include "cuda/runtime/session.hpp"

namespace ream::cuda {

void* allocate(std::int64_t bytes, int device) {
  const ContextScope scope(context_on(device).handle);
  return allocate_on_device(bytes, "an array");
}

void deallocate(void* address) {
  const Location location = Locator().locate("the array", address);
  if (location.memory != Memory::kDevice) return;  // It was freed along with its context.
  const ContextScope scope(static_cast<CUcontext>(location.context));
  check(driver().cuMemFree(device_pointer(address)), "free GPU memory");
}

void* allocate_pinned(std::int64_t bytes, int device) {
  const ContextScope scope(context_on(device).handle);
  void* address = nullptr;
  check(driver().cuMemHostAlloc(&address, bytes,
                                CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP),
        concat("allocate ", bytes, " bytes of pinned host memory"));
  return address;
}

void deallocate_pinned(void* address) {
  // If the memory is no longer pinned, it was freed along with its context.
  if (Locator().locate("the array", address).memory != Memory::kPinned) return;
  CUcontext owner = nullptr;
  CUpointer_attribute attribute = CU_POINTER_ATTRIBUTE_CONTEXT;
  void* value = static_cast<void*>(&owner);
  check(driver().cuPointerGetAttributes(1, &attribute, &value, device_pointer(address)),
        "find the context of pinned memory");
  const ContextScope scope(owner != nullptr ? owner
                                            : context_on(current_device().value_or(0)).handle);
  check(driver().cuMemFreeHost(address), "free pinned memory");
}

std::shared_ptr<std::byte> keep_copy(std::span<const std::byte> table, const Target& target) {
  constexpr const char* kPurpose = "the table of a batch object";
  const Session session(target);
  auto room = keep_room(std::ssize(table),
                        {Memory::kDevice, target.device, session.context().handle}, kPurpose);
  session.copy_bytes(room.get(), table.data(), std::ssize(table));
  session.synchronize();
  note_copy(kHost, target.device, std::ssize(table), kPurpose);
  return room;
}

std::shared_ptr<std::byte> keep_room(std::int64_t bytes, const Location& like,
                                     const char* purpose) {
  Context& context = like.context != nullptr ? context_of(static_cast<CUcontext>(like.context))
                                             : context_on(like.device);
  const ContextScope scope(context.handle);
  auto buffer = std::make_unique<Buffer>(like.memory, bytes, purpose);
  std::byte* const data = buffer->data();
  return {data, [&context, owned = buffer.release()](std::byte* /*data*/) {
            destroy_in(context, std::unique_ptr<Buffer>(owned));
          }};
}

void wait_if_managed(const Location& location) {
  if (location.memory != Memory::kManaged) return;
  auto* const owner = static_cast<CUcontext>(location.context);
  const ContextScope scope(owner != nullptr ? owner : context_on(location.device).handle);
  check(driver().cuStreamSynchronize(CU_STREAM_LEGACY), "finish the work on the GPU");
}

}  // namespace ream::cuda
