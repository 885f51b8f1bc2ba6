// Members that share a matrix cannot always be folded into columns, as under a mask. The matrix is
// then still factored once, and its sharers go to the kernel of columns as chunks.
#pragma once

#include "cpu/column_groups.hpp"

namespace ream::cpu {

// Says whether the members along an axis have the same matrix and pivots.
template <class Problem>
bool shares_along(const Problem& problem, int axis) {
  if constexpr (requires { problem.ipiv; }) {
    if (problem.ipiv.batch_stride[axis] != 0) return false;
  }
  return problem.a.batch_stride[axis] == 0;
}

// Returns how many members in a row have the same matrix and pivots.
template <class Problem>
std::int64_t count_sharers(const Problem& problem) {
  std::int64_t count = 1;
  for (int axis = 0; axis < problem.batch.rank && shares_along(problem, axis); ++axis)
    count *= problem.batch.extent[axis];
  return count;
}

template <class Problem>
bool suits_sharers(const Problem& problem) {
  // Less work than this does not hide a kernel's start.
  constexpr double kLeastWork = 2000;
  const std::int64_t sharers = count_sharers(problem);
  if (sharers == 1 || !uses_simd() || problem.a.is_listed() || !fills_lanes(problem)) return false;
  return sharers >= vector_lanes(problem.a.type) && ColumnKernels::accepts(problem, sharers) &&
         substitution_work(problem.x.rows, sharers * problem.x.cols) >= kLeastWork;
}

// Gives each member of a chunk what follows from its matrix's info.
template <class T, class Problem>
Outcome solve_chunk(const Problem& chunk, const Factored<T>& system, int info) {
  Outcome outcome;
  if (info == 0) {
    if constexpr (kHasSimd) ColumnKernels::run(system, chunk.batch, chunk.b, chunk.x);
    if (chunk.info.data != nullptr) clear_info(chunk.info, chunk.batch.count);
    return outcome;
  }
  for (std::int64_t member = 0; member < chunk.batch.count; ++member) {
    if constexpr (requires { chunk.ipiv; }) {
      if (info == kBadPivotInfo) {
        refuse_bad_pivots(chunk, member, outcome);
        continue;
      }
    }
    leave_unsolved(chunk.batch, chunk.x, member, chunk.is_in_place());
    report_info(chunk, member, info, outcome);
  }
  return outcome;
}

// Solves the `count` members from `origin` on, which have one matrix.
template <class T, class Solver, class Problem>
Outcome solve_sharers(const Problem& problem, std::int64_t origin, std::int64_t count) {
  if (!has_active(problem.batch, origin, origin + count)) return {};
  Scratch a_scratch(Slot::kA);
  Scratch pivot_scratch(Slot::kPivots);
  const Panels<T> as(problem.batch, problem.a, a_scratch, !problem.is_small());
  Factored<T> system{.pivots = pivot_scratch.get<int>(problem.a.rows)};
  int info = 0;
  if constexpr (requires { problem.ipiv; }) {
    if (!read_pivots(problem, origin, system.pivots)) info = kBadPivotInfo;
  }
  if (info == 0) info = Solver::open(problem, as, origin, system);
  const auto body = [&](std::int64_t first, std::int64_t last) {
    return for_each_chunk(problem, origin + first, origin + last,
                          [&](const Problem& chunk) { return solve_chunk(chunk, system, info); });
  };
  const double each = simd_work(substitution_work(problem.x.rows, problem.x.cols));
  if (trace::is_on) trace_simd(vector_lanes(problem.a.type), threads_for(count, each));
  return run_split(count, each, RangeTask(body));
}

template <class Solver, class Problem = Solver::Problem>
[[gnu::noinline]] Outcome solve_all_sharers(const Problem& problem, double /*work*/) {
  const std::int64_t sharers = count_sharers(problem);
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    Outcome outcome;
    for (; first < last; ++first) {
      const Outcome fault = solve_sharers<T, Solver>(problem, first * sharers, sharers);
      if (!outcome) outcome = fault;
    }
    return outcome;
  };
  const double work = substitution_work(problem.x.rows, sharers * problem.x.cols) / kSimdSpeedUp;
  return run_split(problem.a.type, problem.batch.count / sharers, Solver::work(problem) + work,
                   body);
}

template <class Solver, class Problem = Solver::Problem>
inline constexpr Path<Problem> kSharersPath{"sharers", suits_sharers<Problem>,
                                            solve_all_sharers<Solver>};

}  // namespace ream::cpu
