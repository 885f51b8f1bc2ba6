// Factor and solve for one right-hand side. It rides through the elimination as an extra column,
// and the lane group that factored the matrix then shares the back substitution.
#pragma once

#include "elimination.cuh"
#include "tile.cuh"

namespace ream::kernel {

// Overwrites x with the solution of U y = x. Lane i of the group takes rows i, i + Lanes and so on.
template <class A, int Lanes, class T>
void substitute_back(const LaneGroup<Lanes>& group, T* u, T* x, bool writes) {
  constexpr int kSlots = ceil_div(A::kRows, Lanes);
  const auto row_of = [&](int slot) { return min(slot * Lanes + group.lane(), A::kRows - 1); };
  T values[kSlots];
#pragma unroll
  for (int r = 0; r < kSlots; ++r) values[r] = x[row_of(r)];
#pragma unroll
  for (int slot = kSlots - 1; slot >= 0; --slot) {
    const auto divisor = Divisor<T>::of(A::at(u, row_of(slot), row_of(slot)));
#pragma unroll 4
    for (int lane = smaller(Lanes, A::kRows - slot * Lanes) - 1; lane >= 0; --lane) {
      const int j = slot * Lanes + lane;
      const T known = group.from_lane(divisor.into(values[slot]), lane);
      const T updated = multiply_add(-A::at(u, row_of(slot), j), known, values[slot]);
      values[slot] = group.lane() < lane ? updated : group.lane() == lane ? known : values[slot];
#pragma unroll
      for (int r = 0; r < slot; ++r) {
        values[r] = multiply_add(-A::at(u, row_of(r), j), known, values[r]);
      }
    }
  }
  __syncwarp();  // every lane has read x
#pragma unroll
  for (int r = 0; r < kSlots; ++r) {
    const int row = r * Lanes + group.lane();
    if (writes && !group.is_spare() && row < A::kRows) x[row] = values[r];
  }
}

template <class Plan>
void solve_vector(const SolverArguments& arguments) {
  const typename Plan::A a;
  const typename Plan::B b;  // in the same place as x
  const typename Plan::X x;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  a.load(arguments.members, arguments.a, range);
  b.load(arguments.members, arguments.b, range);
  finish_copies();
  for_each_member<Plan>(range.count, [&](const auto& group, int member, bool active) {
    Elimination<Plan, true> elimination(group, active, a.member(member));
    elimination.read_side(b.member(member));
    const int info = elimination.run();
    elimination.write_factors(a.member(member));
    elimination.write_side(x.member(member));
    __syncwarp();
    substitute_back<typename Plan::A>(group, a.member(member), x.member(member), active);
    if (active && group.lane() == 0) {
      report_info<Plan::kNestedInfo>(arguments.members, arguments.info, arguments.latch,
                                     range.first + member, info);
    }
  });
  __syncthreads();
  x.store(arguments.members, arguments.x, range);
}

}  // namespace ream::kernel
