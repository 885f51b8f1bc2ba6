#include "cpu/factor.hpp"
#include "cpu/paths.hpp"

namespace ream::cpu {
namespace {

template <class T>
Outcome factor_hermitian(const CholeskyProblem& problem, std::int64_t first, std::int64_t last) {
  Scratch scratch(Slot::kA);
  const Panels<T> as(problem.batch, problem.a, scratch, !problem.is_small());
  Outcome outcome;
  for (std::int64_t member = first; member < last; ++member) {
    if (!is_active(problem.batch, member)) continue;
    const Panel<T> a = as.open(member);
    const int info = factor_definite(a);
    as.close_lower(member, a);
    report_info(problem, member, info, outcome);
  }
  return outcome;
}

Outcome factor_each_hermitian(const CholeskyProblem& problem, double work) {
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    return factor_hermitian<T>(problem, first, last);
  };
  return run_split(problem.a.type, problem.batch.count, work, body);
}

constexpr std::array<Path<CholeskyProblem>, 4> kCholeskyPaths{
    {kSimdPath<PackedKernels, CholeskyProblem>,
     kSimdPath<LaneKernels, CholeskyProblem>,
     {"lapack", is_large, factor_each_hermitian},
     {"plain", nullptr, factor_each_hermitian}}};

}  // namespace

Outcome run(const CholeskyProblem& problem) {
  return run_paths(kCholeskyPaths, problem, factor_work(problem.a.rows, problem.a.cols) / 2);
}

}  // namespace ream::cpu
