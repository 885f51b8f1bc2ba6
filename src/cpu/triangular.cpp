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
    system = {.factors = problem.factors, .unit = problem.unit, .alpha = narrow<T>(problem.alpha)};
    // A triangle with contiguous rows is read in place, since transposing it takes as long as
    // solving. The plain transpose of a complex Cholesky factor is not, since only a transposed
    // sweep conjugates.
    const std::optional<BlasLayout> layout = blas_layout(problem.a, 1);
    const bool conjugates = problem.factors == Factors::kCholesky && is_complex(problem.a.type);
    if (layout && (!conjugates || layout->op != Transpose::kPlain)) {
      const auto n = static_cast<int>(problem.a.rows);
      system.a = {reinterpret_cast<T*>(problem.a.member(problem.batch, member)), n, n,
                  layout->leading};
      system.op = layout->op;
    } else {
      system.a = as.open(member);
    }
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
