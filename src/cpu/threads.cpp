#include "cpu/threads.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

#include "core/activity.hpp"
#include "core/float_mode.hpp"
#include "core/imports.hpp"
#include "core/partition.hpp"
#include "core/process.hpp"
#include "cpu/contention.hpp"
#include "cpu/openmp.hpp"
#include "cpu/pool.hpp"
#include "cpu/scratch_sizes.hpp"

namespace ream::cpu {
namespace {

// So many multiply-adds take some tens of microseconds, which pays for waking a thread.
constexpr double kWorkPerThread = 1e5;
// Loading, storing and looping over an item take as long as so many multiply-adds.
constexpr double kItemOverhead = 16;

// Linux has up to 8,192 CPUs, but memory keeps no more threads than this busy.
constexpr int kMostThreads = 1024;

thread_local bool is_in_team = false;

// Returns whether any size grew.
bool grow(ScratchSizes& sizes, const ScratchSizes& wanted) {
  bool grew = false;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    grew = grew || wanted[i] > sizes[i];
    sizes[i] = std::max(sizes[i], wanted[i]);
  }
  return grew;
}

// A call's items, in a share for each thread. A thread starts with its own, whose memory is nearest
// if the program splits its loops alike, and goes on to the parts that no other has claimed.
class Job {
 public:
  Job(std::int64_t count, double work, int threads, const RangeTask& task)
      : task_(task),
        count_(count),
        threads_(threads),
        parts_each_(parts_for(count / threads, work)) {}

  // Returns false if it left parts unclaimed because goes_on() said so.
  template <class Test>
  bool work(int thread, const Test& goes_on) {
    for (int i = 0; i < threads_; ++i) {
      const int share = (thread + i) % threads_;
      while (claimed_[share].load(std::memory_order_relaxed) < parts_each_) {
        if (!goes_on()) return false;
        const int part = claimed_[share]++;
        if (part < parts_each_) run_part(share * parts_each_ + part);
      }
    }
    return true;
  }

  void work_in_team(int thread) {
    const DefaultFloatMode mode;
    const trace::Working working(record_);
    const WorkTimer timer;
    work(thread, [] { return true; });
    ticks_ += timer.elapsed().count();
  }

  Clock::duration work_of_team() const { return Clock::duration(ticks_); }

  const ScratchSizes& scratch() const { return scratch_; }

  Outcome outcome() const {
    if (error_) std::rethrow_exception(error_);
    return first_;
  }

 private:
  // A part is long enough to hide a kernel's start and its last, unfilled vector.
  static int parts_for(std::int64_t items, double work) {
    constexpr double kWorkPerPart = 4e6;
    constexpr std::int64_t kMostParts = 8;
    const double parts = static_cast<double>(items) * work / kWorkPerPart;
    return static_cast<int>(
        std::clamp(parts, 1.0, static_cast<double>(std::min(items, kMostParts))));
  }

  void run_part(int part) {
    is_in_team = true;
    try {
      const BatchPart range = split_batch(count_, threads_ * parts_each_, part);
      take_scratch_sizes();
      const Outcome outcome = task_(range.first, range.first + range.count);
      const ScratchSizes scratch = take_scratch_sizes();
      if (outcome || scratch != ScratchSizes{}) {
        const std::scoped_lock lock(mutex_);
        if (outcome && (!first_ || outcome->member < first_->member)) first_ = outcome;
        grow(scratch_, scratch);
      }
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      error_ = std::current_exception();
    }
    is_in_team = false;
  }

  RangeTask task_;
  std::int64_t count_;
  int threads_;
  int parts_each_;
  trace::Record* record_ = trace::current();
  std::atomic<Clock::rep> ticks_;
  std::array<std::atomic<std::int16_t>, kMostThreads> claimed_;
  std::mutex mutex_;
  Outcome first_;
  ScratchSizes scratch_{};
  std::exception_ptr error_;
};

// The program's own OpenMP threads are bound as it wishes, and may still be spinning after its
// latest region, where a pool beside them would fight them for the cores.
template <class Body>
void run_on_team(int threads, const Body& body) {
  const Openmp* const openmp = callers_openmp();
  if (openmp == nullptr || openmp->parallel == nullptr) {
    const auto run = [](const void* data, int thread, int team) {
      (*static_cast<const Body*>(data))(thread, team);
    };
    return immortal<Pool>().run(threads, {run, &body});
  }
  auto region = [&] { body(openmp->thread_number(), openmp->team_size()); };
  openmp->parallel([](void* data) { (*static_cast<decltype(region)*>(data))(); }, &region, threads,
                   0);
}

// Any thread may get any part the next time, when a call must allocate nothing. So a call that
// takes more scratch than any before gives that much to the whole team, and this once waits for it.
void level_scratch(int threads, const ScratchSizes& wanted) {
  thread_local ScratchSizes levelled;
  thread_local int levelled_threads = 0;
  if (threads > levelled_threads) levelled = {};
  if (!grow(levelled, wanted)) return;
  levelled_threads = threads;
  const ScratchSizes sizes = levelled;
  std::array<std::atomic<bool>, kMostThreads> is_done;
  run_on_team(threads, [&, record = trace::current()](int thread, int team) {
    const trace::Working working(record);
    reserve_scratch(sizes);
    is_done[thread] = true;
    // Another caller had the pool, so the next call must try again.
    if (team == 1) levelled_threads = 0;
    for (int other = 1; thread == 0 && other < team; ++other) {
      while (!is_done[other]) std::this_thread::yield();
    }
  });
}

void note_threads(int threads) {
  note_kernel("CPU, ", threads, threads == 1 ? " thread" : " threads");
}

// A long call may outlast its team's rest, and then gets the team for the parts that are left.
[[gnu::noinline]] Outcome share_out(std::int64_t count, double work, int threads,
                                    const RangeTask& task) {
  thread_local TeamAccount account;
  Job job(count, work, threads, task);
  Clock::time_point start;
  const bool is_done = job.work(0, [&] { return account.rests(threads, start = Clock::now()); });
  note_threads(is_done ? 1 : threads);
  if (!is_done) {
    if (trace::Record* const record = trace::current()) record->threaded = true;
    run_on_team(threads, [&](int thread, int /*team*/) { job.work_in_team(thread); });
    account.enter(threads, job.work_of_team(), start, Clock::now());
  }
  level_scratch(threads, job.scratch());
  return job.outcome();
}

}  // namespace

int available_threads() {
  if (is_in_team || is_forked_child()) return 1;
  const Openmp* const openmp = callers_openmp();
  if (openmp == nullptr) return immortal<Pool>().size();
  return openmp->in_parallel() != 0 ? 1 : openmp->max_threads();
}

std::string owner_of_threads() {
  const Openmp* const openmp = callers_openmp();
  if (openmp == nullptr || openmp->parallel == nullptr) return "Ream's own";
  return concat("those of ", library_of(reinterpret_cast<void*>(openmp->parallel)));
}

int threads_for(std::int64_t count, double work) {
  if (count < 2) return 1;
  const auto items = static_cast<double>(count);
  const double worth = std::min(items, items * (work + kItemOverhead) / kWorkPerThread);
  if (worth < 2 || work >= kBlasThreadsFrom) return 1;
  const int most = std::min(available_threads(), kMostThreads);
  return static_cast<int>(std::min<double>(worth, most));
}

Outcome run_split(std::int64_t count, double work, const RangeTask& task) {
  const int threads = threads_for(count, work);
  if (threads > 1) return share_out(count, work, threads, task);
  note_threads(1);
  return task(0, count);
}

}  // namespace ream::cpu
