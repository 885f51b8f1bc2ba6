// Finds out when other processes have the cores, so that calls stop waiting for threads.
//
// A thread without a core holds its team up for a time slice, which is milliseconds, and an OpenMP
// region ends only when all of its threads have run. No system call foretells that, so each team is
// judged afterwards. The system's count of running threads only says when another try is hopeless.
#pragma once

#include <chrono>

namespace ream::cpu {

using Clock = std::chrono::steady_clock;

// Measures for how long this thread runs, without the time in which it has no core.
class WorkTimer {
 public:
  WorkTimer();
  Clock::duration elapsed() const;

 private:
  Clock::time_point start_ = Clock::now();
};

// Says whether the machine has too few idle cores to give the caller a team of this size.
bool are_cores_taken(int threads);

// An account of the time that one caller's teams have saved or lost against a single thread. When
// it is overdrawn they rest, for long enough that the loss is a small share of the time.
class TeamAccount {
 public:
  // A team that is larger than any before always gets a try. A rest that is over goes on for a
  // while as long as are_taken(threads).
  bool rests(int threads, Clock::time_point now, bool (*are_taken)(int) = are_cores_taken);

  // Enters a team that did so much work in all, between these times.
  void enter(int threads, Clock::duration work, Clock::time_point start, Clock::time_point end);

 private:
  // This pays for waking the threads after a rest.
  static constexpr std::chrono::milliseconds kAllowance{1};
  // The first rest is so many times the loss, and each further one doubles that.
  static constexpr int kFirstPenalty = 8;

  Clock::duration balance_ = kAllowance;
  Clock::time_point end_of_rest_;
  // The count may be of the caller's own spinning threads, or of cores that it cannot use anyway.
  // So it is believed only until this time.
  Clock::time_point end_of_watch_;
  int penalty_ = kFirstPenalty;
  int largest_team_ = 0;
};

}  // namespace ream::cpu
