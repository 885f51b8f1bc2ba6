// Factor and solve for several right-hand sides, or for members that share a matrix, with the
// factors kept in shared memory.
#pragma once

#include "cuda/kernels/lu.cuh"
#include "cuda/kernels/substitute.cuh"

namespace ream::kernel {

template <class Plan>
void solve(const SolverArguments& arguments) {
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  typename Plan::A().load(arguments.members, arguments.a, range);
  finish_copies();
  factor_tile<Plan>(arguments, Plan::A::distinct(range), false);
  solve_with_own_factors<Plan>(arguments);
}

}  // namespace ream::kernel
