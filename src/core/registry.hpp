#pragma once

#include <pthread.h>

#include <mutex>
#include <unordered_map>

#include "core/error.hpp"
#include "core/process.hpp"

namespace ream {

inline constexpr const char* kNotAlive = " has not been created, or has been destroyed";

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

  // These two refuse an unknown address, with a message made of `complaint`.
  static Entry find(const void* address, const auto&... complaint) {
    auto& self = immortal<Registry>();
    const std::scoped_lock lock(self.mutex_);
    const auto found = self.entries_.find(address);
    if (found == self.entries_.end()) fail(REAM_ERROR_ARGUMENT, complaint...);
    return found->second;
  }

  static Entry take(const void* address, const auto&... complaint) {
    auto& self = immortal<Registry>();
    const std::scoped_lock lock(self.mutex_);
    const auto found = self.entries_.extract(address);
    if (!found) fail(REAM_ERROR_ARGUMENT, complaint...);
    return std::move(found.mapped());
  }

  static void for_each(const auto& visit) {
    auto& self = immortal<Registry>();
    const std::scoped_lock lock(self.mutex_);
    for (const auto& entry : self.entries_) visit(entry.second);
  }

 private:
  std::mutex mutex_;
  std::unordered_map<const void*, Entry> entries_;
};

}  // namespace ream
