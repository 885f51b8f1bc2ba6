// Ream's own threads, for a program that has no OpenMP runtime to lend it some.
#pragma once

#include <atomic>
#include <cstdint>
#include <deque>

namespace ream::cpu {

// What one of `threads` threads does, given its number. Any but the caller's may come late or
// twice, and none comes once the caller's run() has returned.
struct TeamJob {
  void (*run)(const void* data, int thread, int threads);
  const void* data;
};

// There is one, which lives as long as the process. Its threads start when they are first needed.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the counter needs its own cache line.
class Pool {
 public:
  Pool();

  // Returns the first number of OMP_NUM_THREADS, or else that of the process's CPUs, but at most
  // OMP_THREAD_LIMIT.
  int size() const { return size_; }

  // Runs a job on up to so many threads, the caller's among them, and waits for those that have
  // joined it. While another caller has the pool the cores are in use, so the job then runs on the
  // caller's thread alone.
  void run(int threads, TeamJob job);

 private:
  // Each has a cache line of its own, on which its thread waits.
  struct alignas(64) Worker {
    std::atomic<std::uint32_t> jobs{0};
  };

  void start_workers(int count);
  [[noreturn]] void serve(const Worker& worker, int number);
  bool join();
  void wait_for_change(const std::atomic<std::uint32_t>& value, std::uint32_t old) const;

  int size_ = 1;
  bool spins_ = false;
  std::atomic_flag is_taken_;
  std::deque<Worker> workers_;
  // This counts the workers that have joined the job, and has a bit for whether more may.
  alignas(64) std::atomic<std::uint32_t> joined_{0};
  TeamJob job_{};
  int threads_ = 0;
};

}  // namespace ream::cpu
