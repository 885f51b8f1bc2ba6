// The compute stage of LU. A lane group holds one matrix in registers, a few rows to a lane. Rows
// never move, since registers cannot be indexed: each carries the position that LAPACK's swaps
// would have given it, and goes there when it is written back.
#pragma once

#include "pivot_search.cuh"

namespace ream::kernel {

// The plan gives T, the tile A, kLanes, and kRelay: the place in shared memory through which pivot
// rows reach the other lanes, or -1 to shuffle them. With `Augmented`, a right-hand side rides
// along as one more column, and L is not kept.
template <class Plan, bool Augmented>
class Elimination {
  using T = typename Plan::T;
  using A = typename Plan::A;
  static constexpr int kLanes = Plan::kLanes;
  static constexpr int kSlots = ceil_div(A::kRows, kLanes);
  static constexpr int kWidth = A::kCols + Augmented;
  static constexpr int kSteps = smaller(A::kRows, A::kCols);
  static constexpr bool kRelayed = Plan::kRelay >= 0;
  static constexpr int kRun = kVectorBytes / sizeof(T);
  static constexpr int kRuns = ceil_div(kWidth, kRun);
  using Run = Pack<T, kRun>;

 public:
  // A group that is not `active` has no matrix, but takes part in the warp's exchanges.
  Elimination(const LaneGroup<kLanes>& group, bool active, T* matrix) : group_(group) {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      const bool exists = active && !group.is_spare() && home(r) < A::kRows;
      position_[r] = exists ? home(r) : -1;
#pragma unroll
      for (int col = 0; col < A::kCols; ++col) {
        rows_[r][col] = conjugate_if<A::kConjugate>(A::at(matrix, source_row(r), col));
      }
    }
  }

