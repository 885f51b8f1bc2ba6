#include "cpu/contention.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <ctime>
#include <string_view>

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

// The file's fourth field counts the threads that run or wait for a core, the caller among them.
bool are_cores_taken(int threads) {
  static const long kCpus = sysconf(_SC_NPROCESSORS_ONLN);
  const int file = open("/proc/loadavg", O_RDONLY | O_CLOEXEC);
  if (file < 0) return false;
  std::array<char, 128> text{};
  const ssize_t length = read(file, text.data(), text.size() - 1);
  close(file);
  std::string_view rest(text.data(), std::max<ssize_t>(length, 0));
  rest = rest.substr(0, rest.find('/'));
  int running = 0;
  std::from_chars(rest.data() + (rest.rfind(' ') + 1), rest.data() + rest.size(), running);
  return running - 1 + threads > kCpus;
}

bool TeamAccount::rests(int threads, Clock::time_point now, bool (*are_taken)(int)) {
  // A look takes some microseconds.
  constexpr Clock::duration kBetweenLooks = 2ms;
  if (threads > largest_team_) return false;
  if (now >= end_of_rest_ && now < end_of_watch_) {
    are_taken(threads) ? end_of_rest_ = now + kBetweenLooks : end_of_watch_ = now;
  }
  return now < end_of_rest_;
}

void TeamAccount::enter(int threads, Clock::duration work, Clock::time_point start,
                        Clock::time_point end) {
  // Savings cover a stray interruption, and run out soon after the cores are taken.
  constexpr Clock::duration kMostSavings = 10ms;
  // A process that was stopped for an hour must not rest for days.
  constexpr Clock::duration kLargestLoss = 50ms;
  // A try disturbs every core's process, so larger teams must try less often.
  constexpr int kPenaltyPerThread = 16;
  // A watch is so many times as long as its rest, up to a limit.
  constexpr int kWatchPerRest = 16;
  constexpr Clock::duration kLongestWatch = 1s;
  if (threads > largest_team_) {
    // Its time went to starting threads.
    largest_team_ = threads;
    return;
  }
  balance_ = std::min(balance_ + work - (end - start), kMostSavings);
  if (balance_ == kMostSavings) penalty_ = kFirstPenalty;
  if (balance_ >= 0s) return;
  end_of_rest_ = end + penalty_ * std::min(kAllowance - balance_, kLargestLoss);
  end_of_watch_ = end_of_rest_ + std::min(kWatchPerRest * (end_of_rest_ - end), kLongestWatch);
  penalty_ = std::min(2 * penalty_, kPenaltyPerThread * threads);
  balance_ = kAllowance;
}

}  // namespace ream::cpu
