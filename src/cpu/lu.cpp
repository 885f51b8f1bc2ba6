#include "cpu/backend.hpp"
#include "cpu/factor.hpp"
#include "cpu/simd/kernels.hpp"
#include "cpu/threads.hpp"

namespace ream::cpu {
namespace {

template <class T>
Outcome factor_members(const LuProblem& problem, std::int64_t first, std::int64_t last) {
  const auto steps = static_cast<int>(problem.ipiv.rows);
  Scratch a_scratch(Slot::kA);
  Scratch pivot_scratch(Slot::kPivots);
  const Panels<T> as(problem.batch, problem.a, a_scratch, !problem.is_small());
  int* const pivots = pivot_scratch.get<int>(steps);
  Outcome outcome;
  for (std::int64_t member = first; member < last; ++member) {
    if (!is_active(problem.batch, member)) continue;
    const Panel<T> a = as.open(member);
    const int info = factor(a, pivots);
    as.close(member, a);
    std::byte* const ipiv = problem.ipiv.member(problem.batch, member);
    for (int j = 0; j < steps; ++j) {
      pivot_at(ipiv, problem.ipiv, j) = pivots[j] - 1 + problem.site.index_base;
    }
    report_info(problem.batch, problem.info, problem.site, member, info, outcome);
  }
  return outcome;
}

}  // namespace

Outcome lu(const LuProblem& problem) {
  if (problem.is_listed()) return lu_one_by_one(problem);
  const double work = factor_work(problem.a.rows, problem.a.cols);
  if (const SolverKernels* const kernels = lane_kernels_for(problem)) {
    return run_active(problem.batch, work, [&](std::int64_t first, std::int64_t last) {
      return kernels->lu(problem, first, last);
    });
  }
  if (const auto kernel = single_kernel(problem)) return run_singly(problem, work, kernel);
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    return factor_members<T>(problem, first, last);
  };
  return run_split(problem.a.type, problem.batch.count, work, body);
}

}  // namespace ream::cpu
