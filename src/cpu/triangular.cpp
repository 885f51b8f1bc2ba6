// Serves trsm and cholesky_solve.
#include "cpu/shared_matrix.hpp"

namespace ream::cpu {
namespace {

struct TriangularSolver {
  using Problem = TriangularProblem;

  static double work(const Problem& /*problem*/) { return 0; }

  template <class T>
  static int open(const Problem& problem, const Panels<T>& as, std::int64_t member,
                  Factored<T>& system) {
    system = {.a = as.open(member),
              .factors = problem.factors,
              .unit = problem.unit,
              .alpha = narrow<T>(problem.alpha)};
    return problem.unit || problem.alpha == 0.0 ? 0 : first_zero_on_diagonal(system.a);
  }
};

constexpr std::array<Path<TriangularProblem>, 5> kTriangularPaths{
    {kSharersPath<TriangularSolver>,
     kSimdPath<LaneKernels, TriangularProblem>,
     kColumnsPath<TriangularSolver>,
     {"blas", is_large, solve_each<TriangularSolver>},
     {"plain", nullptr, solve_each<TriangularSolver>}}};

}  // namespace

Outcome run(const TriangularProblem& problem) {
  return run_solver<TriangularSolver>(kTriangularPaths, problem);
}

}  // namespace ream::cpu
