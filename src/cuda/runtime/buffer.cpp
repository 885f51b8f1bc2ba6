#include "cuda/runtime/buffer.hpp"

#include "core/activity.hpp"
#include "cuda/runtime/driver.hpp"

namespace ream::cuda {
namespace {

std::byte* allocate_managed(std::int64_t bytes, const char* purpose) {
  decltype(&cuMemAllocManaged) allocate = nullptr;
  open_driver().bind(allocate, "cuMemAllocManaged");
  CUdeviceptr address = 0;
  check(allocate(&address, bytes, CU_MEM_ATTACH_GLOBAL),
        concat("allocate ", bytes, " bytes of managed memory for ", purpose));
  return reinterpret_cast<std::byte*>(address);
}

}  // namespace

Buffer::Buffer(Memory memory, std::int64_t bytes, const char* purpose)
    : where_{.memory = memory, .device = memory == Memory::kPinned ? kHost : current_gpu()},
      purpose_(purpose),
      size_(bytes) {
  if (memory == Memory::kDevice) {
    data_ = allocate_on_device(bytes, purpose);
  } else if (memory == Memory::kManaged) {
    data_ = allocate_managed(bytes, purpose);
  } else {
    check(
        driver().cuMemHostAlloc(reinterpret_cast<void**>(&data_), bytes, CU_MEMHOSTALLOC_DEVICEMAP),
        concat("allocate ", bytes, " bytes of pinned memory for ", purpose));
  }
  note_allocation(where_, size_, purpose_);
}

// NOLINTNEXTLINE(bugprone-exception-escape): the driver is loaded by now.
Buffer::~Buffer() {
  if (data_ == nullptr) return;
  if (where_.memory != Memory::kPinned) {
    driver().cuMemFree(device_pointer(data_));
  } else {
    driver().cuMemFreeHost(data_);
  }
  note_free(where_, size_, purpose_);
}

int current_gpu() {
  CUdevice device = 0;
  driver().cuCtxGetDevice(&device);
  return device;
}

std::byte* allocate_on_device(std::int64_t bytes, const char* purpose) {
  CUdeviceptr address = 0;
  if (const CUresult result = driver().cuMemAlloc(&address, bytes); result != CUDA_SUCCESS) {
    fail_with(result, concat("allocate ", bytes, " bytes on ", device_name(current_gpu()), " for ",
                             purpose));
  }
  return reinterpret_cast<std::byte*>(address);
}

std::byte* mapped_address(const std::byte* pinned) {
  CUdeviceptr address = 0;
  check(driver().cuMemHostGetDevicePointer(&address, const_cast<std::byte*>(pinned), 0),
        "map pinned memory for the GPU");
  return reinterpret_cast<std::byte*>(address);
}

}  // namespace ream::cuda
