#pragma once

#include <pthread.h>

#include <mutex>
#include <optional>
#include <unordered_map>

#include "core/process.hpp"

namespace ream {

// The process's live objects of one kind, by the address that the caller holds. Knowing them turns
// a second destruction, or a foreign address, into an error.
template <class Entry>
class Registry {
 public:
  // Holding the lock across a fork keeps the child from inheriting it locked.
  Registry() {
    const auto unlock = [] { immortal<Registry>().mutex_.unlock(); };
    pthread_atfork([] { immortal<Registry>().mutex_.lock(); }, unlock, unlock);
  }

  static void add(const void* address, Entry entry) {
    auto& self = immortal<Registry>();
    const std::scoped_lock lock(self.mutex_);
    self.entries_.insert_or_assign(address, std::move(entry));
  }

  static std::optional<Entry> find(const void* address) {
    auto& self = immortal<Registry>();
    const std::scoped_lock lock(self.mutex_);
    const auto found = self.entries_.find(address);
    return found != self.entries_.end() ? std::optional(found->second) : std::nullopt;
  }

  static std::optional<Entry> take(const void* address) {
    auto& self = immortal<Registry>();
    const std::scoped_lock lock(self.mutex_);
    const auto found = self.entries_.extract(address);
    return found ? std::optional(std::move(found.mapped())) : std::nullopt;
  }

 private:
  std::mutex mutex_;
  std::unordered_map<const void*, Entry> entries_;
};

}  // namespace ream
