#include "cpu/column_groups.hpp"
#include "cpu/paths.hpp"

namespace ream::cpu {
namespace {

template <class T>
class GeneralSolver {
 public:
  GeneralSolver(const SolveProblem& problem, Scratch& scratch)
      : as_(problem.batch, problem.a, scratch, !problem.is_small()),
        pivots_(pivot_scratch_.get<int>(problem.a.rows)) {}

  int open(std::int64_t member) {
    a_ = as_.duplicate(member);
    return factor(a_, pivots_);
  }
  void solve(const Panel<T>& x) const { substitute(Transpose::kNone, a_, pivots_, x); }

 private:
  Panels<T> as_;
  Scratch pivot_scratch_{Slot::kPivots};
  int* pivots_;
  Panel<T> a_{};
};

Outcome solve_general(const SolveProblem& problem, double /*work*/) {
  return solve_each<GeneralSolver>(problem, factor_work(problem.a.rows, problem.a.cols));
}

constexpr std::array<Path<SolveProblem>, 6> kSolvePaths{{kListedPath<SolveProblem>,
                                                         kSimdPath<SingleKernels, SolveProblem>,
                                                         kSimdPath<PackedKernels, SolveProblem>,
                                                         kSimdPath<LaneKernels, SolveProblem>,
                                                         {"lapack", is_large, solve_general},
                                                         {"plain", nullptr, solve_general}}};

}  // namespace

Outcome run(const SolveProblem& problem) {
  return run_paths(kSolvePaths, problem,
                   factor_work(problem.a.rows, problem.a.cols) + substitution_work(problem.x));
}

}  // namespace ream::cpu
