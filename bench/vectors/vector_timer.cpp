#include "vector_timer.hpp"

#include "contender.hpp"
#include "device_timer.hpp"
#include "median.hpp"
#include "streaming_floor.hpp"

namespace ream::bench {
namespace {

struct Entry {
  Role role;
  VectorContender* contender;
  Device::Action work;
  std::vector<double> times;
  std::string error;
};

std::vector<Entry> entries_for(const VectorTimer& timer, const VectorProblem& problem) {
  std::vector<Entry> entries{{Role::kReam, &timer.ream, {}, {}, {}}};
  for (const auto& peer : timer.peers) {
    if (peer->supports(problem)) entries.push_back({Role::kPeer, peer.get(), {}, {}, {}});
  }
  return entries;
}

Row row_of(const VectorProblem& problem, const std::vector<Entry>& entries, double floor_ms) {
  Row row = row_for(problem);
  row.floor_ms = floor_ms;
  for (const Entry& entry : entries) {
    const double ms = entry.error.empty() ? median(entry.times) : 0;
    if (entry.role == Role::kReam) {
      row.ms = ms;
      row.error = entry.error;
    } else if (entry.error.empty()) {
      row.add_peer(entry.contender->name(), ms);
    } else {
      row.peer_errors.try_emplace(entry.contender->name(), entry.error);
    }
  }
  return row;
}

}  // namespace

Row row_for(const VectorProblem& problem) {
  Row row(name(problem.op), name(problem.layout), problem.type, problem.n, problem.batch);
  row.entries = problem.entries;
  return row;
}

Row VectorTimer::against_copy(const VectorJob& job, double copy_bytes_per_ms) const {
  const VectorProblem& problem = job.problem();
  const auto reset = [&] { arrays.reset(problem); };
  std::vector<Entry> entries = entries_for(*this, problem);
  for_each_sound(entries, [&](Entry& entry) {
    const Device::Action work = entry.contender->prepare(job.call_on(arrays));
    entry.times = {median_time(device, entry.role, repeats, reset, work)};
    entry.contender->finish();
    job.check(arrays);
  });
  return row_of(problem, entries, static_cast<double>(problem.floor_bytes()) / copy_bytes_per_ms);
}

Row VectorTimer::in_turns(const VectorJob& job) const {
  const VectorCall call = job.call_on(arrays);
  const auto time = [&](const Device::Action& work) {
    arrays.reset(call.problem);
    return milliseconds_of(work);
  };
  std::vector<Entry> entries = entries_for(*this, call.problem);
  for_each_sound(entries, [&](Entry& entry) {
    entry.work = entry.contender->prepare(call);
    time(entry.work);
  });
  std::vector<double> floor_times;
  for (int repeat = 1; repeat <= repeats; ++repeat) {
    floor_times.push_back(time([&] { stream_operands(call); }));
    for_each_sound(entries, [&](Entry& entry) {
      entry.times.push_back(time(entry.work));
      if (repeat == repeats) job.check(arrays);
    });
  }
  return row_of(call.problem, entries, median(floor_times));
}

}  // namespace ream::bench