  void read_side(const T* side) {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) rows_[r][A::kCols] = side[source_row(r)];
  }

  // Returns LAPACK's info.
  __forceinline__ int run() {
    steps_from<0>();
    __syncwarp();  // every lane has read its rows before any is written back
    return info_;
  }

  void write_factors(T* matrix) const {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (position_[r] < 0) continue;
#pragma unroll
      for (int col = 0; col < A::kCols; ++col) A::at(matrix, position_[r], col) = rows_[r][col];
    }
  }

  void write_side(T* side) const {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (position_[r] >= 0) side[position_[r]] = rows_[r][A::kCols];
    }
  }

  void write_pivots(int* pivots, int index_base) const {
#pragma unroll
    for (int r = 0; r * kLanes < kSteps; ++r) {
      if (position_[r] >= 0 && home(r) < kSteps) pivots[home(r)] = pivots_[r] + index_base;
    }
  }

 private:
  int home(int slot) const { return slot * kLanes + group_.lane(); }

  // Slots past the last row hold a copy of it, which keeps reads unconditional.
  int source_row(int slot) const { return min(home(slot), A::kRows - 1); }

  template <int Step>
  __forceinline__ void steps_from() {
    if constexpr (Step < kSteps) {
      swap<Step>(choose_pivot<Step>());
      eliminate<Step>();
      steps_from<Step + 1>();
    }
  }

  template <int Step>
  __forceinline__ int choose_pivot() const {
    if constexpr (Step == A::kRows - 1) return Step;
    Candidates<T, kSlots> column;
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      column.entry[r] = rows_[r][Step];
      column.position[r] = position_[r];
    }
    return find_pivot(group_, column, Step);
  }

  template <int Step>
  __forceinline__ void swap(int pivot) {
    if (Step % kLanes == 0 || group_.lane() == Step % kLanes) pivots_[Step / kLanes] = pivot;
    bool holds_pivot = false;
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      is_pivot_[r] = position_[r] == pivot;
      holds_pivot |= is_pivot_[r];
      position_[r] = is_pivot_[r] ? Step : position_[r] == Step ? pivot : position_[r];
    }
    if constexpr (kRelayed) {
      publish<Step>();
    } else if constexpr (kLanes > 1) {
      pivot_lane_ = group_.find(holds_pivot);
    }
  }

  // Two rows to a group, used in turn so that a step needs one barrier. The odd distance between
  // groups spreads them over the banks.
  template <int Step>
  Run* relay() const {
    return reinterpret_cast<Run*>(shared_memory() + Plan::kRelay) +
           group_.index_in_block() * (2 * kRuns + 1) + Step % 2 * kRuns;
  }

  template <int Step>
  __forceinline__ void publish() const {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (!is_pivot_[r]) continue;
#pragma unroll
      for (int run = Step / kRun; run < kRuns; ++run) {
        Run values;
#pragma unroll
        for (int e = 0; e < kRun; ++e) values.at[e] = rows_[r][run * kRun + e];
        relay<Step>()[run] = values;
      }
    }
    __syncwarp();
  }

  // The pivot row's columns in one run, from column Step on.
  template <int Step>
  __forceinline__ Run pivot_run(int run) const {
    if constexpr (kRelayed) return relay<Step>()[run];
    Run values;
#pragma unroll
    for (int e = 0; e < kRun; ++e) {
      const int col = run * kRun + e;
      if (col < Step || col >= kWidth) continue;
      T value = rows_[0][col];
#pragma unroll
      for (int r = 1; r < kSlots; ++r) value = is_pivot_[r] ? rows_[r][col] : value;
      values.at[e] = kLanes > 1 ? shuffle(value, pivot_lane_) : value;
    }
    return values;
  }

  template <int Step>
  __forceinline__ void find_multipliers(T pivot, T (&multipliers)[kSlots]) {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) multipliers[r] = rows_[r][Step];
    T reciprocal;
    if (is_ordinary(pivot)) {
      reciprocal = plain_reciprocal(pivot);
    } else {
      if (info_ == 0 && magnitude(pivot) == 0) info_ = Step + 1;
      const ScaledReciprocal<T> scaled = scaled_reciprocal(pivot);
      reciprocal = scaled.value;
#pragma unroll
      for (int r = 0; r < kSlots; ++r) multipliers[r] = multipliers[r] * scaled.lift;
    }
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      multipliers[r] = multiply(multipliers[r], reciprocal);
      if (!Augmented && position_[r] > Step) rows_[r][Step] = multipliers[r];
    }
  }

  template <int Step>
  __forceinline__ void eliminate() {
    const Run first = pivot_run<Step>(Step / kRun);
    const T pivot = first.at[Step % kRun];
    if constexpr (Step == A::kRows - 1) {
      if (info_ == 0 && magnitude(pivot) == 0) info_ = Step + 1;
    } else {
      T multipliers[kSlots];
      find_multipliers<Step>(pivot, multipliers);
#pragma unroll
      for (int run = Step / kRun; run < kRuns; ++run) {
        const Run upper = run == Step / kRun ? first : pivot_run<Step>(run);
#pragma unroll
        for (int r = 0; r < kSlots; ++r) {
          if (position_[r] <= Step) continue;
#pragma unroll
          for (int e = 0; e < kRun; ++e) {
            const int col = run * kRun + e;
            if (col <= Step || col >= kWidth) continue;
            rows_[r][col] = multiply_add(-multipliers[r], upper.at[e], rows_[r][col]);
          }
        }
      }
    }
  }

  LaneGroup<kLanes> group_;
  T rows_[kSlots][kRuns * kRun] = {};
  int position_[kSlots];  // -1 for a slot without a row
  int pivots_[kSlots];    // of the steps that are numbered like this lane's home rows
  bool is_pivot_[kSlots];
  int pivot_lane_ = 0;
  int info_ = 0;
};

// Calls body(group, member, active) in every lane, for as many rounds as the block has members for.
// An inactive group is given its warp's first member, which it may read but not write.
template <class Plan, class Body>
void for_each_member(int count, const Body& body) {
  using Group = LaneGroup<Plan::kLanes>;
  constexpr int kPerRound = Plan::kThreads / kWarp * Group::kPerWarp;
  const Group group;
#pragma unroll 1
  for (int first = 0; first < Plan::kMembers; first += kPerRound) {
    const int warps_first = first + threadIdx.x / kWarp * Group::kPerWarp;
    // As a vote, so that the compiler knows that the warp stays together.
    if (__all_sync(kAllLanes, warps_first >= count)) break;
    const int member = first + group.index_in_block();
    body(group, member < count ? member : warps_first, member < count);
  }
}

}  // namespace ream::kernel
