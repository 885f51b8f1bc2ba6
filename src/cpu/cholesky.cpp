#include "cpu/backend.hpp"
#include "cpu/factor.hpp"

namespace ream::cpu {
namespace {

// Goes on past a failure, as a vector's lanes must. Returns LAPACK's info.
template <class T>
int take_roots(const Panel<T>& a) {
  int info = 0;
  for (int col = 0; col < a.cols; ++col) {
    for (int j = 0; j < col; ++j) {
      subtract_multiple(a.column(col), a.column(j), conjugate(a(col, j)), col, a.rows);
    }
    const RealOf<T> square = std::real(a(col, col));
    if (info == 0 && !(square > 0)) info = col + 1;
    const RealOf<T> root = std::sqrt(square);
    const RealOf<T> reciprocal = 1 / root;
    a(col, col) = root;
    for (int row = col + 1; row < a.rows; ++row) a(row, col) *= reciprocal;
  }
  return info;
}

// OpenBLAS's potrf takes the root of a NaN without complaint.
template <class T>
int take_roots_by_lapack(const Panel<T>& a) {
  const int info = Lapack<T>::potrf(a);
  for (int j = 0; j < (info != 0 ? info - 1 : a.rows); ++j) {
    if (!(std::real(a(j, j)) > 0)) return j + 1;
  }
  return info;
}

template <class T>
Outcome factor_hermitian(const CholeskyProblem& problem, std::int64_t first, std::int64_t last) {
  Scratch scratch(Slot::kA);
  const Panels<T> as(problem.batch, problem.a, scratch, !problem.is_small());
  Outcome outcome;
  for (std::int64_t member = first; member < last; ++member) {
    if (!is_active(problem.batch, member)) continue;
    const Panel<T> a = as.open(member);
    const int info = problem.is_small() ? take_roots(a) : take_roots_by_lapack(a);
    as.close_lower(member, a);
    report_info(problem.batch, problem.info, problem.site, member, info, outcome);
  }
  return outcome;
}

}  // namespace

Outcome cholesky(const CholeskyProblem& problem) {
  const double work = factor_work(problem.a.rows, problem.a.cols) / 2;
  const bool in_lanes = problem.is_small() && suits_lanes(problem.batch);
  if (const CholeskyKernel kernel = in_lanes ? cholesky_kernel(problem.a.type) : nullptr) {
    return run_active(problem.batch, work, [&](std::int64_t first, std::int64_t last) {
      return kernel(problem, first, last);
    });
  }
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    return factor_hermitian<T>(problem, first, last);
  };
  return run_split(problem.a.type, problem.batch.count, work, body);
}

}  // namespace ream::cpu
