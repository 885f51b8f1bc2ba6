// Cholesky's factorisation and its solves in one pass, for a block's members.
#pragma once

#include "cuda/kernels/steps/cholesky.cuh"
#include "cuda/kernels/substitute_vector.cuh"

namespace ream::kernel {

// Where the factorisation fails, it leaves a zero on the diagonal. The solve then reports that
// column, and treats the member as it does a singular one.
template <int Panel, int Lanes, class A>
__forceinline__ void factor_or_mark(const LaneGroup<Lanes>& group, A matrix, bool active) {
  const int info = factor_cholesky<Panel>(group, matrix, active && !group.is_spare());
  __syncwarp();
  if (info != 0 && active && group.lane() == 0) matrix(info - 1, info - 1) = {};
  __syncwarp();
}

template <class Plan>
void definite_solve(const SolverArguments& arguments) {
  const typename Plan::A a;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  a.load(arguments.members, arguments.a, range);
  finish_copies();
  for_each_member<Plan>(arguments.members, a.distinct(range),
                        [&](const auto& group, int member, bool active) {
                          factor_or_mark<Plan::kPanel>(group, a.member(member), active);
                        });
  solve_with_own_factors<Plan>(arguments);
}

template <class Plan>
void definite_solve_vector(const SolverArguments& arguments) {
  const typename Plan::A a;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  typename Plan::B().load(arguments.members, arguments.b, range);  // This fills the tile of x.
  a.load(arguments.members, arguments.a, range);
  finish_copies();
  for_each_member<Plan>(arguments.members, range, [&](const auto& group, int member, bool active) {
    factor_or_mark<Plan::kPanel>(group, a.member(member), active);
    solve_vector_of<Plan>(arguments, range, group, member, active);
  });
  __syncthreads();
  typename Plan::X().store(arguments.members, arguments.x, range);
}

}  // namespace ream::kernel
