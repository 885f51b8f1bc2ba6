#include "core/operand.hpp"

#include <algorithm>
#include <span>

namespace ream {
namespace {

bool product_fits(std::int64_t a, std::int64_t b, std::int64_t& product) {
  return !__builtin_mul_overflow(a, b, &product) && product <= kMaxSpan && product >= -kMaxSpan;
}

// Fills in the strides, count and span. Returns false if there are no elements, or if the view is
// one to refuse.
bool measure(Operand& operand, const ream_view& view) {
  const std::int64_t misaligned = alignment_of(operand.type) - 1;
  std::int64_t count = 1;
  std::int64_t begin = 0;
  std::int64_t end = size_of(operand.type);
  for (int axis = 0; axis < view.rank; ++axis) {
    const std::int64_t extent = view.extent[axis];
    const std::int64_t stride = extent == 1 ? 0 : view.stride[axis];
    std::int64_t reach = 0;
    if (extent <= 0 || (stride & misaligned) != 0 || !product_fits(count, extent, count) ||
        !product_fits(stride, extent - 1, reach)) {
      return false;
    }
    begin += std::min<std::int64_t>(reach, 0);
    end += std::max<std::int64_t>(reach, 0);
    operand.extent[axis] = extent;
    operand.stride[axis] = stride;
  }
  operand.count = count;
  operand.begin = begin;
  operand.end = end;
  return end - begin <= kMaxSpan;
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

}  // namespace

Operand check_view(const char* name, const ream_view* view) {
  if (view == nullptr) fail(REAM_ERROR_ARGUMENT, "the view of ", name, " is null");
  if (!is_dtype(view->type)) fail(REAM_ERROR_TYPE, name, " has the unknown type ", view->type);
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

void refuse_address(const Operand& operand) {
  const auto address = reinterpret_cast<std::uintptr_t>(operand.data);
  if (address == 0) fail(REAM_ERROR_ARGUMENT, describe(operand), " has a null address");
  fail(REAM_ERROR_ARGUMENT, describe(operand), " is at 0x", hex(address),
       ", which is not aligned to ", alignment_of(operand.type), " bytes");
}

void require_floating(const Operand& operand) {
  if (!is_floating(operand.type)) {
    fail(REAM_ERROR_TYPE, operand.name, " is ", name_of(operand.type),
         ", but must be real or complex");
  }
}

void require_type(const Operand& operand, Dtype type) {
  if (operand.type != type) {
    fail(REAM_ERROR_TYPE, operand.name, " is ", name_of(operand.type), ", but must be ",
         name_of(type));
  }
}

void require_same_type(const Operand& operand, const Operand& like) {
  if (operand.type != like.type) {
    fail(REAM_ERROR_TYPE, operand.name, " is ", name_of(operand.type), ", but ", like.name, " is ",
         name_of(like.type));
  }
}

std::string describe(const Operand& operand) {
  std::string text = operand.name;
  for (int axis = 0; axis < operand.rank; ++axis) {
    text += concat(axis == 0 ? '(' : ',', operand.extent[axis]);
  }
  return operand.rank == 0 ? text : text + ')';
}

}  // namespace ream
