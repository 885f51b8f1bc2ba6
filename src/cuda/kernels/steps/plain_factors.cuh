// Factors of a matrix of any size, by a lane group that leaves it where it is. Lanes take the rows
// in turns. The whole warp calls these, and each returns LAPACK's info.
#pragma once

#include "cuda/kernels/base/lane_group.cuh"
#include "cuda/kernels/base/tile_view.cuh"

namespace ream::kernel {

// `first` is the lane's number in the group, or else the size if the lane must write nothing.
template <int Lanes, class A>
int factor_plainly(int first, A a, int* pivots) {
  using T = typename A::T;
  int info = 0;
#pragma unroll 1
  for (int j = 0; j < A::kRows; ++j) {
    int pivot = j;
    for (int i = j + 1; i < A::kRows; ++i) {
      if (magnitude(a(i, j)) > magnitude(a(pivot, j))) pivot = i;
    }
    if (info == 0 && magnitude(a(pivot, j)) == 0) info = j + 1;
    const PivotReciprocal<T> reciprocal(a(pivot, j));
    __syncwarp();
    if (first == 0) pivots[j] = pivot;
    for (int col = first; col < A::kRows; col += Lanes) {
      const T moved = a(j, col);
      a(j, col) = a(pivot, col);
      a(pivot, col) = moved;
    }
    __syncwarp();
    for (int i = j + 1 + first; i < A::kRows; i += Lanes) {
      const T multiplier = a(i, j) = reciprocal.times(a(i, j));
#pragma unroll 4
      for (int col = j + 1; col < A::kRows; ++col) {
        a(i, col) = multiply_add(-multiplier, a(j, col), a(i, col));
      }
    }
    __syncwarp();
  }
  return info;
}

template <int Lanes, class A>
int factor_cholesky_plainly(int first, A a) {
  using T = typename A::T;
  int info = 0;
#pragma unroll 1
  for (int j = 0; j < A::kRows; ++j) {
    for (int i = j + first; i < A::kRows; i += Lanes) {
      T sum = a(i, j);
#pragma unroll 4
      for (int k = 0; k < j; ++k) sum = multiply_add(-a(i, k), conjugate(a(j, k)), sum);
      a(i, j) = sum;
    }
    __syncwarp();
    const RealOf<T> square = real_part(a(j, j));
    if (info == 0 && !(square > 0)) info = j + 1;
    const RealOf<T> root = sqrt(square);
    __syncwarp();
    for (int i = j + first; i < A::kRows; i += Lanes) {
      a(i, j) = i == j ? from_parts<T>(root) : a(i, j) * (1 / root);
    }
    __syncwarp();
  }
  return info;
}

}  // namespace ream::kernel
