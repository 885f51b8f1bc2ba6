// A workload's linear systems in the workspace: their calls, and the check of their solutions.
#pragma once

#include <algorithm>

#include "contender.hpp"
#include "device_timer.hpp"
#include "workloads.hpp"

namespace ream::bench {

// The most that any of the operands takes.
inline int64_t array_bytes(Type type, const Systems& work) {
  return work.batch * work.n * std::max(work.n, work.solves) * element_bytes(type);
}

class SystemJob {
 public:
  // A peer gets packed matrices whatever the workload's layout, since none takes another.
  SystemJob(Type type, const Systems& work, Role role, Device& device, Workspace& workspace);

  // Whether these two can do the work between them. With no separate solves, they must be one.
  bool suits(const Contender& factorer, const Contender& solver) const;

  // The members of a whole call.
  int64_t count() const;

  // Summed over the calls.
  int64_t floor_bytes() const;

  void reset() const;
  void start(Contender& factorer, Contender& solver, int64_t piece) const;

  // A sample of the solutions, and of the right-hand sides of inactive members.
  void check() const;

 private:
  int64_t rounds() const { return std::max(work_.solves, 1); }
  int64_t round_bytes() const { return problem_.batch * problem_.vector_bytes(); }
  void check_solution(int64_t round, int64_t position) const;
  void check_untouched(int64_t member) const;

  Systems work_;
  Role role_;
  Device& device_;
  Workspace& workspace_;
  Problem problem_;
  Activity active_;  // empty without a mask
  std::vector<int64_t> inactive_;
};

}  // namespace ream::bench
