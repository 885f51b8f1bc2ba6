// Asks for the next tile's arguments a few cache lines at a time, so that memory works while the
// present tile is computed. Whatever takes time says how much, and the pace follows from the last
// tile's total. Prefetching past the end of an array is harmless.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace ream::cpu::interpreter {

class Lookahead {
 public:
  static constexpr std::int64_t kLineBytes = 64;

  // These are some evenly spaced runs of bytes.
  struct Region {
    std::uintptr_t first;
    std::int64_t bytes;
    std::int64_t count;
    std::ptrdiff_t stride;
  };

  // The regions must last until the next start.
  void start(std::span<const Region> regions) {
    std::int64_t bytes = 0;
    for (const Region& region : regions) bytes += region.count * (region.bytes + kLineBytes / 2);
    const std::int64_t cycles = std::exchange(cycles_, 0);
    bytes_per_cycle_ = cycles > 0 ? bytes * kOne / cycles + 1 : 0;
    waiting_ = regions;
    next_ = end_ = 0;
    runs_done_ = credit_ = 0;
  }

  [[gnu::always_inline]] void pass(std::int64_t cycles) {
    cycles_ += cycles;
    std::int64_t credit = credit_ + cycles * bytes_per_cycle_;
    std::uintptr_t next = next_;
    for (; credit > 0; credit -= kLineBytes * kOne, next += kLineBytes) {
      if (next >= end_) {
        next = open_run();
        if (next == 0) credit = 0;
      }
      __builtin_prefetch(reinterpret_cast<const void*>(next));
    }
    next_ = next;
    credit_ = credit;
  }

  // Does the same for a long step that prefetches one run for itself, which this returns.
  std::span<const std::byte> hand_over(std::int64_t cycles) {
    if (next_ >= end_) next_ = open_run();
    const std::int64_t due = cycles * bytes_per_cycle_ / kOne;
    const std::int64_t bytes = std::min(due, static_cast<std::int64_t>(end_ - next_));
    const std::uintptr_t first = std::exchange(next_, next_ + bytes);
    credit_ -= bytes * kOne;
    pass(cycles);
    return {reinterpret_cast<const std::byte*>(first), static_cast<std::size_t>(bytes)};
  }

 private:
  static constexpr std::int64_t kOne = 256;  // The pace has a fraction.

  // Returns the start of the next run, or 0 after the last.
  [[gnu::always_inline]] std::uintptr_t open_run() {
    if (waiting_.empty()) return end_ = bytes_per_cycle_ = 0;
    const Region& region = waiting_.front();
    const std::uintptr_t first = region.first + runs_done_ * region.stride;
    end_ = first + region.bytes;
    if (++runs_done_ == region.count) {
      runs_done_ = 0;
      waiting_ = waiting_.subspan(1);
    }
    return first / kLineBytes * kLineBytes;
  }

  std::span<const Region> waiting_;
  std::int64_t runs_done_ = 0;
  std::uintptr_t next_ = 0;
  std::uintptr_t end_ = 0;
  std::int64_t cycles_ = 0;
  std::int64_t bytes_per_cycle_ = 0;
  std::int64_t credit_ = 0;
};

}  // namespace ream::cpu::interpreter
