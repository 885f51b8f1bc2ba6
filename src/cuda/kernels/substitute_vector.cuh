// lu_solve, cholesky_solve and trsm for one right-hand side, a lane group to each member.
#pragma once

#include "group_sweep.cuh"
#include "substitute.cuh"

namespace ream::kernel {

// A member's row swaps as one permutation, of which each lane has a few rows.
template <int Size, int Lanes>
class GroupPermutation {
  static constexpr int kSlots = ceil_div(Size, Lanes);

 public:
  // Follows each position back through the swaps, to the row that ends there.
  GroupPermutation(const LaneGroup<Lanes>& group, const int* pivots, int index_base)
      : lane_(group.lane()) {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) order_[r] = position(r);
#pragma unroll 8
    for (int step = Size - 1; step >= 0; --step) {
      const unsigned other = static_cast<unsigned>(pivots[step]) - index_base;
      is_valid_ &= other < Size;
#pragma unroll
      for (unsigned& row : order_) row = row == step ? other : (row == other ? step : row);
    }
  }

  bool is_valid() const { return is_valid_; }

  // The whole warp calls this.
  template <bool Undo, class T>
  void apply(T* x, bool writes) const {
    T values[kSlots] = {};
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (writes && position(r) < Size) values[r] = x[Undo ? position(r) : order_[r]];
    }
    __syncwarp();
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (writes && position(r) < Size) x[Undo ? order_[r] : position(r)] = values[r];
    }
    __syncwarp();
  }

 private:
  int position(int slot) const { return slot * Lanes + lane_; }

  int lane_;
  unsigned order_[kSlots];
  bool is_valid_ = true;
};

template <class Plan, int Lanes, class T>
__forceinline__ void sweep_vector(const LaneGroup<Lanes>& group, T* a, T* x, bool writes) {
  sweep<typename Plan::A, Plan::kFirst>(group, a, x, writes);
  __syncwarp();
  if constexpr (Plan::kSweeps == 2) {
    sweep<typename Plan::A, Plan::kSecond>(group, a, x, writes);
    __syncwarp();
  }
}

template <class Plan>
void substitute_vector(const SolverArguments& arguments) {
  using T = typename Plan::T;
  constexpr int kSize = Plan::A::kRows;
  const typename Plan::A a;
  const typename Plan::B b;  // in the same place as x
  const typename Plan::X x;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  b.load(arguments.members, arguments.b, range);
  if constexpr (Plan::kHasPivots)
    typename Plan::Pivots().load(arguments.members, arguments.ipiv, range);
  a.load(arguments.members, arguments.a, range);
  finish_copies();
  for_each_member<Plan>(arguments.members, range, [&](const auto& group, int member, bool active) {
    T* const column = x.member(member);
    bool writes = active && !group.is_spare();
    if constexpr (Plan::kHasPivots) {
      const int* const pivots = typename Plan::Pivots().member(member);
      const GroupPermutation<kSize, Plan::kLanes> swaps(group, pivots, arguments.index_base);
      if (!swaps.is_valid()) {
        pivots_are_valid<kSize>(arguments, pivots, range.first + member,
                                active && group.lane() == 0);
        writes = false;
      }
      if constexpr (!Plan::kFirst.transposed) swaps.template apply<false>(column, writes);
      sweep_vector<Plan>(group, a.member(member), column, writes);
      if constexpr (Plan::kFirst.transposed) swaps.template apply<true>(column, writes);
    } else {
      if (!scale_sides(arguments, column, writes ? group.lane() : kSize, kSize, Plan::kLanes))
        return;
      __syncwarp();
      sweep_vector<Plan>(group, a.member(member), column, writes);
    }
  });
  __syncthreads();
  x.store(arguments.members, arguments.x, range);
}

}  // namespace ream::kernel
