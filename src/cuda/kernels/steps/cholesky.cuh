// The Cholesky factor of a tile. A lane group holds the lower triangle in registers, a few rows to
// a lane. A finished column goes to the tile, which is also how the other lanes get it.
#pragma once

#include "cuda/kernels/base/lane_group.cuh"
#include "cuda/kernels/base/quick_division.cuh"
#include "cuda/kernels/base/tile_view.cuh"

namespace ream::kernel {

template <class Real>
struct Root {
  Real value, reciprocal;
};

// No root is too large or too small for the quick reciprocal but 0 and infinity, whose estimates
// are exact.
template <class Real>
Root<Real> root_of(Real square) {
  const Real value = sqrt(square);
  const Real reciprocal = quick_reciprocal(value);
  return {value, reciprocal == reciprocal ? reciprocal : estimate_reciprocal(value)};
}

// A copy in each step would make a large matrix's code overflow the instruction cache.
template <class Real>
__noinline__ Root<Real> root_out_of_line(Real square) {
  return root_of(square);
}

// Goes on past a failure, and returns LAPACK's info.
template <int Lanes, class A>
__forceinline__ int factor_cholesky(const LaneGroup<Lanes>& group, A matrix, bool writes) {
  using T = typename A::T;
  constexpr int kSize = A::kRows;
  constexpr int kSlots = ceil_div(kSize, Lanes);
  const auto row = [&](int slot) { return slot * Lanes + group.lane(); };
  T rows[kSlots][kSize];
#pragma unroll
  for (int col = 0; col < kSize; ++col) {
#pragma unroll
    for (int r = col / Lanes; r < kSlots; ++r) {
      rows[r][col] = matrix(min(row(r), kSize - 1), col);
    }
  }
  __syncwarp();  // every lane has read its rows before any is written back
  int info = 0;
#pragma unroll
  for (int j = 0; j < kSize; ++j) {
    const RealOf<T> square = group.from_lane(real_part(rows[j / Lanes][j]), j % Lanes);
    if (info == 0 && !(square > 0)) info = j + 1;
    const auto root = kSize > kLeaf ? root_out_of_line(square) : root_of(square);
#pragma unroll
    for (int r = j / Lanes; r < kSlots; ++r) {
      rows[r][j] = row(r) == j ? from_parts<T>(root.value) : rows[r][j] * root.reciprocal;
      if (writes && row(r) >= j && row(r) < kSize) matrix(row(r), j) = rows[r][j];
    }
    if constexpr (Lanes > 1) __syncwarp();
#pragma unroll
    for (int col = j + 1; col < kSize; ++col) {
      const T mirrored = conjugate_if<true>(Lanes == 1 ? rows[col / Lanes][j] : matrix(col, j));
#pragma unroll
      for (int r = col / Lanes; r < kSlots; ++r) {
        rows[r][col] = multiply_add(-rows[r][j], mirrored, rows[r][col]);
      }
    }
  }
  return info;
}

}  // namespace ream::kernel
