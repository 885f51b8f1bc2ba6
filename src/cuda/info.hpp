#pragma once

#include "core/activity.hpp"
#include "cuda/staging.hpp"

namespace ream::cuda {

// Calls body(session, problem, span) over the batch, with problem.info somewhere that kernels can
// write. Info on the host comes through a staging buffer, so its cost in device memory is fixed.
template <class Problem, class Body>
Outcome run_with_info(Problem problem, const Target& target, const Body& body) {
  constexpr const char* kReason = "info is on the host";
  Session session(target);
  const Batch& batch = problem.batch;
  const Matrices info = problem.info;
  const Span all{0, batch.count};
  const bool on_host = target.result == Memory::kPageable || target.result == Memory::kPinned;
  if (on_host && !session.is_queued()) {
    std::byte* const staging = session.workspace().device_staging();
    for_each_chunk(all, Workspace::kStagingBytes / size_of(info.type), [&](Span span) {
      problem.info = packed_at(staging, batch, span.first, info);
      body(session, problem, span);
      download(session, batch, span, staging, info, kReason);
    });
  } else {
    if (on_host) {
      problem.info.data = mapped_address(info.data);
      note_copy(target.device, kHost, batch.count * size_of(info.type), kReason);
    }
    body(session, problem, all);
  }
  return session.finish();
}

// A call that has an info array latches nothing.
template <class Problem>
kernel::Latch latch_unless_info(Session& session, const Problem& problem) {
  return problem.info.data != nullptr ? kernel::Latch{} : session.arm_latch(problem.site);
}

}  // namespace ream::cuda
