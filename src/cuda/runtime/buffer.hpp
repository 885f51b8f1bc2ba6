#pragma once

#include <utility>

#include "core/location.hpp"

namespace ream::cuda {

// Memory of Ream's own, on the device or pinned. Its context is current when it is made and freed.
class Buffer {
 public:
  Buffer() = default;
  Buffer(Memory memory, std::int64_t bytes);
  Buffer(Buffer&& other) noexcept { swap(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Buffer();

  std::byte* data() const { return data_; }
  std::int64_t size() const { return size_; }

 private:
  void swap(Buffer& other) noexcept {
    std::swap(memory_, other.memory_);
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
  }

  Memory memory_ = Memory::kDevice;
  std::byte* data_ = nullptr;
  std::int64_t size_ = 0;
};

// In the current context.
std::byte* allocate_on_device(std::int64_t bytes);

// The address at which kernels reach pinned host memory.
std::byte* mapped_address(const std::byte* pinned);

}  // namespace ream::cuda
