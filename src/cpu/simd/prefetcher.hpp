#pragma once

#include "core/integers.hpp"
#include "core/matrices.hpp"

namespace ream::cpu {

// Fetches into the cache of this level. The address may lie past the end of the array.
template <int Level>
[[gnu::always_inline]] inline void prefetch_at(const std::byte* base, std::ptrdiff_t offset) {
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(base) + offset;
  __builtin_prefetch(reinterpret_cast<const void*>(address), 0, 4 - Level);
}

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

  // A block has so many members, and is computed in so many ticks.
  void pace(std::int64_t members, std::int64_t ticks) {
    block_bytes_ = members * stride_;
    bytes_per_tick_ = ceil_div(block_bytes_, ticks);
  }

  // The ticks from now on cover the block after the one at `present`.
  void start(const std::byte* present) {
    next_ = end_ = reinterpret_cast<std::uintptr_t>(present) + block_bytes_;
  }

  [[gnu::always_inline]] void tick() {
    std::uintptr_t next = next_;
    for (end_ += bytes_per_tick_; next < end_; next += kLineBytes) {
      __builtin_prefetch(reinterpret_cast<const void*>(next), 0, 2);
    }
    next_ = next;
  }

 private:
  std::int64_t stride_ = 0;
  std::int64_t block_bytes_ = 0;
  std::uintptr_t next_ = 0;
  std::uintptr_t end_ = 0;
  std::int64_t bytes_per_tick_ = 0;
};

// Does the same for a solver's matrices, which a chunk may list.
class BlockPrefetcher {
 public:
  // A block has so many members, and is computed in so many ticks.
  BlockPrefetcher(const Matrices& matrices, std::int64_t members, std::int64_t ticks)
      : even_(matrices) {
    even_.pace(members, ticks);
    const std::int64_t bytes = matrices.rows * matrices.cols * size_of(matrices.type);
    const std::int64_t span = (matrices.rows - 1) * matrices.row_stride +
                              (matrices.cols - 1) * matrices.col_stride + size_of(matrices.type);
    if (matrices.offsets == nullptr || span < bytes || span > 2 * bytes) return;
    lines_each_ = static_cast<int>(ceil_div(span, Prefetcher::kLineBytes));
    lines_per_tick_ = static_cast<int>(ceil_div(members * lines_each_, ticks));
  }

  // This one only passes its ticks on.
  explicit BlockPrefetcher(const Prefetcher& started) : even_(started) {}

  // The ticks from now on cover the block after the members [first, last).
  void start(const Batch& batch, const Matrices& matrices, std::int64_t first, std::int64_t last) {
    if (matrices.offsets == nullptr) return even_.start(matrices.member(batch, first));
    base_ = matrices.data;
    next_ = matrices.offsets + last;
    end_ = matrices.offsets + batch.count;
    line_ = 0;
  }

  [[gnu::always_inline]] void tick() {
    if (next_ == nullptr) return even_.tick();
    for (int left = lines_per_tick_; left > 0 && next_ != end_; --left) {
      prefetch_at<2>(base_, *next_ + line_ * Prefetcher::kLineBytes);
      if (++line_ < lines_each_) continue;
      line_ = 0;
      ++next_;
    }
  }

 private:
  Prefetcher even_;
  const std::byte* base_ = nullptr;
  const std::int64_t* next_ = nullptr;  // This is the offset of the member that is being fetched.
  const std::int64_t* end_ = nullptr;
  int line_ = 0;
  int lines_each_ = 0;
  int lines_per_tick_ = 0;
};

}  // namespace ream::cpu
