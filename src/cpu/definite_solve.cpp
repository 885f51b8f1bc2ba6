#include "cpu/shared_matrix.hpp"

namespace ream::cpu {
namespace {

struct DefiniteSolver {
  using Problem = DefiniteSolveProblem;

  static double work(const Problem& problem) {
    return factor_work(problem.a.rows, problem.a.cols) / 2;
  }

  template <class T>
  static int open(const Problem& problem, const Panels<T>& as, std::int64_t member,
                  Factored<T>& system) {
    const Panel<T> a = as.duplicate_lower(member);
    const int info = factor_definite(a);
    for (int col = 0; problem.a.conjugate && col < a.cols; ++col) {
      for (int row = col; row < a.rows; ++row) a(row, col) = conjugate(a(row, col));
    }
    system = {.a = a, .factors = Factors::kCholesky};
    return info;
  }
};

constexpr std::array<Path<DefiniteSolveProblem>, 6> kDefiniteSolvePaths{
    {kSharersPath<DefiniteSolver>,
     kSimdPath<PackedKernels, DefiniteSolveProblem>,
     kSimdPath<LaneKernels, DefiniteSolveProblem>,
     kColumnsPath<DefiniteSolver>,
     {"lapack", is_large, solve_each<DefiniteSolver>},
     {"plain", nullptr, solve_each<DefiniteSolver>}}};

}  // namespace

Outcome run(const DefiniteSolveProblem& problem) {
  return run_solver<DefiniteSolver>(kDefiniteSolvePaths, problem);
}

}  // namespace ream::cpu
