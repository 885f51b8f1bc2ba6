#include "cuda/runtime/workspace.hpp"

#include <bit>

#include "core/blas_layout.hpp"

namespace ream::cuda {

FaultLatch& Workspace::latch() {
  return latch_ ? *latch_ : latch_.emplace(stream_);
}

std::byte* Workspace::scratch(std::int64_t bytes) {
  if (bytes <= scratch_.size()) return scratch_.data();
  if (captured_) {
    outgrown_.push_back(std::move(scratch_));
  } else {
    check(driver().cuStreamSynchronize(stream_), "finish earlier work");
  }
  scratch_ = {};
  // Doubling keeps the number of allocations, and all that is outgrown, small.
  if (bytes < kScratchBytes) {
    bytes = static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(bytes)));
  }
  scratch_ = Buffer(Memory::kDevice, bytes);
  return scratch_.data();
}

std::byte* Workspace::device_staging() {
  if (device_staging_.size() == 0) device_staging_ = Buffer(Memory::kDevice, kStagingBytes);
  return device_staging_.data();
}

std::byte* Workspace::pinned_staging() {
  if (pinned_staging_.size() == 0) pinned_staging_ = Buffer(Memory::kPinned, kStagingBytes);
  return pinned_staging_.data();
}

}  // namespace ream::cuda
