#pragma once

#include "core/activity.hpp"
#include "cuda/staging.hpp"

namespace ream::cuda {

// Calls body(session, problem, span) over the batch, with the problem's scalar for each member
// somewhere that kernels can write. One on the host comes through a staging buffer, so its cost in
// device memory is fixed. Under a mask it goes there first, so that the members which are passed
// over keep theirs. `reason` is for the trace of these copies.
template <class Problem, class Body>
Outcome run_with_result(Problem problem, Matrices Problem::* field, const char* reason,
                        const Target& target, const Body& body) {
  Session session(target);
  const Batch& batch = problem.batch;
  const Matrices result = problem.*field;
  const Span all{0, batch.count};
  const bool on_host = target.result == Memory::kPageable || target.result == Memory::kPinned;
  if (on_host && !session.is_queued()) {
    std::byte* const staging = session.workspace().device_staging();
    for_each_chunk(all, Workspace::kStagingBytes / size_of(result.type), [&](Span span) {
      problem.*field = packed_at(staging, batch, span.first, result);
      if (batch.mask != nullptr) upload(session, batch, span, result, staging, reason);
      body(session, problem, span);
      download(session, batch, span, staging, result, reason);
    });
  } else {
    if (on_host) {
      (problem.*field).data = mapped_address(result.data);
      note_copy(target.device, kHost, batch.count * size_of(result.type), reason);
    }
    body(session, problem, all);
  }
  return session.finish();
}

}  // namespace ream::cuda
