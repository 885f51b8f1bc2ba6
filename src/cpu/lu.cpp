#include "cpu/factor.hpp"
#include "cpu/paths.hpp"

namespace ream::cpu {
namespace {

// LAPACK has no LU without row swaps. This factors the left half of the columns, has the BLAS apply
// them to the right half, and then factors what is left. It returns LAPACK's info.
template <class T>
int factor_by_halves(const Panel<T>& a, int* pivots) {
  constexpr int kLeastHalf = 4;
  const int half = std::min(a.rows, a.cols) / 2;
  if (half < kLeastHalf) return factor(a, pivots, false);
  const int first_info = factor_by_halves<T>({a.data, a.rows, half, a.leading}, pivots);
  const Panel<T> upper{a.column(half), half, a.cols - half, a.leading};
  const Panel<T> rest{&a(half, half), a.rows - half, a.cols - half, a.leading};
  const BlasLayout layout{.leading = static_cast<int>(a.leading)};
  Lapack<T>::trsm({.unit = true}, {a.data, half, half, a.leading}, upper);
  Lapack<T>::gemm(half, -1, &a(half, 0), layout, upper.data, layout, 1, rest);
  const int later_info = factor_by_halves(rest, pivots);
  return first_info != 0 || later_info == 0 ? first_info : half + later_info;
}

template <class T>
Outcome factor_members(const LuProblem& problem, std::int64_t first, std::int64_t last) {
  const auto steps = static_cast<int>(problem.ipiv.rows);
  Scratch a_scratch(Slot::kA);
  Scratch pivot_scratch(Slot::kPivots);
  const Panels<T> as(problem.batch, problem.a, a_scratch, !problem.is_small());
  int* const pivots = pivot_scratch.get<int>(steps);
  const bool by_halves = !problem.pivot && is_factored_by_lapack(problem);
  if (by_halves) load_lapack();
  Outcome outcome;
  for (std::int64_t member = first; member < last; ++member) {
    if (!is_active(problem.batch, member)) continue;
    const Panel<T> a = as.open(member);
    const int info = by_halves ? factor_by_halves(a, pivots) : factor(a, pivots, problem.pivot);
    as.close(member, a);
    std::byte* const ipiv = problem.ipiv.member(problem.batch, member);
    for (int j = 0; j < steps; ++j) {
      pivot_at(ipiv, problem.ipiv, j) =
          (problem.pivot ? pivots[j] - 1 : j) + problem.site.index_base;
    }
    report_info(problem, member, info, outcome);
  }
  return outcome;
}

Outcome factor_each(const LuProblem& problem, double work) {
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    return factor_members<T>(problem, first, last);
  };
  return run_split(problem.a.type, problem.batch.count, work, body);
}

constexpr std::array<Path<LuProblem>, 6> kLuPaths{{kSimdPath<SingleKernels, LuProblem>,
                                                   kSimdPath<PackedKernels, LuProblem>,
                                                   kSimdPath<LaneKernels, LuProblem>,
                                                   kListedPath<LuProblem>,
                                                   {"lapack", is_factored_by_lapack, factor_each},
                                                   {"plain", nullptr, factor_each}}};

}  // namespace

Outcome run(const LuProblem& problem) {
  return run_paths(kLuPaths, problem, factor_work(problem.a.rows, problem.a.cols));
}

}  // namespace ream::cpu
