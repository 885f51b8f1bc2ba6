#include "cpu/transposing.hpp"

#include "core/integers.hpp"
#include "cpu/crosswise.hpp"
#include "cpu/panel.hpp"
#include "cpu/paths.hpp"
#include "cpu/simd/product_kernels.hpp"
#include "cpu/transposition.hpp"

namespace ream::cpu {
namespace {

bool has_columns(const Matrices& matrices) {
  return matrices.rows > 1 && matrices.row_stride == size_of(matrices.type);
}

bool has_rows(const Matrices& matrices) {
  return matrices.cols > 1 && matrices.col_stride == size_of(matrices.type);
}

// Copies the members of a line into `room`, in the other order, and makes `matrices` those copies.
void turn(Matrices& matrices, bool into_columns, std::int64_t count, std::byte* room) {
  Matrices turned = into_columns ? matrices : matrices.transposed();
  const int element = size_of(turned.type);
  const bool is_shared = turned.batch_stride[0] == 0;
  const std::int64_t column = turned.rows * element;
  const bool is_listed = turned.is_listed();
  transpose({.from = is_listed ? turned.table->members.front().data : turned.data,
             .to = room,
             .rows = turned.rows,
             .cols = turned.cols,
             .from_row = turned.row_stride,
             .to_col = column,
             .ahead = is_listed ? 0 : count * turned.batch_stride[0],
             .members = is_shared ? 1 : count,
             .from_member = turned.batch_stride[0],
             .to_member = column * turned.cols,
             .from_offsets = is_listed ? listed_offsets(turned) : nullptr},
            element);
  turned.data = room;
  turned.table = nullptr;
  turned.row_stride = element;
  turned.col_stride = column;
  turned.batch_stride[0] = is_shared ? 0 : column * turned.cols;
  matrices = into_columns ? turned : turned.transposed();
}

// Says whether the operand has contiguous lines only the other way from c.
bool lies_across(const Matrices& operand, const Matrices& c) {
  return has_columns(c) ? has_rows(operand) && !has_columns(operand)
                        : has_rows(c) && has_columns(operand) && !has_rows(operand);
}

Outcome multiply_members(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  constexpr std::int64_t kBlockBytes = 12 << 10;
  const Batch& batch = problem.batch;
  const bool by_columns = has_columns(problem.c);
  const Matrices& vectors = by_columns ? problem.a : problem.b;
  const std::int64_t bytes = vectors.rows * vectors.cols * size_of(vectors.type);
  const std::int64_t most = ceil_div(kBlockBytes, bytes);
  Scratch scratch(Slot::kA);
  auto* const room = scratch.get<std::byte>(most * bytes);
  GemmProblem part = problem;
  while (first < last) {
    Line line{batch, first, std::min(most, last - first)};
    if (batch.rank > 1)
      line.count = std::min(line.count, batch.extent[0] - first % batch.extent[0]);
    part.batch = line.as_batch();
    for (const auto operand : {&GemmProblem::a, &GemmProblem::b, &GemmProblem::c}) {
      line.cut(part.*operand = problem.*operand);
    }
    turn(by_columns ? part.a : part.b, by_columns, line.count, room);
    if constexpr (kHasSimd) {
      SquareKernels::accepts(part) ? SquareKernels::run(part, 0, line.count)
                                   : RectangleKernels::run(part, 0, line.count);
    }
    first += line.count;
  }
  return {};
}

}  // namespace

bool suits_transposing(const GemmProblem& problem) {
  // The operand that gives the numbers may lie in any way.
  return lies_across(has_columns(problem.c) ? problem.a : problem.b, problem.c) &&
         problem.a.cols > 0 && RectangleKernels::suits_size(problem) && uses_simd();
}

Outcome multiply_transposing(const GemmProblem& problem, double work) {
  const auto body = [&](std::int64_t first, std::int64_t last) {
    return multiply_members(problem, first, last);
  };
  return run_split(problem.batch.count, simd_work(work), RangeTask(body));
}

}  // namespace ream::cpu
