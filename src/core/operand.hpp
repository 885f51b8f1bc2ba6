#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "core/dtype.hpp"

namespace ream {

inline constexpr int kMaxRank = REAM_MAX_RANK;

// No array may hold more elements or span more bytes than this. It is past any address space, and
// leaves room to add several offsets without overflow.
inline constexpr std::int64_t kMaxSpan = std::int64_t{1} << 58;

using Axes = std::array<std::int64_t, kMaxRank>;

struct MemberTable;

// A caller's view that has been checked, with the name that messages call it by.
struct Operand {
  const char* name = "";
  std::byte* data = nullptr;
  Dtype type = Dtype::kFloat32;
  int rank = 0;
  Axes extent{};
  Axes stride{};  // in bytes; 0 along an axis of extent 1, and throughout an empty array
  std::int64_t count = 1;
  std::int64_t begin = 0;  // the elements lie in [data + begin, data + end)
  std::int64_t end = 0;
  const MemberTable* table = nullptr;  // set if the operand is a batch object
};

// Checks everything but the address, which matters only if the call turns out to have work to do.
Operand check_view(const char* name, const ream_view* view);
Operand check_view_or_bools(const char* name, const ream_view& view);

[[noreturn]] void refuse_address(const Operand& operand);

// Refuses a null or misaligned address, unless the array is empty.
inline void check_address(const Operand& operand) {
  const auto address = reinterpret_cast<std::uintptr_t>(operand.data);
  const bool bad = address == 0 || (address & (alignment_of(operand.type) - 1)) != 0;
  if (bad && operand.count != 0) refuse_address(operand);
}

[[noreturn]] void refuse_type_code(const char* name, ream_type code);
[[noreturn]] void refuse_type(const Operand& operand, const char* wanted);
[[noreturn]] void refuse_types(const Operand& operand, const Operand& like);

inline void require_floating(const Operand& operand) {
  if (!is_floating(operand.type)) refuse_type(operand, "real or complex");
}

inline void require_type(const Operand& operand, Dtype type) {
  if (operand.type != type) refuse_type(operand, name_of(type));
}

inline void require_same_type(const Operand& operand, const Operand& like) {
  if (operand.type != like.type) refuse_types(operand, like);
}

// "a(8,8,100)", in the caller's axis order.
std::string describe(const Operand& operand);

}  // namespace ream
