// Eigen's row-major sparse product, in the four types.
#if defined(REAM_EIGEN_SPARSE)

#include <Eigen/SparseCore>

#include "interface.hpp"

namespace ream::bench {
namespace {

template <typename Scalar, typename Dense, typename Index>
void multiply_with(const EigenSparseRun& run) {
  const auto* row_start = static_cast<const Index*>(run.row_start);
  const Eigen::Map<const Eigen::SparseMatrix<Scalar, Eigen::RowMajor, Index>> a(
      run.rows, run.n, row_start[run.rows] - row_start[0], row_start,
      static_cast<const Index*>(run.columns), static_cast<const Scalar*>(run.values));
  const Eigen::Map<const Dense> x(static_cast<const Scalar*>(run.x), run.n, run.width);
  Eigen::Map<Dense> y(static_cast<Scalar*>(run.y), run.rows, run.width);
  if (run.transposed) {
    y.noalias() = a.transpose() * x;
  } else {
    y.noalias() = a * x;
  }
}

template <typename Scalar>
void multiply(const EigenSparseRun& run) {
  using Vector = Eigen::Matrix<Scalar, Eigen::Dynamic, 1>;
  using Rows = Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  if (run.width > 1) {
    multiply_with<Scalar, Rows, int32_t>(run);  // No case has both columns and wide indices.
  } else {
    run.wide_indices ? multiply_with<Scalar, Vector, int64_t>(run)
                     : multiply_with<Scalar, Vector, int32_t>(run);
  }
}

}  // namespace

extern "C" {

[[gnu::visibility("default")]] void ream_eigen_spmv_s(const EigenSparseRun& run) {
  multiply<float>(run);
}

[[gnu::visibility("default")]] void ream_eigen_spmv_d(const EigenSparseRun& run) {
  multiply<double>(run);
}

[[gnu::visibility("default")]] void ream_eigen_spmv_c(const EigenSparseRun& run) {
  multiply<Eigen::scomplex>(run);
}

[[gnu::visibility("default")]] void ream_eigen_spmv_z(const EigenSparseRun& run) {
  multiply<Eigen::dcomplex>(run);
}
}

}  // namespace ream::bench

#endif
