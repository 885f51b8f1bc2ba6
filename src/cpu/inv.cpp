#include "cpu/inv.hpp"

#include "cpu/paths.hpp"
#include "cpu/substitute.hpp"
#include "cpu/unsolved.hpp"

namespace ream::cpu {
namespace {

// Row i of the inverse solves y L U = e_i. The rows go through each step together, so the loops
// run down columns.
template <class T>
void invert_factors(const Panel<T>& a, const int* pivots, const Panel<T>& x) {
  const int n = a.rows;
  for (int col = 0; col < n; ++col) {
    T* const y = x.column(col);
    std::fill_n(y, n, T{});
    y[col] = 1;
    for (int j = 0; j < col; ++j) {
      for (int i = 0; i <= j; ++i) y[i] = multiply_add(-a(j, col), x(i, j), y[i]);
    }
    const T reciprocal = divide(T{1}, a(col, col));
    for (int i = 0; i <= col; ++i) y[i] = multiply(y[i], reciprocal);
  }
  for (int col = n - 2; col >= 0; --col) {
    for (int j = n - 1; j > col; --j) {
      for (int i = 0; i < n; ++i) x(i, col) = multiply_add(-a(j, col), x(i, j), x(i, col));
    }
  }
  for (int j = n - 1; j >= 0; --j) {
    if (pivots[j] != j + 1) std::swap_ranges(x.column(j), x.column(j) + n, x.column(pivots[j] - 1));
  }
}

// LAPACK solves the same systems, as those of the transpose.
template <class T>
void invert_large_factors(const Panel<T>& a, const int* pivots, const Panel<T>& x) {
  for (int col = 0; col < x.cols; ++col) {
    std::fill_n(x.column(col), x.rows, T{});
    x(col, col) = 1;
  }
  Lapack<T>::getrs(Transpose::kPlain, a, pivots, x);
  for (int col = 0; col < x.cols; ++col) {
    for (int row = 0; row < col; ++row) std::swap(x(row, col), x(col, row));
  }
}

template <class T>
Outcome invert_members(const InvProblem& problem, std::int64_t first, std::int64_t last) {
  Scratch a_scratch(Slot::kA);
  Scratch x_scratch(Slot::kB);
  Scratch pivot_scratch(Slot::kPivots);
  const Panels<T> as(problem.batch, problem.a, a_scratch, !problem.is_small());
  const Panels<T> xs(problem.batch, problem.x, x_scratch, !problem.is_small());
  int* const pivots = pivot_scratch.get<int>(problem.a.rows);
  Outcome outcome;
  for (std::int64_t member = first; member < last; ++member) {
    if (!is_active(problem.batch, member)) continue;
    const Panel<T> a = as.duplicate(member);
    const int info = factor(a, pivots);
    report_info(problem, member, info, outcome);
    if (info != 0) {
      leave_unsolved(problem.batch, problem.x, member, problem.is_in_place());
      continue;
    }
    const Panel<T> x = xs.open(member, Contents::kDiscard);
    invert_from_factors(a, pivots, x);
    xs.close(member, x);
  }
  return outcome;
}

Outcome invert_each(const InvProblem& problem, double work) {
  if (!problem.is_small()) load_lapack();
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    return invert_members<T>(problem, first, last);
  };
  return run_split(problem.a.type, problem.batch.count, work, body);
}

constexpr std::array<Path<InvProblem>, 4> kInvPaths{{kSimdPath<PackedKernels, InvProblem>,
                                                     kSimdPath<LaneKernels, InvProblem>,
                                                     {"lapack", is_large, invert_each},
                                                     {"plain", nullptr, invert_each}}};

}  // namespace

template <class T>
void invert_from_factors(const Panel<T>& a, const int* pivots, const Panel<T>& x) {
  suits_lapack(a) ? invert_large_factors(a, pivots, x)
                  : with_fma([&] { invert_factors(a, pivots, x); });
}

template void invert_from_factors(const Panel<float>&, const int*, const Panel<float>&);
template void invert_from_factors(const Panel<double>&, const int*, const Panel<double>&);
template void invert_from_factors(const Panel<std::complex<float>>&, const int*,
                                  const Panel<std::complex<float>>&);
template void invert_from_factors(const Panel<Scalar>&, const int*, const Panel<Scalar>&);

Outcome run(const InvProblem& problem) {
  return run_paths(kInvPaths, problem, 3 * factor_work(problem.a.rows, problem.a.cols));
}

}  // namespace ream::cpu
