#include "cuda/tuning/shape.hpp"

#include <cstdlib>

namespace ream::cuda {
namespace {

// How a kernel uses an operand's tile.
struct Use {
  bool may_share = false;  // it only reads the tile, so one copy can serve the block
  bool ragged = false;
  std::optional<bool> row_major = std::nullopt;  // if it must match another operand's
};

bool is_row_major(const Matrices& matrices) {
  if (matrices.cols <= 1 || matrices.rows <= 1) return matrices.cols > 1;
  return std::abs(matrices.col_stride) < std::abs(matrices.row_stride);
}

// Of a batch of one, whose strides are all 0, the class that longer batches are likeliest to have.
Spacing spacing_of(const Batch& batch, const Matrices& matrices, bool dense, bool may_share) {
  if (!matrices.is_linear(batch)) return Spacing::kNested;
  if (may_share && batch.count > 1 && matrices.is_shared()) return Spacing::kShared;
  const std::int64_t bytes = matrices.rows * matrices.cols * size_of(matrices.type);
  return dense && (batch.count == 1 || matrices.batch_stride[0] == bytes) ? Spacing::kPacked
                                                                          : Spacing::kLinear;
}

LayoutClass classify(const Batch& batch, const Matrices& matrices, Use use = {}) {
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
  layout.interleaved = !single && gap != 0 && gap < std::abs(inner_stride);

  // Only the strides that a kernel's copies start from count.
  std::int64_t bits = reinterpret_cast<std::intptr_t>(matrices.data) |
                      (layout.dense ? kernel::kVectorBytes : size | inner_stride | outer_stride);
  if (layout.spacing != Spacing::kPacked) {
    for (const std::int64_t stride : matrices.batch_stride) bits |= stride;
  }
  layout.alignment = static_cast<char>(bits & -bits);
  return layout;
}

KernelShape start(Family family, const Matrices& a) {
  return {.family = family,
          .type = a.type,
          .rows = static_cast<int>(a.rows),
          .cols = static_cast<int>(a.cols)};
}

// b is loaded into the tile that x is stored from.
void add_sides(KernelShape& shape, const Batch& batch, const Matrices& b, const Matrices& x) {
  shape.ragged = x.cols > kMaxSmallSize;
  shape.sides = sides_at_a_time(x.cols);
  shape.result = classify(batch, x, {.ragged = shape.ragged});
  shape.b = classify(batch, b, {.ragged = shape.ragged, .row_major = shape.result.row_major});
}

}  // namespace

KernelShape shape_of(const GemmProblem& problem) {
  KernelShape shape = start(Family::kGemm, problem.a);
  shape.sides = static_cast<int>(problem.c.cols);
  shape.a = classify(problem.batch, problem.a, {.may_share = true});
  shape.b = classify(problem.batch, problem.b, {.may_share = true});
  shape.result = classify(problem.batch, problem.c);
  return shape;
}

KernelShape shape_of(const LuProblem& problem) {
  KernelShape shape = start(Family::kLu, problem.a);
  shape.a = classify(problem.batch, problem.a);
  shape.ipiv = classify(problem.batch, problem.ipiv);
  shape.nested_info = !problem.info.is_linear(problem.batch);
  return shape;
}

KernelShape shape_of(const SolveProblem& problem) {
  KernelShape shape = start(problem.x.cols == 1 ? Family::kSolveVector : Family::kSolve, problem.a);
  shape.a = classify(problem.batch, problem.a);
  add_sides(shape, problem.batch, problem.b, problem.x);
  shape.nested_info = !problem.info.is_linear(problem.batch);
  return shape;
}

KernelShape shape_of(const LuSolveProblem& problem) {
  KernelShape shape = start(Family::kLuSolve, problem.a);
  shape.a = classify(problem.batch, problem.a, {.may_share = true});
  shape.ipiv = classify(problem.batch, problem.ipiv, {.may_share = true});
  add_sides(shape, problem.batch, problem.b, problem.x);
  shape.op = problem.op;
  return shape;
}

}  // namespace ream::cuda
