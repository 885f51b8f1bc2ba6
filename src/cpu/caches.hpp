// The sizes from which kernels fetch their operands ahead.
#pragma once

#include <cstdint>

namespace ream::cpu {

// Operands of up to these sizes may be in a core's own caches, and in the one that cores share.
inline constexpr std::int64_t kInnerCacheBytes = 2 << 20;
inline constexpr std::int64_t kLastCacheBytes = 8 << 20;

}  // namespace ream::cpu
