// The inverse of a tile from its LU factors, where whole rows of it would not fit in registers. Row
// i solves y L U = e_i, a few columns at a time. Those columns of the factors are then done with,
// and the results take their place.
#pragma once

#include "cuda/kernels/base/lane_group.cuh"
#include "cuda/kernels/base/tile_view.cuh"

namespace ream::kernel {

template <class A, int Lanes>
class StripInversion {
  using T = typename A::T;
  static constexpr int kSize = A::kRows;
  static constexpr int kSlots = ceil_div(kSize, Lanes);
  static constexpr int kWhole = (kSize - 1) / kStrip * kStrip;  // The last columns start here.

 public:
  StripInversion(const LaneGroup<Lanes>& group, bool active, A matrix)
      : lane_(group.lane()), writes_(active), matrix_(matrix) {}

  // Replaces the factors. The columns of the result still lack the swaps.
  __forceinline__ void run() const {
#pragma unroll 1
    for (int i = lane_; writes_ && i < kSize; i += Lanes) {
      matrix_(i, i) = divide(T{1}, matrix_(i, i));
    }
    __syncwarp();
#pragma unroll 1
    for (int first = 0; first < kWhole; first += kStrip) {
      through_upper<ceil_div(kWhole, Lanes), kStrip>(first);
    }
    through_upper<kSlots, kSize - kWhole>(kWhole);
    through_lower<kSize - kWhole>(kWhole);
#pragma unroll 1
    for (int first = kWhole - kStrip; first >= 0; first -= kStrip) through_lower<kStrip>(first);
  }

 private:
  int row(int slot) const { return slot * Lanes + lane_; }

  // Slots past the last row hold a copy of it, which keeps reads unconditional.
  T entry(int slot, int col) const { return matrix_(min(row(slot), kSize - 1), col); }

  // The inverse of U has zeros where the tile holds L.
  T if_upper(int slot, int col, T value) const { return row(slot) <= col ? value : T{}; }

  // Gives sums [begin, end) of each slot the terms of row k of the factors.
  template <int Slots, int Width>
  __forceinline__ void subtract(const T (&known)[Slots], int k, int first, T (&sums)[Slots][Width],
                                int begin = 0, int end = Width) const {
#pragma unroll
    for (int j = begin; j < end; ++j) {
      const T factor = matrix_(k, first + j);
#pragma unroll
      for (int r = 0; r < Slots; ++r) sums[r][j] = multiply_add(-factor, known[r], sums[r][j]);
    }
  }

  template <bool KeepsLower, int Slots, int Width>
  __forceinline__ void write(const T (&sums)[Slots][Width], int first) const {
    __syncwarp();
#pragma unroll
    for (int r = 0; r < Slots; ++r) {
      if (!writes_ || row(r) >= kSize) continue;
#pragma unroll
      for (int j = 0; j < Width; ++j) {
        if (!KeepsLower || row(r) <= first + j) matrix_(row(r), first + j) = sums[r][j];
      }
    }
    __syncwarp();
  }

  template <int Slots, int Width>
  __forceinline__ void through_upper(int first) const {
    T sums[Slots][Width];
    T known[Slots];
#pragma unroll
    for (int i = 0; i < Slots * Width; ++i) {
      sums[i / Width][i % Width] = from_parts<T>(row(i / Width) == first + i % Width ? 1 : 0);
    }
#pragma unroll 4
    for (int k = 0; k < first; ++k) {
#pragma unroll
      for (int r = 0; r < Slots; ++r) known[r] = if_upper(r, k, entry(r, k));
      subtract(known, k, first, sums);
    }
#pragma unroll
    for (int j = 0; j < Width; ++j) {
      const T reciprocal = matrix_(first + j, first + j);
#pragma unroll
      for (int r = 0; r < Slots; ++r) {
        known[r] = sums[r][j] = if_upper(r, first + j, multiply(sums[r][j], reciprocal));
      }
      subtract(known, first + j, first, sums, j + 1);
    }
    write<true>(sums, first);
  }

  template <int Width>
  __forceinline__ void through_lower(int first) const {
    T sums[kSlots][Width];
    T known[kSlots];
#pragma unroll
    for (int i = 0; i < kSlots * Width; ++i) {
      const int col = first + i % Width;
      sums[i / Width][i % Width] = if_upper(i / Width, col, entry(i / Width, col));
    }
#pragma unroll 4
    for (int k = kSize - 1; k >= first + Width; --k) {
#pragma unroll
      for (int r = 0; r < kSlots; ++r) known[r] = entry(r, k);
      subtract(known, k, first, sums);
    }
#pragma unroll
    for (int j = Width - 1; j > 0; --j) {
#pragma unroll
      for (int r = 0; r < kSlots; ++r) known[r] = sums[r][j];
      subtract(known, first + j, first, sums, 0, j);
    }
    write<false>(sums, first);
  }

  int lane_;
  bool writes_;
  A matrix_;
};

}  // namespace ream::kernel
