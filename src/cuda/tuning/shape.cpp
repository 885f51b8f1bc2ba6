#include "cuda/tuning/shape.hpp"

#include <cstdlib>

namespace ream::cuda {
namespace {

bool is_row_major(const Matrices& matrices) {
  if (matrices.cols <= 1 || matrices.rows <= 1) return matrices.cols > 1;
  return std::abs(matrices.col_stride) < std::abs(matrices.row_stride);
}

// A batch of one, whose strides are all 0, gets the class that longer batches are likeliest to
// have.
Spacing spacing_of(const Batch& batch, const Matrices& matrices, bool dense, bool may_share) {
  if (!matrices.is_linear(batch) || matrices.is_listed()) return Spacing::kNested;
  if (may_share && batch.count > 1 && matrices.is_shared()) return Spacing::kShared;
  if (batch.mask != nullptr) return Spacing::kNested;
  const std::int64_t bytes = matrices.rows * matrices.cols * size_of(matrices.type);
  return dense && (batch.count == 1 || matrices.batch_stride[0] == bytes) ? Spacing::kPacked
                                                                          : Spacing::kLinear;
}

}  // namespace

LayoutClass classify(const Batch& batch, const Matrices& matrices, TileUse use) {
  LayoutClass layout{};
  layout.row_major = use.row_major.value_or(is_row_major(matrices));
  layout.conjugate = matrices.conjugate;
  const auto [inner, outer] = layout.row_major ? std::pair(matrices.cols, matrices.rows)
                                               : std::pair(matrices.rows, matrices.cols);
  const std::int64_t inner_stride = layout.row_major ? matrices.col_stride : matrices.row_stride;
  const std::int64_t outer_stride = layout.row_major ? matrices.row_stride : matrices.col_stride;
  const int size = size_of(matrices.type);
  const bool single = inner * outer <= 1;
  layout.even = !use.ragged && (outer <= 1 || outer_stride == inner * inner_stride);
  layout.even = layout.even && (single || inner > 1);
  layout.dense = layout.even && (single || inner_stride == size);
  layout.spacing = spacing_of(batch, matrices, layout.dense, use.may_share);
  const std::int64_t gap = std::abs(matrices.batch_stride[0]);
  layout.interleaved = !single && !matrices.is_listed() && gap != 0 && gap < std::abs(inner_stride);

  // Only the strides that a kernel's copies start from count.
  const std::int64_t bits =
      (layout.spacing == Spacing::kPacked ? reinterpret_cast<std::intptr_t>(matrices.data)
                                          : matrices.address_bits()) |
      (layout.dense ? kernel::kVectorBytes : size | inner_stride | outer_stride);
  layout.alignment = static_cast<char>(bits & -bits);
  return layout;
}

void add_right_hand_sides(KernelShape& shape, const Batch& batch, const Matrices& b,
                          const Matrices& x) {
  shape.ragged = x.cols > kMaxSmallSize;
  shape.rhs = rhs_at_a_time(x.cols);
  shape.result = classify(batch, x, {.ragged = shape.ragged});
  shape.b = classify(batch, b, {.ragged = shape.ragged, .row_major = shape.result.row_major});
}

KernelShape shape_of(const GemmProblem& problem) {
  KernelShape shape = shape_with_a(problem, {.may_share = true});
  // An alpha of 0 comes this far only beside a batch object, and must hide the NaNs of a and b.
  shape.scaled = problem.has_scalar_arrays() || problem.alpha == 0.0;
  shape.rhs = static_cast<int>(problem.c.cols);
  shape.b = classify(problem.batch, problem.b, {.may_share = true});
  shape.result = classify(problem.batch, problem.c);
  return shape;
}

KernelShape shape_of(const LuProblem& problem) {
  KernelShape shape = shape_with_a(problem);
  shape.ipiv = classify(problem.batch, problem.ipiv);
  shape.pivoting = problem.pivot;
  return shape;
}

KernelShape shape_of(const SolveProblem& problem) {
  KernelShape shape = shape_with_a(problem, {.may_share = problem.batch.mask == nullptr});
  add_right_hand_sides(shape, problem.batch, problem.b, problem.x);
  return shape;
}

// x is stored from the tile that a is loaded into.
KernelShape shape_of(const InvProblem& problem) {
  KernelShape shape = shape_with_a(problem);
  shape.result = classify(problem.batch, problem.x, {.row_major = shape.a.row_major});
  return shape;
}

KernelShape shape_of(const CholeskyProblem& problem) {
  KernelShape shape = shape_with_a(problem);
  shape.factors = Factors::kCholesky;
  return shape;
}

KernelShape shape_of(const LuSolveProblem& problem) {
  KernelShape shape = shape_with_a(problem, {.may_share = true});
  shape.ipiv = classify(problem.batch, problem.ipiv, {.may_share = true});
  add_right_hand_sides(shape, problem.batch, problem.b, problem.x);
  shape.op = problem.op;
  return shape;
}

KernelShape shape_of(const TriangularProblem& problem) {
  KernelShape shape = shape_with_a(problem, {.may_share = true});
  add_right_hand_sides(shape, problem.batch, problem.b, problem.x);
  shape.factors = problem.factors;
  shape.unit = problem.unit;
  return shape;
}

}  // namespace ream::cuda
