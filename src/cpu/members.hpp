// Picks out the members of a batch one at a time, and reports on them.
#pragma once

#include "core/problems.hpp"
#include "core/trace/record.hpp"
#include "cpu/threads.hpp"

namespace ream::cpu {

inline bool is_active(const Batch& batch, std::int64_t member) {
  return batch.mask == nullptr ||
         *reinterpret_cast<const std::int32_t*>(batch.mask->member(batch, member)) != 0;
}

// Says whether any member in [first, last) is active.
bool has_active(const Batch& batch, std::int64_t first, std::int64_t last);

// A pointer array is often made from an array. If a batch object's members, which must be alike,
// are evenly spaced, this returns them as that array. Other matrices come back as they are.
Matrices as_array(Matrices matrices);

// Returns one member as the matrices of a batch of one.
Matrices only_member(const Batch& batch, const Matrices& matrices, std::int64_t member);

// Calls body(member) for each active member, on several threads. It works on a batch of one.
template <class Body>
Outcome run_one_by_one(const Batch& batch, double work, const Body& body) {
  const auto each = [&](std::int64_t first, std::int64_t last) {
    // The trace has the whole call, and would otherwise get a line for each member.
    const trace::InPart in_part;
    Outcome outcome;
    for (std::int64_t member = first; member < last; ++member) {
      const Outcome fault = is_active(batch, member) ? body(member) : Outcome{};
      if (fault && !outcome) outcome = Fault{fault->site, member, fault->value};
    }
    return outcome;
  };
  return run_split(batch.count, work, RangeTask(each));
}

// Writes a member's info, or keeps the first member that failed if the caller gave no info.
template <class Problem>
void report_info(const Problem& problem, std::int64_t member, int info, Outcome& outcome) {
  if (problem.info.data != nullptr) {
    *reinterpret_cast<std::int32_t*>(problem.info.member(problem.batch, member)) = info;
  } else if (info != 0 && !outcome) {
    outcome = Fault{problem.site, member, info};
  }
}

// Gives all of a chunk's members an info of 0.
void clear_info(const Matrices& info, std::int64_t count);

inline std::int32_t& pivot_at(std::byte* first, const Matrices& ipiv, int step) {
  return *reinterpret_cast<std::int32_t*>(first + step * ipiv.row_stride);
}

}  // namespace ream::cpu
