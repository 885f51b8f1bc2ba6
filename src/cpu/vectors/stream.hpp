// How the operations on vectors keep threads and memory busy.
#pragma once

#include <algorithm>

#include "cpu/threads.hpp"

namespace ream::cpu {

// Unlike run_split, this shares out even the longest items, since no BLAS works on them.
inline Outcome run_stream(std::int64_t count, double work, const RangeTask& task) {
  return run_split(count, std::min(work, kBlasThreadsFrom - 1), task);
}

// What it takes to move so many bytes, in the multiply-adds that run_split counts.
inline double work_of_moving(std::int64_t bytes) {
  return static_cast<double>(bytes) / 8;
}

// Asks for the memory that a forward stream will reach soon after these bytes. The processor's own
// prefetcher stops at each page, and rests while other work is done. Past an array it is harmless.
[[gnu::always_inline]] inline void prefetch_ahead(const void* present, std::size_t bytes = 1) {
  constexpr std::uintptr_t kDistance = 1536;
  constexpr std::size_t kLineBytes = 64;
  const std::uintptr_t ahead = reinterpret_cast<std::uintptr_t>(present) + kDistance;
  for (std::size_t line = 0; line < bytes; line += kLineBytes) {
    __builtin_prefetch(reinterpret_cast<const void*>(ahead + line));
  }
}

}  // namespace ream::cpu
