#include "cpu/crosswise.hpp"

#include <algorithm>
#include <span>

#include "core/integers.hpp"

namespace ream::cpu {
namespace {

// Starting a line costs about as much as so many of the smallest members.
constexpr std::int64_t kLongLine = 64;

// Returns the first long axis, or else the longest.
int best_axis(const Batch& batch) {
  const auto extents = std::span(batch.extent).first(batch.rank);
  const auto up_to_long = [](std::int64_t extent) { return std::min(extent, kLongLine); };
  return static_cast<int>(std::ranges::max_element(extents, {}, up_to_long) - extents.begin());
}

}  // namespace

bool Crosswise::has_better_axis(const Batch& batch, std::int64_t bytes) {
  constexpr std::int64_t kLeastGain = 4;
  constexpr std::int64_t kLongBytes = 2 << 10;
  const std::int64_t first = batch.extent[0];
  return first < kLongLine && first * bytes < kLongBytes &&
         batch.extent[best_axis(batch)] >= kLeastGain * first;
}

Crosswise::Crosswise(const Batch& batch, std::int64_t bytes)
    : batch_(batch), axis_(best_axis(batch)) {
  constexpr std::int64_t kTileBytes = 256 << 10;
  for (int axis = 0; axis < axis_; ++axis) lines_ *= batch.extent[axis];
  const std::int64_t most = std::max(kLongLine, kTileBytes / lines_ / bytes);
  length_ = ceil_div(batch.extent[axis_], ceil_div(batch.extent[axis_], most));
}

std::int64_t Crosswise::count_tiles() const {
  const std::int64_t extent = batch_.extent[axis_];
  return batch_.count / (lines_ * extent) * ceil_div(extent, length_);
}

Line Crosswise::first_line_of(std::int64_t tile) const {
  const std::int64_t extent = batch_.extent[axis_];
  const std::int64_t along = ceil_div(extent, length_);
  const std::int64_t start = tile % along * length_;
  return {batch_, (tile / along * extent + start) * lines_, std::min(length_, extent - start),
          axis_};
}

}  // namespace ream::cpu
