#include "cpu_timer.hpp"

#include <algorithm>

#include "cpu_threads.hpp"
#include "median.hpp"
#include "streaming_floor.hpp"

namespace ream::bench {
namespace {

// Out of cache, in bytes of operands a thread: a timed call, and a call that gauges a peer's speed.
constexpr int64_t kPartBytes = 32 * kMegabyte;
constexpr int64_t kProbeBytes = kMegabyte / 4;
constexpr double kPeerCallMs = 10;

// Keeps each part on the alignment of the whole array.
constexpr int64_t kMemberMultiple = 16;

// In cache, a repeat goes on for this long, its refills included.
constexpr double kPassesMs = 4;
constexpr size_t kLeastPasses = 5;

double milliseconds_for(const Entrant& entrant, const Call& call) {
  return milliseconds_of([&] {
    entrant.role == Role::kFloor ? stream_operands(call) : entrant.contender->start(call);
  });
}

int64_t rounded_count(const Problem& problem, int64_t members) {
  return std::min(problem.batch, (members / kMemberMultiple + 1) * kMemberMultiple);
}

int64_t count_for(const Problem& problem, int64_t thread_bytes) {
  return rounded_count(problem, thread_count() * thread_bytes / problem.member_bytes());
}

}  // namespace

bool CpuTimer::in_cache() const {
  return problem_.layout == Case::kCached || problem_.layout == Case::kSingle;
}

// The closing stream leaves a small working set in the cache of the threads that will use it. In a
// large one, which is then used from its start, it puts the whole set between two uses of a member.
void CpuTimer::refill() {
  if (in_cache()) workspace_.draw_other_matrices(problem_);
  if (problem_.op == Op::kLuSolve && (in_cache() || !factored_)) {
    const Problem factoring = problem_.with(Op::kLu);
    workspace_.reset(factoring);
    factorer_.start({factoring, workspace_.operands()});
    if (!factored_) workspace_.check(factoring);
    factored_ = true;
  }
  workspace_.reset(problem_);
  stream_whole_operands({problem_, workspace_.operands()});
  unused_ = problem_.batch;
}

Call CpuTimer::take(int64_t count) {
  if (count > unused_) refill();
  const int64_t first = problem_.batch - unused_;
  unused_ -= count;
  return {problem_, workspace_.operands(), first, count};
}

void CpuTimer::warm_up(Entrant& entrant) {
  const bool whole = in_cache() || problem_.layout == Case::kBatchFirst;
  const int64_t probe = whole ? problem_.batch : count_for(problem_, kProbeBytes);
  entrant.count = whole ? problem_.batch : count_for(problem_, kPartBytes);
  if (entrant.role == Role::kFloor) return;
  milliseconds_for(entrant, take(probe));
  if (whole || entrant.role != Role::kPeer) return;
  const double member_ms = milliseconds_for(entrant, take(probe)) / static_cast<double>(probe);
  const double affordable = std::clamp(kPeerCallMs / member_ms, static_cast<double>(probe),
                                       static_cast<double>(entrant.count));
  entrant.count =
      std::min(entrant.count, rounded_count(problem_, static_cast<int64_t>(affordable)));
}

double CpuTimer::time_passes(const Entrant& entrant) {
  std::vector<double> times;
  for (double spent = 0; spent < kPassesMs || times.size() < kLeastPasses;) {
    spent += milliseconds_of([&] {
      // gemm overwrites no input and takes no branch on the data.
      if (times.empty() || problem_.op != Op::kGemm) refill();
      times.push_back(milliseconds_for(entrant, {problem_, workspace_.operands()}));
    });
  }
  unused_ = 0;
  return median(times);
}

void CpuTimer::time(Entrant& entrant, bool check) {
  const Call call = in_cache() ? Call{problem_, workspace_.operands()} : take(entrant.count);
  const double ms = in_cache() ? time_passes(entrant) : milliseconds_for(entrant, call);
  entrant.member_ms.push_back(ms / static_cast<double>(call.count));
  if (check && entrant.role != Role::kFloor) workspace_.check(problem_, call.first, call.count);
}

}  // namespace ream::bench
