#include "cpu/members.hpp"

namespace ream::cpu {

Outcome run_active(const Batch& batch, double work, const RangeTask& task) {
  if (batch.mask == nullptr) return run_split(batch.count, work, task);
  const auto runs = [&](std::int64_t first, std::int64_t last) {
    Outcome outcome;
    for (std::int64_t end = first; first < last; first = ++end) {
      while (end < last && is_active(batch, end)) ++end;
      const Outcome fault = end > first ? task(first, end) : Outcome{};
      if (!outcome) outcome = fault;
    }
    return outcome;
  };
  return run_split(batch.count, work, RangeTask(runs));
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
