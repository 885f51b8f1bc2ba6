#pragma once

#include <algorithm>

#include "core/operand.hpp"

namespace ream {

// The memory within the host's reach that a GPU queue has been told to write since its last wait.
// It may cover more than that, but never less.
class PendingWrites {
 public:
  void add(const Operand& output) {
    const Range range = range_of(output);
    const auto covers = [&](Range r) { return r.begin <= range.begin && range.end <= r.end; };
    if (std::ranges::any_of(ranges_, covers)) return;
    if (count_ < ranges_.size()) ranges_[count_++] = range;
    Range& last = ranges_[count_ - 1];
    last = {std::min(last.begin, range.begin), std::max(last.end, range.end)};
  }

  bool touch(const Operand& input) const {
    const Range range = range_of(input);
    return std::ranges::any_of(ranges_,
                               [&](Range r) { return r.begin < range.end && range.begin < r.end; });
  }

 private:
  struct Range {
    std::uintptr_t begin, end;
  };

  static Range range_of(const Operand& operand) {
    const auto address = reinterpret_cast<std::uintptr_t>(operand.data);
    return {address + operand.begin, address + operand.end};
  }

  std::array<Range, 16> ranges_{};
  std::size_t count_ = 0;
};

}  // namespace ream
