#include "cpu/shared_matrix.hpp"

namespace ream::cpu {
namespace {

struct GeneralSolver {
  using Problem = SolveProblem;

  static double work(const Problem& problem) { return factor_work(problem.a.rows, problem.a.cols); }

  template <class T>
  static int open(const Problem& /*problem*/, const Panels<T>& as, std::int64_t member,
                  Factored<T>& system) {
    system.a = as.duplicate(member);
    return factor(system.a, system.pivots);
  }
};

constexpr std::array<Path<SolveProblem>, 8> kSolvePaths{
    {kSharersPath<GeneralSolver>,
     kSimdPath<SingleKernels, SolveProblem>,
     kSimdPath<PackedKernels, SolveProblem>,
     kSimdPath<LaneKernels, SolveProblem>,
     kListedPath<SolveProblem>,
     kColumnsPath<GeneralSolver>,
     {"lapack", is_large, solve_each<GeneralSolver>},
     {"plain", nullptr, solve_each<GeneralSolver>}}};

}  // namespace

Outcome run(const SolveProblem& problem) {
  return run_solver<GeneralSolver>(kSolvePaths, problem);
}

}  // namespace ream::cpu
