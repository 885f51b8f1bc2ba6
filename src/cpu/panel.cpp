#include "cpu/panel.hpp"

#include <memory>

#include "core/integers.hpp"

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

}  // namespace

std::byte* Scratch::spill(std::size_t bytes) {
  spilled_ = true;
  return buffer(slot_).at_least(bytes);
}

// The copy of one huge matrix is not worth holding on to.
void Scratch::trim() const {
  if (buffer(slot_).size() > kScratchBytes) buffer(slot_).release();
}

}  // namespace ream::cpu
