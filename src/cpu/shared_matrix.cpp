#include "cpu/shared_matrix.hpp"

namespace ream::cpu {
namespace {

// The members along the axis follow each other as further columns would.
bool goes_on_from_columns(const Matrices& matrices, int axis) {
  return matrices.cols == 1 || matrices.batch_stride[axis] == matrices.cols * matrices.col_stride;
}

// The members along the axis fill the way from one column to the next.
bool lies_between_columns(const Batch& batch, const Matrices& matrices, int axis) {
  return matrices.col_stride == batch.extent[axis] * matrices.batch_stride[axis];
}

}  // namespace

bool joins_columns(const Batch& batch, const Matrices& b, const Matrices& x, int axis) {
  return (goes_on_from_columns(b, axis) && goes_on_from_columns(x, axis)) ||
         (lies_between_columns(batch, b, axis) && lies_between_columns(batch, x, axis));
}

// Each call factors again, and moves its column by itself. So factoring must take longer than a
// member's columns do, and be repeated less often than it would have been. Along the first axis the
// paths hold on to the factors anyway, and only a large matrix needs more columns at a time.
bool is_worth_a_call_for_each_column(const Batch& batch, const Matrices& x, int axis) {
  if (x.rows <= 3 * x.cols) return false;
  if (axis > 0) return batch.extent[axis] > x.cols;
  return x.rows > kMaxSmallSize && batch.extent[axis] > 2 * x.rows;
}

void fold_axis(const Batch& batch, Matrices& b, Matrices& x, int axis) {
  const bool keeps_stride = x.cols > 1 && goes_on_from_columns(x, axis);
  for (Matrices* const matrices : {&b, &x}) {
    if (!keeps_stride) matrices->col_stride = matrices->batch_stride[axis];
    matrices->cols *= batch.extent[axis];
    drop_axis(matrices->batch_stride, axis);
  }
}

void drop_axis(Axes& values, int axis) {
  std::shift_left(values.begin() + axis, values.end(), 1);
  values.back() = 0;
}

void spread_info(const Batch& batch, const Matrices& info, const Batch& folded,
                 const Matrices& first, int axis) {
  const std::int64_t length = batch.extent[axis];
  const std::int64_t step = info.batch_stride[axis] / size_of(info.type);
  for (std::int64_t member = 0; member < folded.count; ++member) {
    if (!is_active(folded, member)) continue;
    auto* const line = reinterpret_cast<std::int32_t*>(first.member(folded, member));
    const std::int32_t value = *line;
    for (std::int64_t i = 1; i < length; ++i) line[i * step] = value;
  }
}

std::int64_t unfolded_member(const Batch& batch, std::int64_t member, int axis) {
  std::int64_t faster = 1;
  for (int earlier = 0; earlier < axis; ++earlier) faster *= batch.extent[earlier];
  return member % faster + member / faster * faster * batch.extent[axis];
}

}  // namespace ream::cpu
