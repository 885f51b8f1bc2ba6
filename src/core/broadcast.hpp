#pragma once

#include <algorithm>
#include <span>

#include "core/matrices.hpp"

namespace ream {

enum class AxisOrder { kBatchFirst, kBatchLast };

// How many of an operand's axes belong to one member. Higher ranks have no name.
enum class Holds : int { kScalars = 0, kVectors = 1, kMatrices = 2 };

[[noreturn]] void refuse_rank(const Operand& operand, Holds holds);

// Gives new matrices the member's shape of op(operand). Their batch strides stay 0 until
// broadcast() fills them in.
//
// This and broadcast() write where the result is wanted, since a copy of a struct that was just
// filled in waits for every store. Such waits were a third of a call on one small matrix.
inline void set_matrices(Matrices& matrices, const Operand& operand, Holds holds, AxisOrder order,
                         Transpose op = Transpose::kNone) {
  const int inner = static_cast<int>(holds);
  if (operand.rank < inner) refuse_rank(operand, holds);
  const int first = order == AxisOrder::kBatchLast ? 0 : operand.rank - inner;
  const int down = op == Transpose::kNone ? 0 : 1;
  const int across = 1 - down;
  matrices.data = operand.data;
  matrices.type = operand.type;
  matrices.conjugate = op == Transpose::kConjugate && is_complex(operand.type);
  matrices.flipped = op != Transpose::kNone;
  matrices.table = operand.table;
  if (down < inner) {
    matrices.rows = operand.extent[first + down];
    matrices.row_stride = operand.stride[first + down];
  }
  if (across < inner) {
    matrices.cols = operand.extent[first + across];
    matrices.col_stride = operand.stride[first + across];
  }
}

inline Matrices matrices_of(const Operand& operand, Holds holds, AxisOrder order) {
  Matrices matrices;
  set_matrices(matrices, operand, holds, order);
  return matrices;
}

enum class Access {
  kRead,
  kWrite,
  kResult,  // written, and may be on the host when the call runs on a GPU
  // What an input may turn out to be, after broadcast().
  kInPlace,  // the very same elements as the output
  kValue,    // one value on the host, which has been read
};

// An operand's part in a call. An optional one that was left out has a null `operand`.
struct Argument {
  const Operand* operand;
  Holds holds;
  Access access;
  Matrices* matrices;
};

inline int batch_rank(const Argument& argument) {
  return argument.operand == nullptr ? 0
                                     : argument.operand->rank - static_cast<int>(argument.holds);
}

// Turns a member's number back into the caller's indices. Plain data: kernels carry a copy.
struct MemberNames {
  std::int32_t caller_rank = 0;
  std::int32_t rank = 0;
  std::array<std::int8_t, kMaxRank> caller_axis{};
  Axes extent{};

  // "2" or "(2,5)".
  std::string name(std::int64_t member, int index_base) const;
};

// The part of broadcast() for a call that has batch axes.
void merge_batch_axes(std::span<const Argument> arguments, AxisOrder order, Batch& batch,
                      MemberNames& names);

// Finds the batch that the arguments make together, and fills in each one's batch strides. Members
// follow the memory order of the first argument, which must be an output. `batch` and `names` must
// be new.
inline void broadcast(std::span<const Argument> arguments, AxisOrder order, Batch& batch,
                      MemberNames& names) {
  int rank = 0;
  for (const Argument& argument : arguments) rank = std::max(rank, batch_rank(argument));
  names.caller_rank = rank;
  if (rank > 0) merge_batch_axes(arguments, order, batch, names);
  if (arguments.front().operand->count == 0) batch.count = 0;
}

inline Batch broadcast(std::span<const Argument> arguments, AxisOrder order) {
  Batch batch;
  MemberNames names;
  broadcast(arguments, order, batch, names);
  return batch;
}

}  // namespace ream
