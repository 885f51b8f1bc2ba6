// Reads REAM_TRACE, and sends each call where that says. Nothing that goes wrong here fails a call.
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <filesystem>

#include "core/process.hpp"
#include "core/trace/lines.hpp"
#include "core/trace/timeline.hpp"

namespace ream::trace {
namespace {

constexpr std::string_view kSuffix = ".json";

// Returns the rank that the launcher of Open MPI, MPICH or Slurm has set, or "" without a launcher.
std::string rank_from_launcher() {
  for (const char* name : {"OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "SLURM_PROCID"}) {
    const std::string_view rank = environment(name);
    if (!rank.empty() && rank.find_first_not_of("0123456789") == std::string_view::npos) {
      return std::string(rank);
    }
  }
  return {};
}

void say(const std::string& text) {
  std::fputs(text.c_str(), stderr);
}

class Tracer {
 public:
  // Without a stem, the trace is lines on standard error.
  void configure(std::string stem) {
    stem_ = std::move(stem);
    rank_ = rank_from_launcher();
    prefix_ = rank_.empty() ? "ream: " : concat("ream[rank ", rank_, "]: ");
    pthread_atfork([] { immortal<Tracer>().mutex_.lock(); },
                   [] { immortal<Tracer>().mutex_.unlock(); },
                   [] { immortal<Tracer>().start_as_child(); });
  }

  std::int64_t next_number() { return ++calls_; }

  void hold(const Record& record) {
    const std::scoped_lock lock(mutex_);
    held_[record.number] = &record;
  }

  void release(const Record& record) {
    const std::scoped_lock lock(mutex_);
    if (held_.erase(record.number) != 0) write(record);
  }

  void finish() {
    // A signal handler may call exit on a thread that is in the middle of writing.
    const std::unique_lock lock(mutex_, std::chrono::seconds(1));
    if (!lock) return;
    for (const auto& [number, record] : std::exchange(held_, {})) write(*record);
    if (summary_.routines.empty()) return;
    say(lines_of(summary_, prefix_));
    with_timeline([&](Timeline& timeline) {
      timeline.finish();
      say(concat(prefix_, "the timeline is in ", timeline.path(), '\n'));
    });
    closed_ = true;
  }

 private:
  void start_as_child() {
    prefix_ = concat("ream[process ", getpid(), "]: ");
    held_.clear();
    summary_ = {};
    timeline_.reset();
    mutex_.unlock();
  }

  void write(const Record& record) {
    summary_.add(record);
    if (stem_.empty()) say(lines_of(record, prefix_));
    with_timeline([&](Timeline& timeline) { timeline.add(record); });
  }

  template <class Body>
  void with_timeline(const Body& body) {
    if (stem_.empty() || closed_) return;
    try {
      body(timeline_ ? *timeline_ : timeline_.emplace(stem_, rank_));
    } catch (const Failure& failure) {
      say(concat(prefix_, "warning: REAM_TRACE: ", failure.what(), "; the timeline ends here\n"));
      closed_ = true;
    }
  }

  std::string stem_, rank_, prefix_;
  std::atomic<std::int64_t> calls_{0};
  std::timed_mutex mutex_;
  std::map<std::int64_t, const Record*> held_;  // These calls have returned, but are not written.
  Summary summary_;
  std::optional<Timeline> timeline_;
  bool closed_ = false;
};

[[gnu::constructor]] void read_setting() {
  quietly([] {
    const std::string_view setting = environment("REAM_TRACE");
    if (setting.empty() || setting == "0") return;
    if (setting == "1") {
      immortal<Tracer>().configure({});
    } else if (setting.ends_with(kSuffix) && setting != kSuffix) {
      // The path is made absolute, since the program may change its folder before its first call.
      const std::filesystem::path stem = setting.substr(0, setting.size() - kSuffix.size());
      immortal<Tracer>().configure(std::filesystem::absolute(stem));
    } else {
      say(concat("ream: warning: REAM_TRACE is \"", setting,
                 "\", but must be 0, 1 or a file name that ends in .json; there is no trace\n"));
      return;
    }
    is_on = true;
  });
}

[[gnu::destructor]] void finish_at_exit() {
  if (is_on) quietly([] { immortal<Tracer>().finish(); });
}

void write_and_delete(Record* record) {
  const std::unique_ptr<Record> owner(record);
  quietly([&] { immortal<Tracer>().release(*record); });
}

}  // namespace

std::shared_ptr<Record> begin_call(const char* routine) {
  std::shared_ptr<Record> record(new Record(), write_and_delete);
  record->number = immortal<Tracer>().next_number();
  record->routine = routine;
  record->thread = gettid();
  return record;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): this may be the last owner.
void end_call(std::shared_ptr<Record> record) {
  immortal<Tracer>().hold(*record);
}

}  // namespace ream::trace
