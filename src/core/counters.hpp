#pragma once

#include <atomic>
#include <cstdint>

namespace ream {

using Counter = std::atomic<std::int64_t>;

// ream_counters says what each one means.
struct Totals {
  Counter allocations, deallocations;
  Counter bytes_to_device, bytes_to_host, bytes_packed;
  Counter kernel_launches, vendor_calls;
  Counter kernels_compiled, kernels_loaded;
};

inline constinit Totals totals;

}  // namespace ream
