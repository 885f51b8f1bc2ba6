// The solve with one right-hand side and the inverse, of matrices that have a border. Their
// elimination works in the tile, so it can neither take a right-hand side along nor leave the tile
// as it was.
#pragma once

#include "cuda/kernels/lu.cuh"
#include "cuda/kernels/steps/strip_inversion.cuh"
#include "cuda/kernels/substitute_vector.cuh"

namespace ream::kernel {

template <class Plan>
void bordered_solve(const SolverArguments& arguments) {
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  typename Plan::B().load(arguments.members, arguments.b, range);  // This fills the tile of x.
  typename Plan::A().load(arguments.members, arguments.a, range);
  finish_copies();
  for_each_member<Plan>(arguments.members, range, [&](const auto& group, int member, bool active) {
    factor_member<Plan>(arguments, group, member, active);
    solve_vector_of<Plan>(arguments, range, group, member, active);
  });
  __syncthreads();
  typename Plan::X().store(arguments.members, arguments.x, range);
}

template <class Plan>
void bordered_inverse(const SolverArguments& arguments) {
  using A = typename Plan::A;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  A().load(arguments.members, arguments.a, range);
  finish_copies();
  for_each_member<Plan>(arguments.members, range, [&](const auto& group, int member, bool active) {
    const auto matrix = A().member(member);
    const int info = factor_member<Plan>(arguments, group, member, active);
    if (active && group.lane() == 0) {
      report_info<Plan::kNestedInfo>(arguments, range.first + member, info);
    }
    StripInversion<typename A::View, Plan::kLanes>(group, active && info == 0, matrix).run();
#pragma unroll 1
    for (int i = group.lane(); active && i < A::kRows; i += Plan::kLanes) {
      if (info == 0) {
        apply_pivots<true>(typename Plan::Pivots().member(member).data, arguments.index_base,
                           transposed(matrix).column(i));
      } else {
        take_back(arguments, range.first + member, i, matrix.column(i));
      }
    }
  });
  __syncthreads();
  typename Plan::X().store(arguments.members, arguments.x, range);
}

}  // namespace ream::kernel
