#include "cpu/panel.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/integers.hpp"
#include "cpu/scratch_sizes.hpp"

namespace ream::cpu {
namespace {

constexpr const char* kPurpose = "a thread's scratch";

class Buffer {
 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { release(); }

  std::size_t size() const { return size_; }

  std::byte* at_least(std::size_t bytes) {
    if (bytes > size_) {
      release();
      data_ = std::make_unique_for_overwrite<Line[]>(ceil_div(bytes, sizeof(Line)));
      size_ = bytes;
      note_allocation({}, static_cast<std::int64_t>(size_), kPurpose);
    }
    return reinterpret_cast<std::byte*>(data_.get());
  }

  // While a Scratch holds the buffer, only that may move it.
  int holders = 0;

  void release() {
    if (data_) note_free({}, static_cast<std::int64_t>(size_), kPurpose);
    data_.reset();
    size_ = 0;
  }

 private:
  // Aligned for any vector.
  struct alignas(64) Line {
    std::array<std::byte, 64> bytes;
  };

  std::unique_ptr<Line[]> data_;
  std::size_t size_ = 0;
};

Buffer& buffer(Slot slot) {
  thread_local std::array<Buffer, static_cast<int>(Slot::kCount)> buffers;
  return buffers.at(static_cast<int>(slot));
}

thread_local ScratchSizes largest_requests;

}  // namespace

ScratchSizes take_scratch_sizes() {
  return std::exchange(largest_requests, {});
}

void reserve_scratch(const ScratchSizes& sizes) {
  try {
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      Buffer& each = buffer(static_cast<Slot>(i));
      if (each.holders == 0) each.at_least(sizes[i]);
    }
  } catch (const std::bad_alloc&) {
    // The call that needs the room will report this.
    return;
  }
}

std::byte* Scratch::spill(std::size_t bytes) {
  if (!std::exchange(spilled_, true)) ++buffer(slot_).holders;
  std::size_t& largest = largest_requests.at(static_cast<std::size_t>(slot_));
  if (bytes <= kScratchBytes) largest = std::max(largest, bytes);
  return buffer(slot_).at_least(bytes);
}

// The copy of one huge matrix is not worth holding on to.
void Scratch::trim() const {
  --buffer(slot_).holders;
  if (buffer(slot_).size() > kScratchBytes) buffer(slot_).release();
}

}  // namespace ream::cpu
