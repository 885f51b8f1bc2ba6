// LU of a block's members.
#pragma once

#include "cuda/kernels/bordered_elimination.cuh"
#include "cuda/kernels/steps/elimination.cuh"
#include "cuda/kernels/tile.cuh"

namespace ream::kernel {

template <class Plan, bool Augmented = false>
using EliminationOf =
    Elimination<typename Plan::A::View, Plan::kLanes, Plan::kBand, Augmented, Plan::kPivoting>;

// Turns a member of the tile of A into factors, fills its pivots, and returns LAPACK's info.
template <class Plan>
__forceinline__ int factor_member(const SolverArguments& arguments,
                                  const LaneGroup<Plan::kLanes>& group, int member, bool active) {
  using View = typename Plan::A::View;
  const View matrix = typename Plan::A().member(member);
  int* const pivots = typename Plan::Pivots().member(member).data;
  if constexpr (View::kRows > kLargestSmall) {
    return BorderedElimination<View, Plan::kLanes, Plan::kBand, Plan::kPivoting>(group, active,
                                                                                 matrix)
        .run(pivots, arguments.index_base);
  } else {
    EliminationOf<Plan> elimination(group, active, matrix);
    const int info = elimination.run(pivots, arguments.index_base);
    elimination.write_factors(matrix);
    return info;
  }
}

template <class Plan>
void factor_tile(const SolverArguments& arguments, BlockRange range, bool reports) {
  for_each_member<Plan>(arguments.members, range, [&](const auto& group, int member, bool active) {
    const int info = factor_member<Plan>(arguments, group, member, active);
    if (reports && active && group.lane() == 0) {
      report_info<Plan::kNestedInfo>(arguments, range.first + member, info);
    }
  });
}

template <class Plan>
void lu(const SolverArguments& arguments) {
  const typename Plan::A a;
  const typename Plan::Pivots pivots;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  a.load(arguments.members, arguments.a, range);
  finish_copies();
  factor_tile<Plan>(arguments, range, true);
  __syncthreads();
  a.store(arguments.members, arguments.a, range);
  pivots.store(arguments.members, arguments.ipiv, range);
}

}  // namespace ream::kernel
