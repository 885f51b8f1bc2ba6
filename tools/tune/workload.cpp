#include "workload.hpp"

namespace ream::tune {
namespace {

Matrices matrices_at(std::byte* data, Dtype type, int rows, int cols, const Workload& workload) {
  const bool batch_first = workload.table.layout == Case::kBatchFirst;
  const std::int64_t step = size_of(type) * (batch_first ? workload.batch() : 1);
  return {.data = data,
          .type = type,
          .rows = rows,
          .cols = cols,
          .row_stride = rows > 1 ? step : 0,
          .col_stride = cols > 1 ? step * rows : 0,
          .batch_stride = {batch_first ? size_of(type) : step * rows * cols}};
}

}  // namespace

std::int64_t Workload::output_bytes() const {
  return batch() * size_of(type) * n * (table.operation == Tuned::kSolve ? 1 : n);
}

Problem Workload::problem(const Arrays& arrays) const {
  const Batch members{.rank = 1, .extent = {batch()}, .count = batch()};
  const auto square = [&](std::byte* data) { return matrices_at(data, type, n, n, *this); };
  if (table.operation == Tuned::kGemm) {
    GemmProblem gemm{members, square(arrays.a), square(arrays.b), square(arrays.output)};
    if (table.layout == Case::kShared) gemm.b.batch_stride = {};
    return gemm;
  }
  const Matrices info = matrices_at(arrays.info, Dtype::kInt32, 1, 1, *this);
  if (table.operation == Tuned::kLu) {
    const Matrices pivots = matrices_at(arrays.pivots, Dtype::kInt32, n, 1, *this);
    return LuProblem{members, square(arrays.output), pivots, info, true, {}};
  }
  if (table.operation == Tuned::kInverse) {
    return InvProblem{members, square(arrays.a), square(arrays.output), info, {}};
  }
  if (table.operation == Tuned::kCholesky) {
    return CholeskyProblem{members, square(arrays.output), info, {}};
  }
  const Matrices x = matrices_at(arrays.output, type, n, 1, *this);
  return SolveProblem{members, square(arrays.a), x, x, info, {}};
}

cuda::KernelShape Workload::shape() const {
  return std::visit([](const auto& call) { return cuda::shape_of(call); }, problem({}));
}

cuda::KernelPlan Workload::plan(const cuda::GemmTuning& tuning) const {
  return cuda::plan_gemm(shape(), tuning);
}

cuda::KernelPlan Workload::plan(const cuda::SolverTuning& tuning) const {
  if (table.operation == Tuned::kInverse) return cuda::plan_tuned_inverse(shape(), tuning);
  if (table.operation == Tuned::kCholesky) return cuda::plan_tuned_cholesky(shape(), tuning);
  return table.operation == Tuned::kLu ? cuda::plan_tuned_lu(shape(), tuning)
                                       : cuda::plan_tuned_solve(shape(), tuning);
}

std::variant<cuda::GemmTuning, cuda::SolverTuning> Workload::present_tuning(
    cuda::Architecture architecture) const {
  if (table.operation == Tuned::kGemm) return cuda::gemm_tuning(shape(), architecture);
  if (table.operation == Tuned::kInverse) return cuda::measured_inverse(shape());
  if (table.operation == Tuned::kCholesky) return cuda::measured_cholesky(shape());
  return table.operation == Tuned::kLu ? cuda::measured_lu(shape()) : cuda::measured_solve(shape());
}

}  // namespace ream::tune
