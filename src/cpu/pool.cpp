#include "cpu/pool.hpp"

#include <strings.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "core/process.hpp"
#include "cpu/affinity.hpp"
#include "cpu/contention.hpp"

namespace ream::cpu {
namespace {

constexpr std::uint32_t kIsOpen = 1U << 31;

// As in OpenMP's runtimes, a setting that is no positive number counts as unset.
std::optional<int> leading_count(const char* name) {
  std::string_view text = environment(name);
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  int count = 0;
  std::from_chars(text.data(), text.data() + text.size(), count);
  return count > 0 ? std::optional(count) : std::nullopt;
}

void pause_briefly() {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#endif
}

}  // namespace

Pool::Pool() {
  const int cpus = Unbound().cpus();
  size_ = leading_count("OMP_NUM_THREADS").value_or(cpus);
  size_ = std::min(size_, leading_count("OMP_THREAD_LIMIT").value_or(size_));
  const std::string policy(environment("OMP_WAIT_POLICY"));
  spins_ = size_ <= cpus && strcasecmp(policy.c_str(), "passive") != 0;
}

void Pool::run(int threads, TeamJob job) {
  if (is_taken_.test_and_set(std::memory_order_acquire)) {
    job.run(job.data, 0, 1);
    return;
  }
  start_workers(threads - 1);
  job_ = job;
  threads_ = std::min(threads, static_cast<int>(workers_.size()) + 1);
  joined_.store(kIsOpen, std::memory_order_release);
  for (int i = 0; i + 1 < threads_; ++i) {
    ++workers_[i].jobs;
    workers_[i].jobs.notify_one();
  }
  job.run(job.data, 0, threads_);
  joined_ &= ~kIsOpen;
  while (const std::uint32_t left = joined_.load()) wait_for_change(joined_, left);
  is_taken_.clear(std::memory_order_release);
}

// Where the system has no more threads to give, the job makes do with those that there are.
void Pool::start_workers(int count) {
  std::size_t started = workers_.size();
  if (std::cmp_greater_equal(started, count)) return;
  try {
    const Unbound unbound;
    for (; std::cmp_less(started, count); ++started) {
      std::thread(&Pool::serve, this, std::cref(workers_.emplace_back()),
                  static_cast<int>(started) + 1)
          .detach();
    }
  } catch (const std::exception&) {
    if (workers_.size() > started) workers_.pop_back();
  }
}

void Pool::serve(const Worker& worker, int number) {
  for (std::uint32_t seen = 0;;) {
    wait_for_change(worker.jobs, seen);
    seen = worker.jobs.load();
    if (!join()) continue;
    // A worker that comes late may find a later job, which has no use for it.
    if (number < threads_) job_.run(job_.data, number, threads_);
    if (--joined_ == 0) joined_.notify_one();
  }
}

bool Pool::join() {
  std::uint32_t state = kIsOpen;
  while (!joined_.compare_exchange_weak(state, state + 1)) {
    if ((state & kIsOpen) == 0) return false;
  }
  return true;
}

// Waking a thread takes as long as a small job, so it first spins for the next call of a loop. For
// most of that time it gives way to any other process that wants the core.
void Pool::wait_for_change(const std::atomic<std::uint32_t>& value, std::uint32_t old) const {
  constexpr std::chrono::microseconds kLongestHold{20};
  constexpr std::chrono::milliseconds kLongestSpin{1};
  const Clock::time_point start = Clock::now();
  while (spins_ && value.load(std::memory_order_relaxed) == old) {
    const Clock::duration spun = Clock::now() - start;
    if (spun > kLongestSpin) break;
    spun < kLongestHold ? pause_briefly() : std::this_thread::yield();
  }
  value.wait(old);
}

}  // namespace ream::cpu
