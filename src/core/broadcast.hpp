#pragma once

#include <span>

#include "core/matrices.hpp"

namespace ream {

enum class AxisOrder { kBatchFirst, kBatchLast };

// How many of an operand's axes belong to one member. A reduction's may have more.
enum class Holds { kScalars = 0, kVectors = 1, kMatrices = 2 };

// The member's shape of an operand. Its batch strides stay 0 until broadcast() fills them in.
Matrices matrices_of(const Operand& operand, Holds holds, AxisOrder order);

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

// Turns a member's number back into the caller's indices. Plain data: kernels carry a copy.
struct MemberNames {
  std::int32_t caller_rank = 0;
  std::int32_t rank = 0;
  std::array<std::int8_t, kMaxRank> caller_axis{};
  Axes extent{};

  // "2" or "(2,5)".
  std::string name(std::int64_t member, int index_base) const;
};

struct Broadcast {
  Batch batch;
  MemberNames names;
};

// Finds the batch that the arguments make together, and fills in each one's batch strides. Members
// follow the memory order of the first argument, which must be an output.
Broadcast broadcast(std::span<const Argument> arguments, AxisOrder order);

}  // namespace ream
