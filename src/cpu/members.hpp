// Masks and batch objects, which the kernels do not know: they get runs of active members, or one
// listed member at a time.
#pragma once

#include "core/problems.hpp"
#include "core/trace/record.hpp"
#include "cpu/threads.hpp"

namespace ream::cpu {

inline bool is_active(const Batch& batch, std::int64_t member) {
  return batch.mask == nullptr ||
         *reinterpret_cast<const std::int32_t*>(batch.mask->member(batch, member)) != 0;
}

// Like run_kernel, for a body that gets only active members.
template <class Body>
Outcome run_active(const Batch& batch, double work, const Body& body) {
  if (batch.mask == nullptr) return run_kernel(batch.count, work, body);
  return run_kernel(batch.count, work, [&](std::int64_t first, std::int64_t last) {
    Outcome outcome;
    for (std::int64_t end = first; first < last; first = ++end) {
      while (end < last && is_active(batch, end)) ++end;
      const Outcome fault = end > first ? body(first, end) : Outcome{};
      if (!outcome) outcome = fault;
    }
    return outcome;
  });
}

// One member, as the matrices of a batch of one.
Matrices only_member(const Batch& batch, const Matrices& matrices, std::int64_t member);

// Calls body(member) for each active member, on several threads. It works on a batch of one.
template <class Body>
Outcome run_one_by_one(const Batch& batch, double work, const Body& body) {
  const auto each = [&](std::int64_t first, std::int64_t last) {
    // The trace has the whole call, and would otherwise get a line for each member.
    const trace::Working untraced(nullptr);
    Outcome outcome;
    for (std::int64_t member = first; member < last; ++member) {
      const Outcome fault = is_active(batch, member) ? body(member) : Outcome{};
      if (fault && !outcome) outcome = Fault{fault->site, member, fault->value};
    }
    return outcome;
  };
  return run_split(batch.count, work, RangeTask(each, RangeTask::AsItIs{}));
}

// Of problems with a batch object.
Outcome gemm_one_by_one(const GemmProblem& problem);
Outcome lu_one_by_one(const LuProblem& problem);
Outcome lu_solve_one_by_one(const LuSolveProblem& problem);
Outcome solve_one_by_one(const SolveProblem& problem);

}  // namespace ream::cpu
