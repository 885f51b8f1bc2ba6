// Runs a problem on the first of its operation's paths that accepts it, or only prepares that path.
#pragma once

#include "core/paths.hpp"
#include "cuda/staging.hpp"
#include "cuda/warmup.hpp"

namespace ream::cuda {

template <class Problem>
struct Path {
  const char* name;
  bool (*accepts)(const Problem&, Architecture);
  void (*prepare)(const Problem&, Warmup&);  // names every kernel that `run` may launch
  void (*run)(Session&, const Problem&, Span);
};

// Runs a path with the problem's scalar for each member, which is on the host, somewhere that
// kernels can write. Without a queue it comes through a staging buffer, so its cost in device
// memory is fixed. Under a mask it goes there first, so that the members which are passed over keep
// theirs. `reason` is for the trace of these copies.
template <class Problem>
void run_with_host_result(Session& session, const Path<Problem>& path, Problem problem, auto field,
                          const char* reason) {
  const Batch& batch = problem.batch;
  const Matrices result = problem.*field;
  const Span all{0, batch.count};
  if (session.is_queued()) {
    (problem.*field).data = mapped_address(result.data);
    note_copy(session.context().device, kHost, batch.count * size_of(result.type), reason);
    path.run(session, problem, all);
    return;
  }
  std::byte* const staging = session.workspace().device_staging();
  for_each_chunk(all, Workspace::kStagingBytes / size_of(result.type), [&](Span span) {
    problem.*field = packed_at(staging, batch, span.first, result);
    if (batch.mask != nullptr) upload(session, batch, span, result, staging, reason);
    path.run(session, problem, span);
    download(session, batch, span, staging, result, reason);
  });
}

template <class Problem, std::size_t kCount>
Outcome run_paths(const std::array<Path<Problem>, kCount>& paths, const Problem& problem,
                  const Target& target) {
  if (target.warmup != nullptr) {
    choose_path(paths, problem, target.warmup->architecture()).prepare(problem, *target.warmup);
    return {};
  }
  Session session(target);
  const Path<Problem>& path = choose_path(paths, problem, session.context().architecture);
  if (target.result != Memory::kPageable && target.result != Memory::kPinned) {
    path.run(session, problem, {0, problem.batch.count});
  } else if constexpr (requires { problem.info; }) {
    run_with_host_result(session, path, problem, &Problem::info, "info is on the host");
  } else if constexpr (requires { problem.result; }) {
    run_with_host_result(session, path, problem, &Problem::result, "r is on the host");
  } else {
    fail(REAM_ERROR_INTERNAL, "this result cannot be on the host");
  }
  return session.finish();
}

}  // namespace ream::cuda
