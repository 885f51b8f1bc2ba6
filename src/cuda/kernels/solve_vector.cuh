// Factor and solve for one right-hand side. It rides through the elimination as an extra column,
// and the lane group that factored the matrix then shares the back substitution.
#pragma once

#include "elimination.cuh"
#include "tile.cuh"

namespace ream::kernel {

// Overwrites x with the solution of U y = x, unless `Division` is not exact for some quotient in
// the warp. Lane i of the group takes rows i, i + Lanes and so on.
template <class A, class Division, int Unroll, int Lanes, class T>
__forceinline__ bool substitute_back(const LaneGroup<Lanes>& group, T* u, T* x, bool writes) {
  constexpr int kSlots = ceil_div(A::kRows, Lanes);
  const auto row_of = [&](int slot) { return min(slot * Lanes + group.lane(), A::kRows - 1); };
  T values[kSlots];
#pragma unroll
  for (int r = 0; r < kSlots; ++r) values[r] = x[row_of(r)];
  bool exact = true;
#pragma unroll
  for (int slot = kSlots - 1; slot >= 0; --slot) {
    const auto divisor = Division::of(A::at(u, row_of(slot), row_of(slot)));
    T numerator = values[slot];
#pragma unroll Unroll
    for (int lane = smaller(Lanes, A::kRows - slot * Lanes) - 1; lane >= (slot == 0); --lane) {
      const int j = slot * Lanes + lane;
      const T known = group.from_lane(divisor.into(values[slot]), lane);
#pragma unroll
      for (int r = 0; r <= slot; ++r) {
        values[r] = multiply_add(-A::at(u, row_of(r), j), known, values[r]);
      }
      if (group.lane() == lane - 1) numerator = values[slot];  // which is spoilt from here on
    }
    exact &= divisor.is_exact_for(numerator);
    values[slot] = divisor.into(numerator);
  }
  __syncwarp();  // every lane has read x
  if (!__all_sync(kAllLanes, exact)) return false;
#pragma unroll
  for (int r = 0; r < kSlots; ++r) {
    const int row = r * Lanes + group.lane();
    if (writes && !group.is_spare() && row < A::kRows) x[row] = values[r];
  }
  return true;
}

template <class A, int Lanes, class T>
__noinline__ void substitute_back_carefully(T* u, T* x, bool writes) {
  substitute_back<A, Divisor<T>, 1>(LaneGroup<Lanes>(), u, x, writes);
}

template <class Plan>
void solve_vector(const SolverArguments& arguments) {
  using T = typename Plan::T;
  using A = typename Plan::A;
  const A a;
  const typename Plan::B b;  // in the same place as x
  const typename Plan::X x;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  b.load(arguments.members, arguments.b, range);  // first, since a's load may wait for its data
  a.load(arguments.members, arguments.a, range);
  finish_copies();
  for_each_member<Plan>(range.count, [&](const auto& group, int member, bool active) {
    Elimination<Plan, true> elimination(group, active, a.member(member));
    elimination.read_side(b.member(member));
    const int info = elimination.run();
    elimination.write_factors(a.member(member));
    elimination.write_side(x.member(member));
    __syncwarp();
    if (!substitute_back<A, QuickDivisor<T>, 4>(group, a.member(member), x.member(member),
                                                active)) {
      substitute_back_carefully<A, Plan::kLanes>(a.member(member), x.member(member), active);
    }
    if (active && group.lane() == 0) {
      report_info<Plan::kNestedInfo>(arguments.members, arguments.info, arguments.latch,
                                     range.first + member, info);
    }
  });
  __syncthreads();
  x.store(arguments.members, arguments.x, range);
}

}  // namespace ream::kernel
