// Serves trsm and cholesky_solve.
#include "cpu/column_groups.hpp"
#include "cpu/paths.hpp"

namespace ream::cpu {
namespace {

template <class T>
class TriangularSolver {
 public:
  TriangularSolver(const TriangularProblem& problem, Scratch& scratch)
      : problem_(problem), as_(problem.batch, problem.a, scratch, !problem.is_small()) {}

  int open(std::int64_t member) {
    a_ = as_.open(member);
    return problem_.unit || problem_.alpha == 0.0 ? 0 : first_zero_on_diagonal(a_);
  }
  void solve(const Panel<T>& x) const {
    const T alpha = narrow<T>(problem_.alpha);
    for (int col = 0; alpha != T{1} && col < x.cols; ++col) {
      with_fma([&] {
        for (T& entry : std::span(x.column(col), x.rows)) {
          entry = alpha == T{} ? T{} : scale(alpha, entry);
        }
      });
    }
    if (alpha != T{}) substitute(problem_.factors, problem_.unit, a_, x);
  }

 private:
  const TriangularProblem& problem_;
  Panels<T> as_;
  Panel<T> a_{};
};

Outcome solve_triangles(const TriangularProblem& problem, double /*work*/) {
  if (!problem.is_small()) load_lapack();
  return solve_each<TriangularSolver>(problem, 0);
}

constexpr std::array<Path<TriangularProblem>, 3> kTriangularPaths{
    {kSimdPath<LaneKernels, TriangularProblem>,
     {"blas", is_large, solve_triangles},
     {"plain", nullptr, solve_triangles}}};

}  // namespace

Outcome run(const TriangularProblem& problem) {
  return run_paths(kTriangularPaths, problem, substitution_work(problem.x));
}

}  // namespace ream::cpu
