#pragma once

#include "core/routine/program.hpp"

namespace ream::cpu {

// This is a routine's solver on some groups whose columns are not padded. lane_kernels.hpp defines
// it, so that it shares the compiled steps of the batched calls.
struct LaneSolver {
  template <class T>
  void run() const;

  routine::Solver::Kind kind;
  Factors factors;
  int size, columns, groups;
  std::ptrdiff_t pitch;  // Groups are so many bytes apart, in a and in b.
  std::byte* a = nullptr;
  std::byte* b = nullptr;      // For a kSolve of one column, this must come right after a.
  std::byte* spare = nullptr;  // This has room for one column of one group.
  // These have a vector's worth for each step, and the groups follow each other.
  std::int32_t* pivots = nullptr;
  std::int32_t* info = nullptr;
  // This memory is prefetched in the course of a factorisation.
  const std::byte* ahead = nullptr;
  std::int64_t ahead_bytes = 0;
};

}  // namespace ream::cpu
