#pragma once

#include "core/integers.hpp"
#include "core/matrices.hpp"

namespace ream::cpu {

// Asks for the members that come next a few cache lines at a time, so that memory works while the
// present ones are computed. Prefetching past the end of an array is harmless.
class Prefetcher {
 public:
  static constexpr std::int64_t kLineBytes = 64;

  // Only members that nearly fill a forward stretch of memory are worth it.
  explicit Prefetcher(const Matrices& matrices) {
    const std::int64_t bytes = matrices.rows * matrices.cols * size_of(matrices.type);
    const std::int64_t stride = matrices.batch_stride[0];
    if (stride >= bytes && stride <= 2 * bytes) stride_ = stride;
  }

  // Covers the `count` members after as many from `present`, in `ticks` ticks.
  void start(const std::byte* present, std::int64_t count, std::int64_t ticks) {
    next_ = reinterpret_cast<std::uintptr_t>(present) + count * stride_;
    bytes_per_tick_ = round_up(ceil_div(count * stride_, ticks), kLineBytes);
  }

  [[gnu::always_inline]] void tick() {
    for (const std::uintptr_t end = next_ + bytes_per_tick_; next_ < end; next_ += kLineBytes) {
      // NOLINTNEXTLINE(performance-no-int-to-ptr): it may point nowhere.
      __builtin_prefetch(reinterpret_cast<const void*>(next_), 0, 2);
    }
  }

 private:
  std::int64_t stride_ = 0;
  std::uintptr_t next_ = 0;
  std::int64_t bytes_per_tick_ = 0;
};

}  // namespace ream::cpu
