#pragma once

#include <cstdint>
#include <utility>

#include "core/location.hpp"

namespace ream::cuda {

// Owns device, managed or pinned memory. Its context must be current when it is made and when it is
// freed.
class Buffer {
 public:
  Buffer() = default;
  // `purpose` is a literal, for the trace and for errors.
  Buffer(Memory memory, std::int64_t bytes, const char* purpose);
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
    std::swap(where_, other.where_);
    std::swap(purpose_, other.purpose_);
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
  }

  Location where_;
  const char* purpose_ = "";
  std::byte* data_ = nullptr;
  std::int64_t size_ = 0;
};

// Returns the GPU of the current context.
int current_gpu();

// Allocates in the current context.
std::byte* allocate_on_device(std::int64_t bytes, const char* purpose);

// Returns the address at which kernels reach pinned host memory.
std::byte* mapped_address(const std::byte* pinned);

}  // namespace ream::cuda
