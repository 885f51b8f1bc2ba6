#include "cuda/runtime/workspace.hpp"

#include <bit>

namespace ream::cuda {

constexpr const char* kStaging = "the staging of strided copies and of info on the host";

FaultLatch& Workspace::latch() {
  return latch_ ? *latch_ : latch_.emplace(stream_);
}

std::byte* Workspace::scratch(std::int64_t bytes) {
  if (bytes > scratch_.size()) {
    if (std::exchange(scratch_is_captured_, false)) {
      outgrown_.push_back(std::move(scratch_));
    } else {
      check(driver().cuStreamSynchronize(stream_), "finish earlier work");
    }
    scratch_ = {};
    // Doubling keeps the number of allocations, and all that is outgrown, small.
    if (bytes < kMostScratchBytes) {
      bytes = static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(bytes)));
    }
    scratch_ = Buffer(Memory::kDevice, bytes, "the scratch of matrices past size 32");
  }
  if (stream_ != CU_STREAM_LEGACY && is_being_captured(stream_)) scratch_is_captured_ = true;
  return scratch_.data();
}

void Workspace::trim() {
  if (scratch_.size() > kMostScratchBytes) scratch_ = {};
}

std::byte* Workspace::device_staging() {
  if (device_staging_.size() == 0)
    device_staging_ = Buffer(Memory::kDevice, kStagingBytes, kStaging);
  return device_staging_.data();
}

std::byte* Workspace::pinned_staging() {
  if (pinned_staging_.size() == 0)
    pinned_staging_ = Buffer(Memory::kPinned, kStagingBytes, kStaging);
  return pinned_staging_.data();
}

}  // namespace ream::cuda
