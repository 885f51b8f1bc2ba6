#include "cpu/contention.hpp"

#include <algorithm>
#include <ctime>

namespace ream::cpu {
namespace {

using namespace std::chrono_literals;

Clock::duration thread_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

// The thread's own clock takes a system call, so short stretches of work share a reading.
struct Reading {
  Clock::time_point when;
  Clock::duration thread_time{};
};

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): it is initialised as a constant.
constinit thread_local Reading latest;

}  // namespace

WorkTimer::WorkTimer() {
  constexpr auto kFresh = 50us;
  if (start_ - latest.when > kFresh) latest = {start_, thread_time()};
}

Clock::duration WorkTimer::elapsed() const {
  constexpr auto kShortestTimeSlice = 500us;
  const Clock::duration passed = Clock::now() - start_;
  return passed < kShortestTimeSlice ? passed : thread_time() - latest.thread_time;
}

void TeamAccount::enter(int threads, Clock::duration work, Clock::time_point start,
                        Clock::time_point end) {
  // Savings cover a stray interruption, and run out soon after the cores are taken.
  constexpr Clock::duration kMostSavings = 10ms;
  // A process that was stopped for an hour must not rest for days.
  constexpr Clock::duration kLargestLoss = 50ms;
  // A try disturbs every core's process, so larger teams must try less often.
  constexpr int kPenaltyPerThread = 16;
  if (threads > largest_team_) {
    // Its time went to starting threads.
    largest_team_ = threads;
    return;
  }
  balance_ = std::min(balance_ + work - (end - start), kMostSavings);
  if (balance_ == kMostSavings) penalty_ = kFirstPenalty;
  if (balance_ >= 0s) return;
  end_of_rest_ = end + penalty_ * std::min(kAllowance - balance_, kLargestLoss);
  penalty_ = std::min(2 * penalty_, kPenaltyPerThread * threads);
  balance_ = kAllowance;
}

}  // namespace ream::cpu
