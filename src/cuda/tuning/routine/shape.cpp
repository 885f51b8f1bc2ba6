#include "cuda/tuning/routine/shape.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace ream::cuda {
namespace {

using kernel::Spacing;

constexpr int kValueBytes = 16;
// Where the arguments would not fit otherwise, strides take only the bytes that an address has.
constexpr int kShortStrideBytes = 6;

void sort_axes(ArgumentLayout& layout, const routine::Variable& variable, const Axes& stride) {
  for (std::size_t axis = 0; axis < variable.extents.size(); ++axis) {
    if (variable.extents[axis] <= 1) continue;
    int place = layout.rank++;
    for (; place > 0 && std::abs(stride[layout.order[place - 1]]) > std::abs(stride[axis]);
         --place) {
      layout.order[place] = layout.order[place - 1];
    }
    layout.order[place] = static_cast<std::uint8_t>(axis);
  }
}

// A batch of one, whose strides are all 0, gets the class that longer batches are likeliest to
// have. A single element gains nothing from being known as packed.
Spacing spacing_of(const routine::Variable& variable, const Matrices& members, const Batch& batch,
                   const ArgumentLayout& layout) {
  if (variable.storage == routine::Storage::kShared) return Spacing::kShared;
  if (!members.is_linear(batch)) return Spacing::kNested;
  if (layout.rank == 0) return Spacing::kLinear;
  if (batch.count > 1 && members.is_shared()) return Spacing::kShared;
  const bool follows = batch.count == 1 || members.batch_stride[0] == variable.bytes();
  return layout.dense && follows ? Spacing::kPacked : Spacing::kLinear;
}

ArgumentLayout layout_of(const routine::Variable& variable, const routine::Argument& argument,
                         const Batch& batch) {
  ArgumentLayout layout{};
  layout.by_value = argument.is_on_host;
  sort_axes(layout, variable, argument.stride);
  const int size = size_of(variable.type) * (variable.is_complex ? 2 : 1);
  const std::int64_t least = layout.rank > 0 ? argument.stride[layout.order[0]] : size;
  std::uint64_t next = least;
  std::int64_t stride_bits = size;
  layout.even = true;
  for (const int axis : layout.axes()) {
    layout.even = layout.even && argument.stride[axis] == std::bit_cast<std::int64_t>(next);
    next *= variable.extents[axis];
    stride_bits |= argument.stride[axis];
  }
  layout.dense = layout.even && least == size;
  const Matrices& members = argument.members;
  layout.spacing = spacing_of(variable, members, batch, layout);
  layout.interleaved = layout.rank > 0 && layout.spacing != Spacing::kShared && batch.count > 1 &&
                       std::abs(members.batch_stride[0]) < std::abs(least);

  // Only copies to and from tiles can use more alignment than a number has.
  std::int64_t bits = members.address_bits() | (layout.dense ? kernel::kVectorBytes : stride_bits);
  if (layout.spacing == Spacing::kPacked) {
    bits = reinterpret_cast<std::intptr_t>(members.data) | kernel::kVectorBytes;
  } else if (layout.rank == 0 || layout.spacing == Spacing::kShared) {
    bits = size_of(variable.type);
  }
  layout.alignment = static_cast<std::uint8_t>(bits & -bits);
  return layout;
}

int member_strides(const ArgumentLayout& layout) {
  return layout.dense ? 0 : layout.even ? 1 : layout.rank;
}

}  // namespace

RoutineShape::RoutineShape(const RoutineProblem& problem)
    : head{.number = problem.specialisation->number,
           .batch_rank = 0,
           .stride_bytes = sizeof(kernel::Word),
           .masked = static_cast<std::int16_t>(problem.batch.mask != nullptr),
           .count = static_cast<std::int16_t>(problem.arguments.size())} {
  for (std::size_t i = 0; i < problem.arguments.size(); ++i) {
    room_[i] = layout_of(problem.program().variables[i], problem.arguments[i], problem.batch);
    if (room_[i].spacing == Spacing::kNested) {
      head.batch_rank = static_cast<std::int16_t>(problem.batch.rank);
    }
  }
  if (fits()) return;
  head.stride_bytes = kShortStrideBytes;
  if (!fits()) {
    fail(REAM_ERROR_LIMIT, "the arguments have more strides than a GPU kernel can be given; ",
         "make some of them contiguous");
  }
}

bool RoutineShape::fits() const {
  std::size_t bytes = 0;
  for (const ArgumentLayout& layout : layouts()) bytes += bytes_of(layout);
  return bytes <= kernel::kMostRoutineWords * sizeof(kernel::Word);
}

int RoutineShape::batch_strides(const ArgumentLayout& layout) const {
  if (layout.spacing == Spacing::kNested) return head.batch_rank;
  return layout.spacing == Spacing::kLinear ? 1 : 0;
}

int RoutineShape::bytes_of(const ArgumentLayout& layout) const {
  if (layout.by_value) return kValueBytes;
  return static_cast<int>(sizeof(kernel::Word)) +
         head.stride_bytes * (batch_strides(layout) + member_strides(layout));
}

void RoutineShape::pack(const RoutineProblem& problem, kernel::Word* words) const {
  auto* next = reinterpret_cast<std::byte*>(words);
  const auto put = [&](const void* from, std::int64_t bytes) {
    std::memcpy(next, from, bytes);
    next += bytes;
  };
  for (std::size_t i = 0; i < problem.arguments.size(); ++i) {
    const ArgumentLayout& layout = room_[i];
    const routine::Argument& argument = problem.arguments[i];
    if (layout.by_value) {
      std::array<std::byte, kValueBytes> value{};
      std::memcpy(value.data(), argument.members.data, problem.program().variables[i].bytes());
      put(value.data(), kValueBytes);
      continue;
    }
    put(static_cast<const void*>(&argument.members.data), sizeof(kernel::Word));
    for (int axis = 0; axis < batch_strides(layout); ++axis) {
      put(&argument.members.batch_stride[axis], head.stride_bytes);
    }
    for (const int axis : layout.axes().first(member_strides(layout))) {
      put(&argument.stride[axis], head.stride_bytes);
    }
  }
}

}  // namespace ream::cuda
