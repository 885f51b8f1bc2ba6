#include "core/operand.hpp"

#include <algorithm>
#include <span>

namespace ream {
namespace {

// Fills in the strides, count and span. Returns false if there are no elements, or if the view is
// one to refuse.
bool measure(Operand& operand, const ream_view& view) {
  std::int64_t count = 1;
  std::int64_t begin = 0;
  std::int64_t end = size_of(operand.type);
  std::int64_t stride_bits = 0;
#pragma GCC unroll 1
  for (std::ptrdiff_t axis = 0; axis < view.rank; ++axis) {
    const std::int64_t extent = view.extent[axis];
    operand.extent[axis] = extent;
    if (extent <= 1) {
      if (extent == 1) continue;
      return false;
    }
    const std::int64_t stride = view.stride[axis];
    operand.stride[axis] = stride;
    stride_bits |= stride;
    std::int64_t reach = 0;
    if (__builtin_mul_overflow(count, extent, &count)) return false;
    if (__builtin_mul_overflow(stride, extent - 1, &reach)) return false;
    if (reach >= 0 && reach <= kMaxSpan) [[likely]] {
      end += reach;
    } else if (reach < 0 && reach >= -kMaxSpan) {
      begin += reach;
    } else {
      return false;
    }
  }
  operand.count = count;
  operand.begin = begin;
  operand.end = end;
  return (stride_bits & (alignment_of(operand.type) - 1)) == 0 && count <= kMaxSpan &&
         end - begin <= kMaxSpan;
}

// Says why measure() did not accept a view, unless that is only because it is empty.
[[gnu::cold, gnu::noinline]] void refuse_unless_empty(Operand& operand, const ream_view& view) {
  const std::span extents(view.extent, view.rank);
  std::ranges::copy(extents, operand.extent.begin());
  operand.stride = {};
  operand.count = operand.begin = operand.end = 0;
  if (std::ranges::min(extents) < 0) {
    fail(REAM_ERROR_SHAPE, describe(operand), " has a negative extent");
  }
  if (std::ranges::min(extents) == 0) return;
  for (int axis = 0; axis < view.rank; ++axis) {
    if (view.extent[axis] == 1 || view.stride[axis] % alignment_of(operand.type) == 0) continue;
    fail(REAM_ERROR_ARGUMENT, describe(operand), " has a stride of ", view.stride[axis],
         " bytes, which is not a multiple of ", alignment_of(operand.type),
         "; strides count bytes, not elements");
  }
  fail(REAM_ERROR_LIMIT, describe(operand), " holds more than 2^58 elements or bytes");
}

[[gnu::always_inline]] inline Operand check_all_but_type(const char* name, const ream_view* view) {
  if (view->rank < 0 || view->rank > kMaxRank) {
    fail(REAM_ERROR_SHAPE, name, " has rank ", view->rank, ", outside 0 to ", kMaxRank);
  }
  Operand operand;
  operand.name = name;
  operand.data = static_cast<std::byte*>(view->data);
  operand.type = static_cast<Dtype>(view->type);
  operand.rank = view->rank;
  if (!measure(operand, *view)) refuse_unless_empty(operand, *view);
  return operand;
}

}  // namespace

Operand check_view(const char* name, const ream_view* view) {
  if (view == nullptr) fail(REAM_ERROR_ARGUMENT, "the view of ", name, " is null");
  if (!is_dtype(view->type)) refuse_type_code(name, view->type);
  return check_all_but_type(name, view);
}

Operand check_view_or_bools(const char* name, const ream_view& view) {
  return view.type == REAM_BOOL ? check_all_but_type(name, &view) : check_view(name, &view);
}

void refuse_address(const Operand& operand) {
  const auto address = reinterpret_cast<std::uintptr_t>(operand.data);
  if (address == 0) fail(REAM_ERROR_ARGUMENT, describe(operand), " has a null address");
  fail(REAM_ERROR_ARGUMENT, describe(operand), " is at 0x", hex(address),
       ", which is not aligned to ", alignment_of(operand.type), " bytes");
}

void refuse_type_code(const char* name, ream_type code) {
  if (code == REAM_BOOL)
    fail(REAM_ERROR_TYPE, name, " is bool, which only a routine's logical can be");
  if (code != REAM_BATCH_OBJECT) fail(REAM_ERROR_TYPE, name, " has the unknown type ", code);
  fail(REAM_ERROR_UNSUPPORTED, name,
       " is a batch object, which only the matrices of gemm, lu, lu_solve and solve can be");
}

void refuse_type(const Operand& operand, const char* wanted) {
  fail(REAM_ERROR_TYPE, operand.name, " is ", name_of(operand.type), ", but must be ", wanted);
}

void refuse_types(const Operand& operand, const Operand& like) {
  fail(REAM_ERROR_TYPE, operand.name, " is ", name_of(operand.type), ", but ", like.name, " is ",
       name_of(like.type));
}

std::string describe(const Operand& operand) {
  std::string text = operand.name;
  for (int axis = 0; axis < operand.rank; ++axis) {
    text += concat(axis == 0 ? '(' : ',', operand.extent[axis]);
  }
  return operand.rank == 0 ? text : text + ')';
}

}  // namespace ream
