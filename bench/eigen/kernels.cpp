// Eigen's fixed-size operations for one type and a few sizes, which the build chooses.
#if defined(REAM_EIGEN_LOOKUP)

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <Eigen/LU>

#include "interface.hpp"

namespace ream::bench {
namespace {

using Scalar = REAM_EIGEN_SCALAR;
template <int N>
using Matrix = Eigen::Matrix<Scalar, N, N>;
template <int N>
using Vector = Eigen::Matrix<Scalar, N, 1>;

// Factors in place. Eigen keeps LAPACK's form of the pivots in a protected member.
template <int N>
struct Factors : Eigen::PartialPivLU<Eigen::Ref<Matrix<N>>> {
  explicit Factors(Eigen::Map<Matrix<N>>& matrix)
      : Eigen::PartialPivLU<Eigen::Ref<Matrix<N>>>(matrix) {}

  int32_t pivot(int row) const { return this->m_rowsTranspositions.coeff(row) + 1; }
};

template <int N, bool Lazy>
void multiply(const EigenRun& shared_run) {
  const EigenRun run = shared_run;  // a copy, which the stores cannot alias
  for (int64_t i = 0; i < run.count; ++i) {
    const Eigen::Map<const Matrix<N>> a(static_cast<const Scalar*>(run.a) + i * N * N);
    const Eigen::Map<const Matrix<N>> b(static_cast<const Scalar*>(run.b) + i * run.b_step);
    Eigen::Map<Matrix<N>> c(static_cast<Scalar*>(run.matrices) + i * N * N);
    if constexpr (Lazy) {
      c.noalias() = a.lazyProduct(b);
    } else {
      c.noalias() = a * b;
    }
  }
}

// Eigen does not report singular matrices, and is not made to look for them: info is always 0.
template <int N, bool Solve>
void factor(const EigenRun& shared_run) {
  const EigenRun run = shared_run;
  for (int64_t i = 0; i < run.count; ++i) {
    Eigen::Map<Matrix<N>> a(static_cast<Scalar*>(run.matrices) + i * N * N);
    const Factors<N> factors(a);
    if constexpr (Solve) {
      Eigen::Map<Vector<N>> x(static_cast<Scalar*>(run.vectors) + i * N);
      const Vector<N> b = x;  // spares Eigen a permutation in place, which follows cycles
      x = factors.solve(b);
    } else {
      for (int row = 0; row < N; ++row) run.pivots[i * N + row] = factors.pivot(row);
    }
    run.info[i] = 0;
  }
}

template <int N>
void invert(const EigenRun& shared_run) {
  const EigenRun run = shared_run;
  for (int64_t i = 0; i < run.count; ++i) {
    const Eigen::Map<const Matrix<N>> a(static_cast<const Scalar*>(run.matrices) + i * N * N);
    Eigen::Map<Matrix<N>>(static_cast<Scalar*>(run.inverses) + i * N * N).noalias() = a.inverse();
    run.info[i] = 0;
  }
}

// What LLT runs below size 32, without the norm that it first works out for rcond(). It returns
// the column that failed, or -1.
template <int N>
void cholesky(const EigenRun& shared_run) {
  const EigenRun run = shared_run;
  for (int64_t i = 0; i < run.count; ++i) {
    Eigen::Map<Matrix<N>> a(static_cast<Scalar*>(run.matrices) + i * N * N);
    run.info[i] = Eigen::internal::llt_inplace<Scalar, Eigen::Lower>::unblocked(a) + 1;
  }
}

// Larger ones have no target, and would add much to the build.
constexpr int kLargestInverse = 16;

template <int N>
constexpr EigenKernels kKernels = [] {
  EigenKernels kernels{multiply<N, false>, multiply<N, true>, factor<N, false>,
                       factor<N, true>,    nullptr,           nullptr};
  if constexpr (N <= kLargestInverse) {
    kernels.inverse = invert<N>;
    kernels.cholesky = cholesky<N>;
  }
  return kernels;
}();

template <int... Sizes>
const EigenKernels* find(int n) {
  const EigenKernels* found = nullptr;
  ((found = n == Sizes ? &kKernels<Sizes> : found), ...);
  return found;
}

}  // namespace

extern "C" [[gnu::visibility("default")]] const EigenKernels* REAM_EIGEN_LOOKUP(int n) {
  return find<REAM_EIGEN_SIZES>(n);
}

}  // namespace ream::bench

#endif
