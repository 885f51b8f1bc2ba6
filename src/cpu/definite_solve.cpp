#include "cpu/column_groups.hpp"
#include "cpu/paths.hpp"

namespace ream::cpu {
namespace {

template <class T>
class DefiniteSolver {
 public:
  DefiniteSolver(const DefiniteSolveProblem& problem, Scratch& scratch)
      : conjugates_(problem.a.conjugate),
        as_(problem.batch, problem.a, scratch, !problem.is_small()) {}

  int open(std::int64_t member) {
    a_ = as_.duplicate_lower(member);
    const int info = factor_definite(a_);
    for (int col = 0; conjugates_ && col < a_.cols; ++col) {
      for (int row = col; row < a_.rows; ++row) a_(row, col) = conjugate(a_(row, col));
    }
    return info;
  }
  void solve(const Panel<T>& x) const { substitute(Factors::kCholesky, false, a_, x); }

 private:
  bool conjugates_;
  Panels<T> as_;
  Panel<T> a_{};
};

Outcome solve_definite(const DefiniteSolveProblem& problem, double /*work*/) {
  if (!problem.is_small()) load_lapack();
  return solve_each<DefiniteSolver>(problem, factor_work(problem.a.rows, problem.a.cols) / 2);
}

constexpr std::array<Path<DefiniteSolveProblem>, 2> kDefinitePaths{
    {{"lapack", is_large, solve_definite}, {"plain", nullptr, solve_definite}}};

}  // namespace

Outcome run(const DefiniteSolveProblem& problem) {
  return run_paths(kDefinitePaths, problem,
                   factor_work(problem.a.rows, problem.a.cols) / 2 + substitution_work(problem.x));
}

}  // namespace ream::cpu
