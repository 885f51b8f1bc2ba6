#pragma once

#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <shared_mutex>

#include "cuda/runtime/driver.hpp"
#include "cuda/tuning/plan.hpp"

namespace ream::cuda {

struct Kernel {
  CUfunction function = nullptr;
  int threads = 0;
  int members = 0;
  int shared_bytes = 0;
  int optional_bytes = 0;
  std::string name;
};

// Loads a plan's cubin into the current context.
Kernel load_kernel(const KernelPlan& plan, const std::string& cubin);

// The kernels of one context, which must be current. A warm look-up builds no string.
class KernelTable {
 public:
  explicit KernelTable(Architecture architecture) : architecture_(architecture) {}

  // On a miss, plan(shape, architecture) says what to take from the disk cache or compile. Threads
  // that miss different kernels compile side by side.
  template <class Shape>
  const Kernel& get(const Shape& shape, KernelPlan (*plan)(const Shape&, Architecture)) {
    static_assert(std::has_unique_object_representations_v<Shape> && sizeof(Shape) <= sizeof(Key));
    Key key{};
    std::memcpy(key.data(), &shape, sizeof(Shape));
    Entry& entry = find(key);
    if (!entry.ready.load(std::memory_order_acquire)) {
      const std::scoped_lock lock(entry.building);
      if (!entry.ready.load(std::memory_order_relaxed)) {
        entry.kernel = build(plan(shape, architecture_));
        entry.ready.store(true, std::memory_order_release);
      }
    }
    return entry.kernel;
  }

 private:
  using Key = std::array<std::uint64_t, 7>;
  struct Entry {
    std::atomic<bool> ready{false};
    std::mutex building;
    Kernel kernel;
  };

  Entry& find(const Key& key);
  Kernel build(const KernelPlan& plan) const;

  Architecture architecture_;
  std::shared_mutex mutex_;
  std::map<Key, Entry> entries_;
};

}  // namespace ream::cuda
