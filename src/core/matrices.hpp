#pragma once

#include <utility>

#include "core/member_table.hpp"

namespace ream {

// Up to this size Ream's own kernels run, and give the same bits on every device.
inline constexpr int kMaxSmallSize = 32;

struct Matrices;

// The batch axes of a call, fastest first, after those of extent 1 are dropped and neighbours are
// merged where every operand allows. Members are numbered from 0 in this order.
struct Batch {
  int rank = 0;
  Axes extent{};
  std::int64_t count = 1;
  const Matrices* mask = nullptr;  // an int32 for each member, which is passed over where it is 0
};

// An operand seen as one matrix per batch member. A vector is a matrix of one column. A member of a
// higher rank has its first two axes here, and the others in its Operand.
//
// For a batch object, `data` and the batch strides lead to a member's ListedMatrix and not to its
// elements. If its members vary, the sizes are the largest and the other strides are 0.
struct Matrices {
  std::byte* data = nullptr;
  Dtype type = Dtype::kFloat32;
  bool conjugate = false;  // the values meant are the conjugates of those stored
  bool flipped = false;    // the matrices meant are the transposes of those in `table`
  std::int64_t rows = 1;
  std::int64_t cols = 1;
  std::int64_t row_stride = 0;  // bytes from one row to the next
  std::int64_t col_stride = 0;
  Axes batch_stride{};  // along the call's Batch; 0 where shared
  const MemberTable* table = nullptr;
  // The CPU sets this for a chunk of members that are not evenly spaced. It has each one's bytes
  // from `data`, and the one batch stride then only says how far apart neighbours usually lie.
  const std::int64_t* offsets = nullptr;

  bool is_listed() const { return table != nullptr; }
  bool varies() const { return is_listed() && !table->is_uniform; }

  std::byte* member(const Batch& batch, std::int64_t index) const {
    if (offsets != nullptr) return data + offsets[index];
    std::byte* address = data;
    int axis = 0;
    for (; axis + 1 < batch.rank; ++axis) {
      address += index % batch.extent[axis] * batch_stride[axis];
      index /= batch.extent[axis];
    }
    return address + index * batch_stride[axis];
  }

  // Whether member i is at data + i * batch_stride[0].
  bool is_linear(const Batch& batch) const {
    for (int axis = 1; axis < batch.rank; ++axis) {
      if (batch_stride[axis] != batch_stride[axis - 1] * batch.extent[axis - 1]) return false;
    }
    return true;
  }

  // Whether members of one element each lie one right after the other.
  bool is_contiguous(const Batch& batch) const {
    return batch.count == 1 || (is_linear(batch) && batch_stride[0] == size_of(type));
  }

  bool is_shared() const { return batch_stride == Axes{}; }

  // The size of all the batch's matrices, in which a shared one counts once.
  std::int64_t distinct_bytes(const Batch& batch) const {
    if (is_listed()) return table->elements * size_of(type);
    std::int64_t bytes = data == nullptr ? 0 : rows * cols * size_of(type);
    for (int axis = 0; axis < batch.rank; ++axis) {
      if (batch_stride[axis] != 0) bytes *= batch.extent[axis];
    }
    return bytes;
  }

  std::int64_t triangle_bytes(const Batch& batch) const {
    return distinct_bytes(batch) / rows * (rows + 1) / 2;
  }

  // The union of bits in which the low ones of every member's address are found.
  std::intptr_t address_bits() const {
    if (is_listed()) return table->address_bits;
    auto bits = reinterpret_cast<std::intptr_t>(data);
    for (const std::int64_t stride : batch_stride) bits |= stride;
    return bits;
  }

  // The largest power of two, up to `most`, that divides every element's address.
  int alignment(int most) const {
    const std::intptr_t bits = address_bits() | row_stride | col_stride | most;
    return static_cast<int>(bits & -bits);
  }

  Matrices transposed() const {
    Matrices result = *this;
    std::swap(result.rows, result.cols);
    std::swap(result.row_stride, result.col_stride);
    result.flipped = !flipped;
    return result;
  }

  // Returns up to `height` x `width` elements of each matrix, from (row, col) on.
  Matrices block(std::int64_t row, std::int64_t col, std::int64_t height,
                 std::int64_t width) const {
    Matrices result = *this;
    result.data += row * row_stride + col * col_stride;
    result.rows = std::min(height, rows - row);
    result.cols = std::min(width, cols - col);
    return result;
  }
};

enum class Transpose : char { kNone = 'N', kPlain = 'T', kConjugate = 'C' };

}  // namespace ream
