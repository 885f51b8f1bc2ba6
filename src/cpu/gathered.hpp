// The kernels fill their lanes with members that are evenly spaced. This copies other members next
// to each other, a cache's worth at a time, and runs them as a packed batch: the active ones under
// a mask, those of a batch object, and those along axes that do not merge.
#pragma once

#include <span>

#include "core/problems.hpp"
#include "cpu/threads.hpp"

namespace ream::cpu {

// An operand of the problem that stands for each chunk in turn. It starts as the whole batch's.
struct GatheredOperand {
  Matrices* matrices;
  bool is_read = true;
  bool is_written = false;
  bool spares_upper_triangle = false;  // Nothing above the diagonal is written.
  const Matrices* replaces = nullptr;  // This is the earlier operand of which it is the output.
};

inline constexpr std::size_t kMostGatheredOperands = 6;

// Points `batch` and the operands at each chunk of the active members in [first, last), and calls
// run_chunk(0, its count). Returns the first fault, with the member's number in the whole batch.
Outcome run_chunks(Batch& batch, std::span<const GatheredOperand> operands, std::int64_t first,
                   std::int64_t last, const RangeTask& run_chunk);

// Says whether gathering pays for a solver with this matrix and these right-hand sides.
bool suits_gathering(const Batch& batch, const Matrices& a, std::int64_t right_hand_sides);

template <class Problem>
bool suits_gathering(const Problem& problem) {
  bool is_listed = false;
  if constexpr (requires { problem.is_listed(); }) {
    if (problem.varies()) return false;
    is_listed = problem.is_listed();
  }
  if (!is_listed && problem.batch.rank < 2 && problem.batch.mask == nullptr) return false;
  std::int64_t columns = 1;
  if constexpr (requires { problem.b; }) columns = problem.x.cols;
  return problem.is_small() && suits_gathering(problem.batch, problem.a, columns);
}

// Says how a solver uses one of its operands.
template <class Problem>
GatheredOperand use_of(Problem& problem, Matrices& operand) {
  constexpr bool kIsCholesky = std::same_as<Problem, CholeskyProblem>;
  constexpr bool kIsLu = std::same_as<Problem, LuProblem>;
  if (&operand == &problem.a) return {&operand, true, kIsLu || kIsCholesky, kIsCholesky};
  if constexpr (requires { problem.ipiv; }) {
    if (&operand == &problem.ipiv) return {&operand, !kIsLu, kIsLu};
  }
  GatheredOperand output{.matrices = &operand, .is_read = false, .is_written = true};
  if constexpr (requires { problem.x; }) {
    const Matrices* input = &problem.a;
    if constexpr (requires { problem.b; }) input = &problem.b;
    if (&operand == input) return {&operand};
    if (&operand == &problem.x && problem.is_in_place()) output.replaces = input;
  }
  return output;
}

}  // namespace ream::cpu
