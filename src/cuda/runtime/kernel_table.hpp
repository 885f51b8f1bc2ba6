#pragma once

#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <span>

#include "cuda/runtime/driver.hpp"
#include "cuda/tuning/plan.hpp"

namespace ream::cuda {

struct Kernel {
  CUfunction function = nullptr;
  int threads = 0;
  int members = 0;
  int shared_bytes = 0;
  int optional_bytes = 0;
  bool is_persistent = false;
  int parts = 1;
  std::string name;
  std::string configuration;
  int scratch_bytes = 0;
};

// A key holds a shape's bytes and then its planner's address, which keeps the kinds of shape apart.
using KernelKey = std::array<std::uint64_t, 8>;

template <class Shape, class Planner>
KernelKey key_of(const Shape& shape, Planner* planner) {
  static_assert(std::has_unique_object_representations_v<Shape> &&
                sizeof(Shape) <= sizeof(KernelKey) - sizeof(KernelKey::value_type));
  KernelKey key{};
  std::memcpy(key.data(), &shape, sizeof(Shape));
  key.back() = reinterpret_cast<std::uintptr_t>(planner);
  return key;
}

// Loads a plan's cubin into the current context.
Kernel load_kernel(const KernelPlan& plan, const std::string& cubin);

// The kernels of one context, which must be current. A warm look-up builds no string.
class KernelTable {
 public:
  explicit KernelTable(Architecture architecture) : architecture_(architecture) {}

  // On a miss, plan(architecture) says what to take from the disk cache or compile. Threads that
  // miss different kernels compile in parallel. `more` is the part of a key that has no fixed
  // size.
  template <class Plan>
  const Kernel& get(const KernelKey& key, std::span<const std::byte> more, const Plan& plan) {
    Entry& entry = find(key, {reinterpret_cast<const char*>(more.data()), more.size()});
    if (!entry.ready.load(std::memory_order_acquire)) {
      const std::scoped_lock lock(entry.building);
      if (!entry.ready.load(std::memory_order_relaxed)) {
        entry.kernel = build(plan(architecture_));
        entry.ready.store(true, std::memory_order_release);
      }
    }
    return entry.kernel;
  }

  template <class Shape>
  const Kernel& get(const Shape& shape, KernelPlan (*plan)(const Shape&, Architecture)) {
    return get(key_of(shape, plan), {}, [&](Architecture gpu) { return plan(shape, gpu); });
  }

 private:
  struct Entry {
    std::atomic<bool> ready{false};
    std::mutex building;
    Kernel kernel;
  };

  Entry& find(const KernelKey& key, std::string_view more);
  Kernel build(const KernelPlan& plan) const;

  Architecture architecture_;
  std::shared_mutex mutex_;
  std::map<std::tuple<KernelKey, std::string>, Entry, std::less<>> entries_;
};

}  // namespace ream::cuda
