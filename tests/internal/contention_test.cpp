// When a caller's teams rest. The times here are made up, so nothing is measured.
#include "cpu/contention.hpp"

#include <gtest/gtest.h>

namespace ream::cpu {
namespace {

using namespace std::chrono_literals;

constexpr int kThreads = 4;

bool never(int /*threads*/) {
  return false;
}

bool always(int /*threads*/) {
  return true;
}

// Makes calls that take one thread 100 microseconds each.
struct Caller {
  // Returns the time of so many calls, over one thread's time for them.
  double slowdown(int calls, Clock::duration on_team) {
    const Clock::time_point first = now;
    for (int call = 0; call < calls; ++call) {
      const bool rests = account.rests(kThreads, now, are_taken);
      if (!rests) account.enter(kThreads, kWork, now, now + on_team);
      now += rests ? kWork : on_team;
    }
    return std::chrono::duration<double>(now - first) / (calls * kWork);
  }

  static constexpr Clock::duration kWork = 100us;
  bool (*are_taken)(int) = never;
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

TEST(Contention, TeamsHardlyTryWhileTheSystemHasNoIdleCores) {
  Caller caller;
  caller.are_taken = always;
  caller.slowdown(2, 4ms);
  EXPECT_DOUBLE_EQ(caller.slowdown(1500, 4ms), 1);
  EXPECT_LT(caller.slowdown(20'000, 4ms), 1.01);
  caller.are_taken = never;
  caller.slowdown(3000, 25us);
  EXPECT_DOUBLE_EQ(caller.slowdown(1000, 25us), 0.25);
}

TEST(Contention, TeamsComeBackEvenIfTheSystemAlwaysLooksBusy) {
  Caller caller;
  caller.are_taken = always;
  caller.slowdown(20'000, 4ms);
  caller.slowdown(13'000, 25us);
  EXPECT_DOUBLE_EQ(caller.slowdown(1000, 25us), 0.25);
}

TEST(Contention, NoMachineHasIdleCoresForAHugeTeam) {
  EXPECT_TRUE(are_cores_taken(1 << 20));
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
  EXPECT_TRUE(caller.account.rests(kThreads, caller.now, never));
  EXPECT_FALSE(caller.account.rests(kThreads + 1, caller.now, never));
  EXPECT_FALSE(caller.account.rests(kThreads, caller.now + 1s, never));
}

}  // namespace
}  // namespace ream::cpu
