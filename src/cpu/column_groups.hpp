// Shares out the right-hand sides of a solver that runs a member at a time.
#pragma once

#include "core/integers.hpp"
#include "cpu/paths.hpp"
#include "cpu/substitute.hpp"
#include "cpu/unsolved.hpp"

namespace ream::cpu {

// Returns about how many multiply-adds some right-hand sides take, their moves and divisions
// counted in.
inline double substitution_work(std::int64_t rows, std::int64_t cols) {
  constexpr std::int64_t kForEachRow = 8;
  return static_cast<double>(rows * cols) * static_cast<double>(rows + kForEachRow);
}

// A solver's items of work: each member's right-hand sides, in groups that fit bounded scratch.
// Threads can then share out even one matrix with many columns.
class ColumnGroups {
 public:
  // If they go `in_lanes`, a member is one item, whose columns threads share once it is factored.
  ColumnGroups(const Batch& batch, const Matrices& b, const Matrices& x, bool in_lanes)
      : batch_(batch),
        b_(b),
        x_(x),
        small_(x.rows <= kMaxSmallSize),
        in_lanes_(in_lanes),
        width_(in_lanes ? x.cols
               : small_ ? std::min<std::int64_t>(x.cols, kMaxSmallSize)
                        : columns_per_pass(x)),
        groups_(ceil_div(x.cols, width_)) {}

  std::int64_t count() const { return batch_.count * groups_; }
  double work() const {
    return substitution_work(x_.rows, width_) / (in_lanes_ ? kSimdSpeedUp : 1);
  }
  std::int64_t member(std::int64_t item) const { return item / groups_; }
  bool starts_member(std::int64_t item) const { return item % groups_ == 0; }

  // Leaves the item of a singular member unsolved.
  void give_up(std::int64_t item) const {
    leave_unsolved(batch_, part_of(x_, item), member(item), b_.data == x_.data);
  }

  template <class T>
  void solve(std::int64_t item, const Factored<T>& system) const {
    if constexpr (kHasSimd) {
      if (in_lanes_) return solve_in_lanes(item, system);
    }
    const std::int64_t index = member(item);
    const bool in_place = b_.data == x_.data;
    Scratch scratch(Slot::kB);
    const Panels<T> solutions(batch_, part_of(x_, item), scratch, !small_);
    const Panel<T> x = solutions.open(index, in_place ? Contents::kKeep : Contents::kDiscard);
    if (!in_place) Panels<T>(batch_, part_of(b_, item), scratch, false).load(index, x);
    substitute(system, x);
    solutions.close(index, x);
  }

 private:
  template <class T>
  void solve_in_lanes(std::int64_t member, const Factored<T>& system) const {
    constexpr std::int64_t kPart = 32;  // A thread gets whole vectors.
    const auto body = [&](std::int64_t first, std::int64_t last) {
      const std::int64_t count = std::min(last * kPart, x_.cols) - first * kPart;
      ColumnKernels::run(system, {.rank = 1, .extent = {count}, .count = count},
                         as_members(b_, member, first * kPart),
                         as_members(x_, member, first * kPart));
      return Outcome{};
    };
    const std::int64_t parts = ceil_div(x_.cols, kPart);
    const double each = substitution_work(x_.rows, kPart);
    if (trace::is_on) trace_simd(vector_lanes(x_.type), threads_for(parts, simd_work(each)));
    run_split(parts, simd_work(each), RangeTask(body));
  }

  // Returns a member's columns from `col` on as a batch of vectors.
  Matrices as_members(const Matrices& matrices, std::int64_t member, std::int64_t col) const {
    Matrices columns = only_member(batch_, matrices, member).block(0, col, matrices.rows, 1);
    columns.batch_stride = {matrices.col_stride};
    return columns;
  }

  Matrices part_of(const Matrices& matrices, std::int64_t item) const {
    return matrices.block(0, item % groups_ * width_, matrices.rows, width_);
  }

  const Batch& batch_;
  const Matrices& b_;
  const Matrices& x_;
  bool small_;
  bool in_lanes_;
  std::int64_t width_;
  std::int64_t groups_;
};

// Reads a member's pivots, and returns whether all are in range.
bool read_pivots(const LuSolveProblem& problem, std::int64_t member, int* pivots);

// A Solver says how a problem's matrices get ready for right-hand sides. It has
//   Problem;
//   work(problem), about how many multiply-adds that takes for each;
//   open(problem, panels, member, system), which fills in the Factored and returns its info.
template <class T, class Solver>
Outcome solve_items(const typename Solver::Problem& problem, const ColumnGroups& items,
                    std::int64_t first, std::int64_t last) {
  Scratch a_scratch(Slot::kA);
  Scratch pivot_scratch(Slot::kPivots);
  const Panels<T> as(problem.batch, problem.a, a_scratch, !problem.is_small());
  Factored<T> system{.pivots = pivot_scratch.get<int>(problem.a.rows)};
  const std::byte* opened = nullptr;  // a shared matrix is opened once on each thread
  int info = 0;
  Outcome outcome;
  for (std::int64_t item = first; item < last; ++item) {
    const std::int64_t member = items.member(item);
    if (!is_active(problem.batch, member)) continue;
    if constexpr (requires { problem.ipiv; }) {
      if (!read_pivots(problem, member, system.pivots)) {
        if (items.starts_member(item)) refuse_bad_pivots(problem, member, outcome);
        continue;
      }
    }
    if (const std::byte* address = problem.a.member(problem.batch, member); address != opened) {
      info = Solver::open(problem, as, member, system);
      opened = address;
    }
    info == 0 ? items.solve(item, system) : items.give_up(item);
    if (items.starts_member(item)) report_info(problem, member, info, outcome);
  }
  return outcome;
}

template <class Solver>
[[gnu::noinline]] Outcome solve_groups(const typename Solver::Problem& problem, bool in_lanes) {
  if (!in_lanes && !problem.is_small()) load_lapack();
  const ColumnGroups items(problem.batch, problem.b, problem.x, in_lanes);
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    return solve_items<T, Solver>(problem, items, first, last);
  };
  return run_split(problem.a.type, items.count(), Solver::work(problem) + items.work(), body);
}

// Solves a member at a time, by plain loops or by LAPACK.
template <class Solver>
Outcome solve_each(const typename Solver::Problem& problem, double /*work*/) {
  return solve_groups<Solver>(problem, false);
}

template <class Solver, class Problem = Solver::Problem>
inline constexpr Path<Problem> kColumnsPath{
    ColumnKernels::kName,
    [](const Problem& problem) { return ColumnKernels::accepts(problem) && uses_simd(); },
    [](const Problem& problem, double /*work*/) { return solve_groups<Solver>(problem, true); }};

}  // namespace ream::cpu
