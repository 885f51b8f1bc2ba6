#include "cpu/backend.hpp"
#include "cpu/determinant.hpp"
#include "cpu/factor.hpp"

namespace ream::cpu {
namespace {

template <class T>
void take_determinants(const DeterminantProblem& problem, std::int64_t first, std::int64_t last) {
  Scratch a_scratch(Slot::kA);
  Scratch pivot_scratch(Slot::kPivots);
  const Panels<T> as(problem.batch, problem.a, a_scratch, !problem.is_small());
  int* const pivots = pivot_scratch.get<int>(problem.a.rows);
  for (std::int64_t member = first; member < last; ++member) {
    if (!is_active(problem.batch, member)) continue;
    Determinant<T> determinant;
    if (problem.a.rows > 0) {
      const Panel<T> a = as.duplicate(member);
      factor(a, pivots);
      for (int j = 0; j < a.rows; ++j) determinant.take(a(j, j), pivots[j] != j + 1);
    }
    determinant.store(problem, member);
  }
}

}  // namespace

Outcome det(const DeterminantProblem& problem) {
  const double work = factor_work(problem.a.rows, problem.a.cols);
  if (const SolverKernels* const kernels = lane_kernels_for(problem)) {
    return run_active(problem.batch, work, [&](std::int64_t first, std::int64_t last) {
      kernels->det(problem, first, last);
      return Outcome{};
    });
  }
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    take_determinants<T>(problem, first, last);
    return Outcome{};
  };
  return run_split(problem.a.type, problem.batch.count, work, body);
}

}  // namespace ream::cpu
