// Cholesky factors of a block's members.
#pragma once

#include "cuda/kernels/steps/cholesky.cuh"
#include "cuda/kernels/tile.cuh"

namespace ream::kernel {

template <class Plan>
void cholesky(const SolverArguments& arguments) {
  const typename Plan::A a;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  a.load(arguments.members, arguments.a, range);
  finish_copies();
  for_each_member<Plan>(arguments.members, range, [&](const auto& group, int member, bool active) {
    const int info =
        factor_cholesky<Plan::kPanel>(group, a.member(member), active && !group.is_spare());
    if (active && group.lane() == 0) {
      report_info<Plan::kNestedInfo>(arguments, range.first + member, info);
    }
  });
  __syncthreads();
  typename Plan::Lower().store(arguments.members, arguments.a, range);
}

}  // namespace ream::kernel
