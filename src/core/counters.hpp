#pragma once

#include <atomic>
#include <cstdint>

namespace ream {

class Counter {
 public:
  void add(std::int64_t amount = 1) { total_.fetch_add(amount, std::memory_order_relaxed); }
  std::int64_t value() const { return total_.load(std::memory_order_relaxed); }

 private:
  std::atomic<std::int64_t> total_{0};
};

// ream_counters says what each one means.
struct Totals {
  Counter allocations, deallocations;
  Counter bytes_to_device, bytes_to_host, bytes_packed;
  Counter kernel_launches, vendor_calls;
  Counter kernels_compiled, kernels_loaded;
};

inline constinit Totals totals;

}  // namespace ream
