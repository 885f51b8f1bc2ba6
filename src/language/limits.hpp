// How large a routine can be. docs/numerics.md lists these.
#pragma once

#include <cstdint>

namespace ream::language {

inline constexpr std::int64_t kMaxSourceBytes = 1 << 24;
// Calls, constructs, branches and expressions all count towards this.
inline constexpr int kMaxNesting = 256;
// This counts the operations of a routine, with its procedures inlined and its constants worked
// out.
inline constexpr std::int64_t kMaxOperations = 1'000'000;
inline constexpr std::int64_t kMaxArrayElements = 1 << 16;
inline constexpr std::int64_t kMaxLiveElements = 1 << 14;
inline constexpr int kMaxMemberRank = 7;
// A member fails after so many trips of the loops whose counts do not follow from sizes.
inline constexpr std::int32_t kMaxTrips = 10'000'000;

}  // namespace ream::language
