#pragma once

#include "cuda/runtime/session.hpp"
#include "cuda/tuning/mid_plan.hpp"
#include "cuda/tuning/solver_plan.hpp"

namespace ream::cuda {

// Ream's kernel for an LU or a solve, or null if the problem is the vendor's.
template <class Problem>
const Kernel* solver_kernel(const Session& session, const Problem& problem) {
  Context& context = session.context();
  if (problem.is_small()) return &context.kernels.get(shape_of(problem), plan_solver);
  if (!is_mid_size(problem.a, context.architecture)) return nullptr;
  return &context.kernels.get(mid_shape_of(problem), plan_mid);
}

}  // namespace ream::cuda
