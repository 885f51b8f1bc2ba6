#pragma once

#include "cuda/result.hpp"

namespace ream::cuda {

template <class Problem, class Body>
Outcome run_with_info(const Problem& problem, const Target& target, const Body& body) {
  return run_with_result(problem, &Problem::info, "info is on the host", target, body);
}

// A call that has an info array latches nothing.
template <class Problem>
kernel::Latch latch_unless_info(Session& session, const Problem& problem) {
  return problem.info.data != nullptr ? kernel::Latch{} : session.arm_latch(problem.site);
}

}  // namespace ream::cuda
