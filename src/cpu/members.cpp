#include "cpu/members.hpp"

namespace ream::cpu {

bool has_active(const Batch& batch, std::int64_t first, std::int64_t last) {
  while (first < last && !is_active(batch, first)) ++first;
  return first < last;
}

void clear_info(const Matrices& info, std::int64_t count) {
  const auto clear = [base = info.data, count](const auto& offset_of) {
#pragma GCC unroll 8
    for (std::int64_t i = 0; i < count; ++i)
      *reinterpret_cast<std::int32_t*>(base + offset_of(i)) = 0;
  };
  info.offsets != nullptr ? clear([&](std::int64_t i) { return info.offsets[i]; })
                          : clear([&](std::int64_t i) { return i * info.batch_stride[0]; });
}

Matrices as_array(Matrices matrices) {
  if (!matrices.is_listed() || !matrices.table->spacing) return matrices;
  matrices.data = matrices.table->members.front().data;
  for (std::int64_t& stride : matrices.batch_stride) {
    if (stride != 0) stride = *matrices.table->spacing;
  }
  matrices.table = nullptr;
  return matrices;
}

Matrices only_member(const Batch& batch, const Matrices& matrices, std::int64_t member) {
  Matrices one = matrices;
  one.batch_stride = {};
  one.table = nullptr;
  if (matrices.data == nullptr) return one;
  one.data = matrices.member(batch, member);
  if (!matrices.is_listed()) return one;
  ListedMatrix listed = *reinterpret_cast<const ListedMatrix*>(one.data);
  if (matrices.flipped) {
    std::swap(listed.rows, listed.cols);
    std::swap(listed.row_stride, listed.col_stride);
  }
  one.data = listed.data;
  one.rows = listed.rows;
  one.cols = listed.cols;
  one.row_stride = listed.row_stride;
  one.col_stride = listed.col_stride;
  return one;
}

}  // namespace ream::cpu
