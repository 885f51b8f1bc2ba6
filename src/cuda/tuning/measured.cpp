#include "cuda/tuning/measured.hpp"

namespace ream::cuda {
namespace {

constexpr int kTypes = 4;

template <class Tuning>
using Entries = std::array<Tuning, std::size_t{kTypes} * (kMaxSmallSize - kLeastMeasuredSize + 1)>;

constexpr Entries<GemmTuning> kGemmPacked{{
#include "cuda/tuning/h100/gemm_packed.inc"
}};
constexpr Entries<GemmTuning> kGemmShared{{
#include "cuda/tuning/h100/gemm_shared.inc"
}};
constexpr Entries<GemmTuning> kGemmBatchFirst{{
#include "cuda/tuning/h100/gemm_batch_first.inc"
}};
constexpr Entries<SolverTuning> kLuPacked{{
#include "cuda/tuning/h100/lu_packed.inc"
}};
constexpr Entries<SolverTuning> kLuBatchFirst{{
#include "cuda/tuning/h100/lu_batch_first.inc"
}};
constexpr Entries<SolverTuning> kSolvePacked{{
#include "cuda/tuning/h100/solve_packed.inc"
}};
constexpr Entries<SolverTuning> kSolveBatchFirst{{
#include "cuda/tuning/h100/solve_batch_first.inc"
}};
constexpr Entries<SolverTuning> kInversePacked{{
#include "cuda/tuning/h100/inv_packed.inc"
}};
constexpr Entries<SolverTuning> kCholeskyPacked{{
#include "cuda/tuning/h100/cholesky_packed.inc"
}};

// A size outside the table gets the nearest entry.
template <class Tuning>
Tuning look_up(const Entries<Tuning>& entries, Dtype type, int size) {
  const int n = std::clamp(size, kLeastMeasuredSize, kMaxSmallSize);
  return entries.at((n - kLeastMeasuredSize) * kTypes + static_cast<int>(type) - REAM_FLOAT32);
}

}  // namespace

std::optional<GemmTuning> measured_gemm(const KernelShape& shape, Architecture architecture) {
  const int n = shape.rows;
  if (architecture.sm != 90 || n < kLeastMeasuredSize || n > kMaxSmallSize) return {};
  if (shape.cols != n || shape.rhs != n) return {};
  if (shape.is_interleaved()) return look_up(kGemmBatchFirst, shape.type, n);
  const bool shared = shape.a.spacing == Spacing::kShared || shape.b.spacing == Spacing::kShared;
  return look_up(shared ? kGemmShared : kGemmPacked, shape.type, n);
}

SolverTuning measured_lu(const KernelShape& shape) {
  return look_up(shape.a.interleaved ? kLuBatchFirst : kLuPacked, shape.type,
                 std::max(shape.rows, shape.cols));
}

SolverTuning measured_solve(const KernelShape& shape) {
  return look_up(shape.a.interleaved ? kSolveBatchFirst : kSolvePacked, shape.type, shape.rows);
}

SolverTuning measured_inverse(const KernelShape& shape) {
  if (shape.a.interleaved) return measured_lu(shape);
  return look_up(kInversePacked, shape.type, shape.rows);
}

SolverTuning measured_cholesky(const KernelShape& shape) {
  if (shape.a.interleaved) return measured_lu(shape);
  return look_up(kCholeskyPacked, shape.type, shape.rows);
}

}  // namespace ream::cuda
