#include "core/operand.hpp"

namespace ream {
namespace {

ream_view contiguous(const void* data, ream_type type, int rank, const std::int64_t* extent,
                     bool first_runs_fastest) {
  ream_view view{};
  view.data = const_cast<void*>(data);
  view.type = type;
  view.rank = rank > 0 && extent == nullptr ? -1 : rank;
  if ((!is_dtype(type) && type != REAM_BOOL) || view.rank < 0 || view.rank > kMaxRank) return view;
  std::int64_t stride = size_of(static_cast<Dtype>(type));
  for (int step = 0; step < rank; ++step) {
    const int axis = first_runs_fastest ? step : rank - 1 - step;
    view.extent[axis] = extent[axis];
    view.stride[axis] = stride;
    // A stride that overflows is replaced by one that check_view refuses.
    if (__builtin_mul_overflow(stride, extent[axis], &stride)) stride = 2 * kMaxSpan;
  }
  return view;
}

}  // namespace
}  // namespace ream

ream_view ream_row_major(const void* data, ream_type type, int32_t rank, const int64_t* extent) {
  return ream::contiguous(data, type, rank, extent, false);
}

ream_view ream_column_major(const void* data, ream_type type, int32_t rank, const int64_t* extent) {
  return ream::contiguous(data, type, rank, extent, true);
}

ream_view ream_scalar(const void* data, ream_type type) {
  return ream::contiguous(data, type, 0, nullptr, true);
}
