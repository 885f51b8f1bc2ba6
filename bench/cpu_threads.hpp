// Ream's threads are OpenMP's, so the floor and the CPU's peers get as many as Ream does.
#pragma once

#include <sys/types.h>

#include <functional>

#include "contender.hpp"

namespace ream::bench {

int thread_count();

// While this lasts, a process for each thread keeps the cores busy. The copies that restore
// the operands then have one thread, and so has Ream if that is asked for.
class Crowd {
 public:
  explicit Crowd(bool on_one_thread);
  ~Crowd();
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;

 private:
  int threads_ = thread_count();
  std::vector<pid_t> processes_;
};

// Gives each thread an equal run of the indices below `count`, as (first, end), or of the call's
// members. `work` must not throw.
void split_over_threads(int64_t count, const std::function<void(int64_t, int64_t)>& work);
void split_over_threads(const Call& call, const std::function<void(const Call&)>& work);

}  // namespace ream::bench
