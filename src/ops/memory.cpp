#include <atomic>
#include <cstdlib>

#include "core/activity.hpp"
#include "core/integers.hpp"
#include "core/registry.hpp"
#include "cuda/backend.hpp"
#include "ops/traced.hpp"

namespace ream {
namespace {

constexpr std::int64_t kHostAlignment = 64;
constexpr int kPinnedHost = REAM_PINNED_HOST;

std::atomic<int> latest_gpu{kHost};

constexpr const char* kPurpose = "the caller's array";

struct Allocation {
  Location location() const {
    return device == kPinnedHost ? Location{.memory = Memory::kPinned} : on_device(device);
  }

  int device = kHost;
  std::int64_t bytes = 0;
};

void* allocate_on_host(std::int64_t bytes) {
  void* const address = std::aligned_alloc(kHostAlignment, round_up(bytes, kHostAlignment));
  if (address == nullptr) fail(REAM_ERROR_MEMORY, "the host has no room for ", bytes, " bytes");
  return address;
}

// Pinned memory needs a context. Choosing a GPU that is in use keeps each rank of a job from
// starting one on the first GPU as well as on its own.
int gpu_for_pinning() {
  if (const int latest = latest_gpu.load(std::memory_order_relaxed); latest != kHost) return latest;
  return std::max(0, check_device(REAM_DEFAULT_DEVICE));
}

void* allocate_on(int device, std::int64_t bytes) {
  if (device == kHost) return allocate_on_host(bytes);
  if (device == kPinnedHost) return cuda::allocate_pinned(bytes, gpu_for_pinning());
  latest_gpu.store(device, std::memory_order_relaxed);
  return cuda::allocate(bytes, device);
}

void release(void* address, const Allocation& allocation) {
  if (allocation.device == kHost) {
    std::free(address);
  } else if (allocation.device == kPinnedHost) {
    cuda::deallocate_pinned(address);
  } else {
    cuda::deallocate(address);
  }
  note_free(allocation.location(), allocation.bytes, kPurpose);
}

// Like check_device, but pinned memory is a place too, wherever there is a GPU to pin it for.
int check_place(int device) {
  if (device != kPinnedHost) return check_device(device);
  return cuda::device_count() > 0 ? kPinnedHost : kHost;
}

void* allocate(std::int64_t bytes, int device) {
  if (bytes < 0) fail(REAM_ERROR_ARGUMENT, "bytes is ", bytes, ", but must not be negative");
  device = check_place(device);
  if (bytes > kMaxSpan) {
    fail(REAM_ERROR_MEMORY, device_name(std::max(device, kHost)), " has no room for ", bytes,
         " bytes");
  }
  if (bytes == 0) return nullptr;
  void* const address = allocate_on(device, bytes);
  const Allocation allocation{device, bytes};
  try {
    note_allocation(allocation.location(), bytes, kPurpose);
    Registry<Allocation>::add(address, allocation);
  } catch (...) {
    release(address, allocation);
    throw;
  }
  return address;
}

void deallocate(void* address) {
  if (address == nullptr) return;
  const std::string digits = hex(reinterpret_cast<std::uintptr_t>(address));
  release(address,
          Registry<Allocation>::take(address, "address 0x", digits,
                                     " did not come from ream_allocate, or is already freed"));
}

}  // namespace
}  // namespace ream

ream_status ream_allocate(void** address, int64_t bytes, int32_t device) {
  return ream::traced("ream_allocate", {}, [&] {
    ream::require_pointer("address", address);
    *address = ream::allocate(bytes, device);
  });
}

ream_status ream_deallocate(void* address) {
  return ream::traced("ream_deallocate", {}, [&] { ream::deallocate(address); });
}
