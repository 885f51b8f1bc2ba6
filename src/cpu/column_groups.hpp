// Shares out the right-hand sides of a solver that runs a member at a time.
#pragma once

#include "core/integers.hpp"
#include "cpu/members.hpp"
#include "cpu/substitute.hpp"
#include "cpu/unsolved.hpp"

namespace ream::cpu {

// Returns the multiply-adds of one member in a vector kernel. They are capped, since run_split
// would leave more to the threads of the BLAS.
inline double substitution_work(const Matrices& x) {
  return std::min(static_cast<double>(x.rows * x.cols) * static_cast<double>(x.rows),
                  kBlasThreadsFrom);
}

// A solver's items of work: each member's right-hand sides, in groups that fit bounded scratch.
// Threads can then share out even one matrix with many columns.
class ColumnGroups {
 public:
  ColumnGroups(const Batch& batch, const Matrices& b, const Matrices& x)
      : batch_(batch),
        b_(b),
        x_(x),
        small_(x.rows <= kMaxSmallSize),
        width_(small_ ? std::min<std::int64_t>(x.cols, kMaxSmallSize) : columns_per_pass(x)),
        groups_(ceil_div(x.cols, width_)) {}

  std::int64_t count() const { return batch_.count * groups_; }
  double work() const {
    return static_cast<double>(x_.rows * width_) * static_cast<double>(x_.rows);
  }
  std::int64_t member(std::int64_t item) const { return item / groups_; }
  bool starts_member(std::int64_t item) const { return item % groups_ == 0; }

  // Leaves the item of a singular member unsolved.
  void give_up(std::int64_t item) const {
    leave_unsolved(batch_, x_.block(0, item % groups_ * width_, x_.rows, width_), member(item),
                   b_.data == x_.data);
  }

  // Calls change(x), with the item's b in x.
  template <class T, class Change>
  void update(std::int64_t item, Scratch& scratch, const Change& change) const {
    const std::int64_t col = item % groups_ * width_;
    const std::int64_t index = member(item);
    const bool in_place = b_.data == x_.data;
    const Panels<T> solutions(batch_, x_.block(0, col, x_.rows, width_), scratch, !small_);
    const Panel<T> x = solutions.open(index, in_place ? Contents::kKeep : Contents::kDiscard);
    if (!in_place) {
      Panels<T>(batch_, b_.block(0, col, b_.rows, width_), scratch, false).load(index, x);
    }
    change(x);
    solutions.close(index, x);
  }

 private:
  const Batch& batch_;
  const Matrices& b_;
  const Matrices& x_;
  bool small_;
  std::int64_t width_;
  std::int64_t groups_;
};

// A Solver has these, and is made of the problem and a Scratch for its matrix:
//   open(member)  takes that member's matrix, factors it if need be, and returns its info;
//   solve(x)      turns right-hand sides into their solutions;
//   admits(member), if its members have pivots, takes those and says whether they are in range.
template <class T, class Solver, class Problem>
Outcome solve_items(const Problem& problem, const ColumnGroups& items, std::int64_t first,
                    std::int64_t last) {
  Scratch a_scratch(Slot::kA);
  Scratch x_scratch(Slot::kB);
  Solver solver(problem, a_scratch);
  const std::byte* opened = nullptr;  // a shared matrix is opened once on each thread
  int info = 0;
  Outcome outcome;
  for (std::int64_t item = first; item < last; ++item) {
    const std::int64_t member = items.member(item);
    if (!is_active(problem.batch, member)) continue;
    if constexpr (requires { problem.ipiv; }) {
      if (!solver.admits(member)) {
        if (items.starts_member(item)) refuse_bad_pivots(problem, member, outcome);
        continue;
      }
    }
    if (const std::byte* address = problem.a.member(problem.batch, member); address != opened) {
      info = solver.open(member);
      opened = address;
    }
    if (info == 0) {
      items.update<T>(item, x_scratch, [&](const Panel<T>& x) { solver.solve(x); });
    } else {
      items.give_up(item);
    }
    if (items.starts_member(item)) report_info(problem, member, info, outcome);
  }
  return outcome;
}

// Solves a member at a time. `opening` is about how many multiply-adds a Solver's open() takes.
template <template <class> class Solver, class Problem>
Outcome solve_each(const Problem& problem, double opening) {
  const ColumnGroups items(problem.batch, problem.b, problem.x);
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    return solve_items<T, Solver<T>>(problem, items, first, last);
  };
  return run_split(problem.a.type, items.count(), opening + items.work(), body);
}

}  // namespace ream::cpu
