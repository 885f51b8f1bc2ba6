// When a caller's teams rest. The times here are made up, so nothing is measured.
#include "cpu/contention.hpp"

#include <gtest/gtest.h>

namespace ream::cpu {
namespace {

using namespace std::chrono_literals;

constexpr int kThreads = 4;

// Makes calls that take one thread 100 microseconds each.
struct Caller {
  // Returns the time of so many calls, over one thread's time for them.
  double slowdown(int calls, Clock::duration on_team) {
    const Clock::time_point first = now;
    for (int call = 0; call < calls; ++call) {
      const bool rests = account.rests(kThreads, now);
      if (!rests) account.enter(kThreads, kWork, now, now + on_team);
      now += rests ? kWork : on_team;
    }
    return std::chrono::duration<double>(now - first) / (calls * kWork);
  }

  static constexpr Clock::duration kWork = 100us;
  TeamAccount account;
  Clock::time_point now;
};

TEST(Contention, TeamsThatWaitForCoresCostLittle) {
  for (const Clock::duration on_team : {150us, 4000us, 30'000us}) {
    Caller caller;
    caller.slowdown(1000, 25us);
    EXPECT_LT(caller.slowdown(20'000, on_team), 1.1);
  }
}

TEST(Contention, TeamsComeBackWhenTheCoresDo) {
  Caller caller;
  caller.slowdown(20'000, 4ms);
  caller.slowdown(3000, 25us);
  EXPECT_DOUBLE_EQ(caller.slowdown(1000, 25us), 0.25);
}

TEST(Contention, AStrayInterruptionStartsNoRest) {
  Caller caller;
  for (int round = 0; round < 5; ++round) {
    EXPECT_DOUBLE_EQ(caller.slowdown(1000, 25us), 0.25);
    caller.slowdown(1, 5ms);
  }
}

TEST(Contention, ARestIsShortAfterAStopAndSparesALargerTeam) {
  Caller caller;
  caller.slowdown(2, 1h);
  EXPECT_TRUE(caller.account.rests(kThreads, caller.now));
  EXPECT_FALSE(caller.account.rests(kThreads + 1, caller.now));
  EXPECT_FALSE(caller.account.rests(kThreads, caller.now + 1s));
}

}  // namespace
}  // namespace ream::cpu
