// Factor and solve for one right-hand side. It rides through the elimination as an extra column,
// and the lane group that factored the matrix then shares the back substitution.
#pragma once

#include "cuda/kernels/lu.cuh"
#include "cuda/kernels/right_hand_sides.cuh"
#include "cuda/kernels/steps/group_substitution.cuh"
#include "cuda/kernels/steps/panel_elimination.cuh"

namespace ream::kernel {

// Leaves U in a, and returns LAPACK's info. Only if that is 0 does x change.
template <class Plan, int Lanes, class A, class X>
__forceinline__ int eliminate_with_rhs(const LaneGroup<Lanes>& group, bool active, A a, X x) {
  if constexpr (Plan::kPanel > 0) {
    static_assert(X::kRowStep == 1);
    constexpr int kSlots = ceil_div(A::kRows, Lanes);
    const auto row = [&](int slot) { return slot * Lanes + group.lane(); };
    typename A::T input[kSlots];
#pragma unroll
    for (int r = 0; r < kSlots; ++r) input[r] = x[min(row(r), A::kRows - 1)];
    const int info =
        PanelElimination<A, Lanes, Plan::kPanel, typename A::T>(group, active, a, x.data).run();
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (info != 0 && active && row(r) < A::kRows) x[row(r)] = input[r];
    }
    __syncwarp();
    return info;
  } else {
    EliminationOf<Plan, true> elimination(group, active, a);
    elimination.read_rhs(x);
    const int info = elimination.run();
    elimination.write_factors(a);
    if (info == 0) elimination.write_rhs(x);
    return info;
  }
}

template <class Plan>
void solve_vector(const SolverArguments& arguments) {
  const typename Plan::A a;
  const typename Plan::B b;  // The plan puts b in the same place as x.
  const typename Plan::X x;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  // b goes first, since a's load may wait for its data.
  b.load(arguments.members, arguments.b, range);
  a.load(arguments.members, arguments.a, range);
  finish_copies();
  for_each_member<Plan>(arguments.members, range, [&](const auto& group, int member, bool active) {
    const int info = eliminate_with_rhs<Plan>(group, active, a.member(member), x.member(member));
    if (info != 0 && active && group.lane() == 0) leave_unsolved(arguments, x.member(member));
    __syncwarp();
    sweep<Sweep{.backward = true}>(group, a.member(member), x.member(member), active && info == 0);
    if (active && group.lane() == 0) {
      report_info<Plan::kNestedInfo>(arguments, range.first + member, info);
    }
  });
  __syncthreads();
  x.store(arguments.members, arguments.x, range);
}

}  // namespace ream::kernel
