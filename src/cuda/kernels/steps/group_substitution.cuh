// Triangular solves and row swaps in which a lane group shares one right-hand side in a tile, and
// passes each unknown round by a shuffle.
#pragma once

#include "cuda/kernels/base/lane_group.cuh"
#include "cuda/kernels/base/quick_division.cuh"
#include "cuda/kernels/base/tile_view.cuh"

namespace ream::kernel {

// A triangle whose diagonal is taken to be 1 uses this in place of a division.
template <class T>
struct NoDivisor {
  static NoDivisor of(T /*y*/) { return {}; }
  T into(T x) const { return x; }
  bool is_exact_for(T /*x*/) const { return true; }
};

// Overwrites x with the solution, unless `Division` is not exact for some quotient in the warp. The
// system is numbered so that it is upper triangular. Lane i of the group takes its rows i,
// i + Lanes and so on.
template <Sweep How, class Division, int Unroll, int Lanes, class A, class X>
__forceinline__ bool try_sweep(const LaneGroup<Lanes>& group, A a, X x, bool writes) {
  using T = typename A::T;
  constexpr int kSlots = ceil_div(A::kRows, Lanes);
  const auto stored = [](int index) { return How.backward ? index : A::kRows - 1 - index; };
  const auto entry = [&](int i, int j) {
    return conjugate_if<How.conjugate>(How.transposed ? a(stored(j), stored(i))
                                                      : a(stored(i), stored(j)));
  };
  const auto row_of = [&](int slot) { return min(slot * Lanes + group.lane(), A::kRows - 1); };
  T values[kSlots];
#pragma unroll
  for (int r = 0; r < kSlots; ++r) values[r] = x[stored(row_of(r))];
  bool exact = true;
#pragma unroll
  for (int slot = kSlots - 1; slot >= 0; --slot) {
    const auto divisor = Division::of(entry(row_of(slot), row_of(slot)));
    T numerator = values[slot];
#pragma unroll Unroll
    for (int lane = smaller(Lanes, A::kRows - slot * Lanes) - 1; lane >= (slot == 0); --lane) {
      const int j = slot * Lanes + lane;
      const T known = group.from_lane(divisor.into(values[slot]), lane);
#pragma unroll
      for (int r = 0; r <= slot; ++r)
        values[r] = multiply_add(-entry(row_of(r), j), known, values[r]);
      if (group.lane() == lane - 1) numerator = values[slot];  // Later terms spoil the value.
    }
    exact &= divisor.is_exact_for(numerator);
    values[slot] = divisor.into(numerator);
  }
  __syncwarp();  // every lane has read x
  if (!How.unit && !__all_sync(kAllLanes, exact)) return false;
#pragma unroll
  for (int r = 0; r < kSlots; ++r) {
    const int row = r * Lanes + group.lane();
    if (writes && !group.is_spare() && row < A::kRows) x[stored(row)] = values[r];
  }
  return true;
}

// This stays out of line, since only extreme values need it.
template <Sweep How, int Lanes, class A, class X, class T>
__noinline__ void sweep_carefully(T* a, T* x, bool writes) {
  try_sweep<How, ExactDivisor<T>, 1>(LaneGroup<Lanes>(), A{a}, X{x}, writes);
}

// The whole warp calls this. Each group that `writes` overwrites its column x with the solution.
template <Sweep How, int Lanes, class A, class X>
__forceinline__ void sweep(const LaneGroup<Lanes>& group, A a, X x, bool writes) {
  using T = typename A::T;
  if constexpr (How.unit) {
    try_sweep<How, NoDivisor<T>, 4>(group, a, x, writes);
  } else if (!try_sweep<How, QuickDivisor<T>, 4>(group, a, x, writes)) {
    sweep_carefully<How, Lanes, A, X>(a.data, x.data, writes);
  }
}

// This holds a member's row swaps as one permutation, of which each lane has a few rows.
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
      for (unsigned& row : order_) row = swapped<unsigned>(row, step, other);
    }
  }

  bool is_valid() const { return is_valid_; }

  // The whole warp calls this.
  template <bool Undo, class X>
  void apply(X x, bool writes) const {
    static_assert(X::kRowStep == 1);
    typename X::T values[kSlots] = {};
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (writes && position(r) < Size) values[r] = x.data[Undo ? position(r) : order_[r]];
    }
    __syncwarp();
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (writes && position(r) < Size) x.data[Undo ? order_[r] : position(r)] = values[r];
    }
    __syncwarp();
  }

 private:
  int position(int slot) const { return slot * Lanes + lane_; }

  int lane_;
  unsigned order_[kSlots];
  bool is_valid_ = true;
};

}  // namespace ream::kernel
