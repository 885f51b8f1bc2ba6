// How the operations on vectors share their work out among threads.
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

}  // namespace ream::cpu
