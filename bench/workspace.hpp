// The arrays that every row and every contender reuses.
#pragma once

#include <optional>
#include <vector>

#include "check.hpp"
#include "device.hpp"
#include "problem.hpp"

namespace ream::bench {

struct Operands {
  const std::byte* a;   // random, and never written
  const std::byte* b;   // likewise
  std::byte* matrices;  // gemm's c; otherwise a copy of the matrices, or their factors
  std::byte* vectors;   // gemv's y; otherwise a copy of b's beginning, or the solutions
  std::byte* pivots;    // counted from 1
  std::byte* info;
  std::byte* inverses = vectors;  // no operation has both
};

class Workspace {
 public:
  // Large enough for each of the problems, and with `least_bytes` or more in each array.
  Workspace(Device& device, const std::vector<Problem>& problems, int64_t least_bytes);

  const Operands& operands() const { return operands_; }
  int64_t array_bytes() const { return array_bytes_; }

  // Fills a and b with seeded values in (-1, 1), none of them zero.
  void randomise(Type type);

  // From now on, reset and check take the matrices to factor from the next stretch of a, so that a
  // branch predictor cannot learn the pivots. Products always read a's beginning.
  void draw_other_matrices(const Problem& problem);

  // Restores what the operation overwrites and poisons its other outputs. For lu_solve, the
  // factors and pivots are the caller's to provide.
  void reset(const Problem& problem);

  // Provides them without factoring: a stands for the factors, and every pivot is the last row.
  void invent_factors(const Problem& problem);

  // Checks the first member, the last, and a few between, and throws if one is wrong.
  void check(const Problem& problem) { check(problem, 0, problem.batch); }
  void check(const Problem& problem, int64_t first, int64_t count);

 private:
  std::byte* add_array();
  const std::byte* originals(const Problem& problem) const;
  void provide_definite(const Problem& problem);
  void check_member(const Problem& problem, int64_t member);

  Device& device_;
  int64_t array_bytes_;
  std::vector<Buffer> arrays_;
  std::byte* a_ = add_array();
  std::byte* b_ = add_array();
  Operands operands_{a_, b_, add_array(), add_array(), add_array(), add_array()};
  Buffer definite_;  // the matrices of cholesky and trsm, once either has come up
  std::optional<Problem> definite_for_;
  int64_t drawn_offset_ = 0;
  std::optional<bool> holds_single_;
};

}  // namespace ream::bench
