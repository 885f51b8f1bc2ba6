#include "cpu/column_groups.hpp"
#include "cpu/paths.hpp"

namespace ream::cpu {
namespace {

template <class T>
class LuSolver {
 public:
  LuSolver(const LuSolveProblem& problem, Scratch& scratch)
      : problem_(problem),
        as_(problem.batch, problem.a, scratch, !problem.is_small()),
        pivots_(pivot_scratch_.get<int>(problem.a.rows)) {}

  bool admits(std::int64_t member) {
    std::byte* const ipiv = problem_.ipiv.member(problem_.batch, member);
    const int base = problem_.site.index_base;
    for (int j = 0; j < problem_.a.rows; ++j) {
      const std::int32_t pivot = pivot_at(ipiv, problem_.ipiv, j);
      if (pivot < base || pivot - base >= problem_.a.rows) return false;
      pivots_[j] = pivot - base + 1;
    }
    return true;
  }
  int open(std::int64_t member) {
    a_ = as_.open(member);
    return first_zero_on_diagonal(a_);
  }
  void solve(const Panel<T>& x) const { substitute(problem_.op, a_, pivots_, x); }

 private:
  const LuSolveProblem& problem_;
  Panels<T> as_;
  Scratch pivot_scratch_{Slot::kPivots};
  int* pivots_;
  Panel<T> a_{};
};

Outcome solve_from_lu(const LuSolveProblem& problem, double /*work*/) {
  return solve_each<LuSolver>(problem, 0);
}

constexpr std::array<Path<LuSolveProblem>, 4> kLuSolvePaths{{kListedPath<LuSolveProblem>,
                                                             kSimdPath<LaneKernels, LuSolveProblem>,
                                                             {"lapack", is_large, solve_from_lu},
                                                             {"plain", nullptr, solve_from_lu}}};

}  // namespace

Outcome run(const LuSolveProblem& problem) {
  return run_paths(kLuSolvePaths, problem, substitution_work(problem.x));
}

}  // namespace ream::cpu
