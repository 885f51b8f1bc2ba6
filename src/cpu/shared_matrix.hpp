// The members that share a solver's matrix along a batch axis are more right-hand sides of one
// member. In that form the matrix is factored once, and its columns are solved together.
#pragma once

#include "cpu/sharers.hpp"

namespace ream::cpu {

// Says whether a step along the axis and a step to the next column make one even sequence, in both
// b and x.
bool joins_columns(const Batch& batch, const Matrices& b, const Matrices& x, int axis);

// Where it does not, each column of b can still be a call of its own. This says whether that pays.
bool is_worth_a_call_for_each_column(const Batch& batch, const Matrices& x, int axis);

// Makes the members along an axis into columns of one.
void fold_axis(const Batch& batch, Matrices& b, Matrices& x, int axis);

void drop_axis(Axes& values, int axis);

// Gives all the members along the axis the info of the first.
void spread_info(const Batch& batch, const Matrices& info, const Batch& folded,
                 const Matrices& first, int axis);

// Returns the number of the first member that a folded batch's member stands for.
std::int64_t unfolded_member(const Batch& batch, std::int64_t member, int axis);

template <class Problem>
std::optional<int> find_shared_axis(const Problem& problem) {
  const Batch& batch = problem.batch;
  if (is_listed(problem)) return {};
  for (int axis = 0; axis < batch.rank; ++axis) {
    if (!shares_along(problem, axis)) continue;
    if (batch.mask != nullptr && batch.mask->batch_stride[axis] != 0) continue;
    if (joins_columns(batch, problem.b, problem.x, axis)) return axis;
    if (is_worth_a_call_for_each_column(batch, problem.x, axis) && !suits_sharers(problem))
      return axis;
  }
  return {};
}

template <class Problem>
[[gnu::noinline]] Outcome run_folded(const Problem& problem, int axis) {
  const Batch& batch = problem.batch;
  Problem folded = problem;
  drop_axis(folded.batch.extent, axis);
  --folded.batch.rank;
  folded.batch.count /= batch.extent[axis];
  for (const auto operand : Problem::kOperands) drop_axis((folded.*operand).batch_stride, axis);
  Matrices mask;
  if (batch.mask != nullptr) {
    folded.batch.mask = &(mask = *batch.mask);
    drop_axis(mask.batch_stride, axis);
  }
  const std::int64_t width = joins_columns(batch, problem.b, problem.x, axis) ? problem.x.cols : 1;
  Outcome outcome;
  for (std::int64_t col = 0; col < problem.x.cols; col += width) {
    folded.b = problem.b.block(0, col, problem.b.rows, width);
    folded.x = problem.x.block(0, col, problem.x.rows, width);
    fold_axis(batch, folded.b, folded.x, axis);
    outcome = run(folded);
  }
  if (problem.info.data != nullptr)
    spread_info(batch, problem.info, folded.batch, folded.info, axis);
  if (outcome) outcome->member = unfolded_member(batch, outcome->member, axis);
  return outcome;
}

template <class Solver, class Problem, std::size_t kCount>
[[gnu::always_inline]] inline Outcome run_solver(const std::array<Path<Problem>, kCount>& paths,
                                                 const Problem& problem) {
  if (const std::optional<int> axis = find_shared_axis(problem)) return run_folded(problem, *axis);
  return run_paths(paths, problem,
                   Solver::work(problem) + substitution_work(problem.x.rows, problem.x.cols));
}

}  // namespace ream::cpu
