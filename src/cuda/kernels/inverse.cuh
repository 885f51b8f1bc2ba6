// Inverses of a block's members.
#pragma once

#include "cuda/kernels/lu.cuh"
#include "cuda/kernels/steps/inversion.cuh"
#include "cuda/kernels/steps/panel_elimination.cuh"

namespace ream::kernel {

// Factors a matrix, writes which of its rows is at each position, and returns LAPACK's info.
template <class Plan, int Lanes, class A>
__forceinline__ int factor_with_order(const LaneGroup<Lanes>& group, bool active, A a, int* order) {
  if constexpr (Plan::kPanel > 0) {
    return PanelElimination<A, Lanes, Plan::kPanel, int>(group, active, a, order).run();
  } else {
    EliminationOf<Plan> elimination(group, active, a);
    const int info = elimination.run(order);
    elimination.write_factors(a);
    elimination.write_order(order);
    return info;
  }
}

// A singular member's tile gets NaNs, or its input again if the call is in place.
template <int Lanes, class A>
__forceinline__ void leave_uninverted(const SolverArguments& arguments, Index member, A a,
                                      int lane) {
  const char* const input = address_of<1>(arguments.members, arguments.a, member);
#pragma unroll 1
  for (int index = lane; index < A::kRows * A::kCols; index += Lanes) {
    const int row = index % A::kRows;
    const int col = index / A::kRows;
    a(row, col) = not_a_number<typename A::T>();
    if (!arguments.in_place) continue;
    const char* const entry = input + row * arguments.a.row_stride + col * arguments.a.col_stride;
    memcpy(&a(row, col), entry, sizeof(typename A::T));
  }
}

// The inversion keeps whole rows in registers, so it may need more lanes than the elimination.
template <class Plan>
struct InversionPlan : Plan {
  static constexpr int kLanes = Plan::kInverseLanes;
};

template <class Plan>
void inverse(const SolverArguments& arguments) {
  using A = typename Plan::A;
  constexpr int kSingular = -1;  // A singular member's order starts with this.
  const A a;
  const typename Plan::X x;  // The plan puts x in the same place as a.
  const typename Plan::Pivots orders;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  a.load(arguments.members, arguments.a, range);
  finish_copies();
  for_each_member<Plan>(arguments.members, range, [&](const auto& group, int member, bool active) {
    int* const order = orders.member(member).data;
    const int info = factor_with_order<Plan>(group, active, a.member(member), order);
    __syncwarp();
    if (!active || group.is_spare()) return;
    if (info != 0) {
      leave_uninverted<Plan::kLanes>(arguments, range.first + member, a.member(member),
                                     group.lane());
      if (group.lane() == 0) order[0] = kSingular;
    }
    if (group.lane() == 0) report_info<Plan::kNestedInfo>(arguments, range.first + member, info);
  });
  Plan::kInverseLanes == Plan::kLanes ? __syncwarp() : __syncthreads();
  for_each_member<InversionPlan<Plan>>(
      arguments.members, range, [&](const auto& group, int member, bool active) {
        const int* const order = orders.member(member).data;
        Inversion<typename A::View, Plan::kInverseLanes>(group, active && order[0] != kSingular,
                                                         a.member(member))
            .run(order);
      });
  __syncthreads();
  x.store(arguments.members, arguments.x, range);
}

}  // namespace ream::kernel
