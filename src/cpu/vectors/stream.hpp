// How the operations on vectors keep threads and memory busy.
#pragma once

#include "cpu/simd/prefetcher.hpp"
#include "cpu/threads.hpp"

namespace ream::cpu {

// Returns what it takes to move so many bytes, in the multiply-adds that run_split counts.
inline double work_of_moving(std::int64_t bytes) {
  return static_cast<double>(bytes) / 8;
}

// Asks for the memory that a forward stream will reach soon after these bytes. The processor's own
// prefetcher stops at each page, and rests while other work is done. Past an array it is harmless.
// The second-level cache takes more requests at once than the first.
template <int Level = 2>
[[gnu::always_inline]] inline void prefetch_ahead(const void* present, std::ptrdiff_t bytes = 1) {
  constexpr std::ptrdiff_t kDistance = 1536;
  for (std::ptrdiff_t line = 0; line < bytes; line += Prefetcher::kLineBytes) {
    prefetch_at<Level>(static_cast<const std::byte*>(present), kDistance + line);
  }
}

}  // namespace ream::cpu
