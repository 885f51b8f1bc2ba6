#include "core/operand.hpp"

#include <algorithm>
#include <cstdlib>

namespace ream {
namespace {

bool product_fits(std::int64_t a, std::int64_t b, std::int64_t& product) {
  return !__builtin_mul_overflow(a, b, &product) && product <= kMaxSpan && product >= -kMaxSpan;
}

// Fills in the strides, count and span of an array that has elements.
void measure(Operand& operand, const ream_view& view) {
  operand.end = size_of(operand.type);
  for (int axis = 0; axis < operand.rank; ++axis) {
    if (operand.extent[axis] == 1) continue;
    const std::int64_t stride = view.stride[axis];
    if ((stride & (alignment_of(operand.type) - 1)) != 0) {
      fail(REAM_ERROR_ARGUMENT, describe(operand), " has a stride of ", stride,
           " bytes, which is not a multiple of ", alignment_of(operand.type),
           "; strides count bytes, not elements");
    }
    std::int64_t reach = 0;
    const bool fits = product_fits(operand.count, operand.extent[axis], operand.count) &&
                      product_fits(stride, operand.extent[axis] - 1, reach);
    if (fits) (reach < 0 ? operand.begin : operand.end) += reach;
    if (!fits || operand.end - operand.begin > kMaxSpan) {
      fail(REAM_ERROR_LIMIT, describe(operand), " holds more than 2^58 elements or bytes");
    }
    operand.stride[axis] = stride;
  }
}

}  // namespace

Operand check_view(const char* name, const ream_view* view) {
  if (view == nullptr) fail(REAM_ERROR_ARGUMENT, "the view of ", name, " is null");
  if (!is_dtype(view->type)) fail(REAM_ERROR_TYPE, name, " has the unknown type ", view->type);
  if (view->rank < 0 || view->rank > kMaxRank) {
    fail(REAM_ERROR_SHAPE, name, " has rank ", view->rank, ", outside 0 to ", kMaxRank);
  }
  Operand operand{.name = name,
                  .data = static_cast<std::byte*>(view->data),
                  .type = static_cast<Dtype>(view->type),
                  .rank = view->rank};
  std::int64_t shortest = 1;
  for (int axis = 0; axis < operand.rank; ++axis) {
    operand.extent[axis] = view->extent[axis];
    shortest = std::min(shortest, view->extent[axis]);
  }
  if (shortest < 0) fail(REAM_ERROR_SHAPE, describe(operand), " has a negative extent");
  if (shortest == 0) {
    operand.count = 0;
  } else {
    measure(operand, *view);
  }
  return operand;
}

void check_address(const Operand& operand) {
  if (operand.count == 0) return;
  const auto address = reinterpret_cast<std::uintptr_t>(operand.data);
  if (address == 0) fail(REAM_ERROR_ARGUMENT, describe(operand), " has a null address");
  if ((address & (alignment_of(operand.type) - 1)) != 0) {
    fail(REAM_ERROR_ARGUMENT, describe(operand), " is at 0x", hex(address),
         ", which is not aligned to ", alignment_of(operand.type), " bytes");
  }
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
