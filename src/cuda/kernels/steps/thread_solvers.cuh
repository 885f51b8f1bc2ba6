// Solvers in which one thread takes a whole small matrix. They are unrolled in full and swap rows
// by selection, so every index is a constant and the matrix can stay in registers. They need no
// other thread, and so can run under a branch.
#pragma once

#include "cuda/kernels/base/tile_view.cuh"

namespace ream::kernel::in_thread {

template <class T>
void swap_if(bool yes, T& first, T& second) {
  const T moved = first;
  first = yes ? second : first;
  second = yes ? moved : second;
}

// `other` is no less than `row`.
template <class A>
__forceinline__ void swap_rows(A a, int row, int other) {
#pragma unroll
  for (int i = 1; i < A::kRows; ++i) {
#pragma unroll
    for (int col = 0; col < A::kCols; ++col) {
      if (i > row) swap_if(i == other, a(row, col), a(i, col));
    }
  }
}

// Pivots count from 0, and the result is LAPACK's info.
template <class A>
__forceinline__ int factor(A a, int* pivots) {
  int info = 0;
#pragma unroll
  for (int j = 0; j < A::kRows; ++j) {
    int pivot = j;
    auto largest = magnitude(a(j, j));
#pragma unroll
    for (int i = j + 1; i < A::kRows; ++i) {
      const auto size = magnitude(a(i, j));
      pivot = size > largest ? i : pivot;
      largest = size > largest ? size : largest;
    }
    pivots[j] = pivot;
    swap_rows(a, j, pivot);
    if (info == 0 && largest == 0) info = j + 1;
    const PivotReciprocal<typename A::T> reciprocal(a(j, j));
#pragma unroll
    for (int i = j + 1; i < A::kRows; ++i) {
      a(i, j) = reciprocal.times(a(i, j));
      a(i, j + 1) = subtract_rounded(a(i, j + 1), a(i, j), a(j, j + 1));
#pragma unroll
      for (int col = j + 2; col < A::kRows; ++col) {
        a(i, col) = multiply_add(-a(i, j), a(j, col), a(i, col));
      }
    }
  }
  return info;
}

template <class A>
__forceinline__ int factor_cholesky(A a) {
  int info = 0;
#pragma unroll
  for (int j = 0; j < A::kRows; ++j) {
    const auto square = real_part(a(j, j));
    if (info == 0 && !(square > 0)) info = j + 1;
    const auto root = sqrt(square);
    const auto reciprocal = 1 / root;
    a(j, j) = from_parts<typename A::T>(root);
#pragma unroll
    for (int i = j + 1; i < A::kRows; ++i) {
      a(i, j) = a(i, j) * reciprocal;
#pragma unroll
      for (int col = j + 1; col <= i; ++col) {
        a(i, col) = multiply_add(-a(i, j), conjugate(a(col, j)), a(i, col));
      }
    }
  }
  return info;
}

template <class X>
__forceinline__ void apply_pivots(const int* pivots, X x) {
#pragma unroll
  for (int j = 0; j < X::kRows; ++j) swap_rows(x, j, pivots[j]);
}

template <Sweep How, class A, class X>
__forceinline__ void sweep(A a, X x) {
  const auto stored = [](int index) { return How.backward ? A::kRows - 1 - index : index; };
  const auto entry = [&](int i, int j) {
    return conjugate_if<How.conjugate>(How.transposed ? a(stored(j), stored(i))
                                                      : a(stored(i), stored(j)));
  };
#pragma unroll
  for (int j = 0; j < A::kRows; ++j) {
    const auto divisor = Divisor<typename A::T>::of(entry(j, j));
#pragma unroll
    for (int col = 0; col < X::kCols; ++col) {
      auto& known = x(stored(j), col);
      if constexpr (!How.unit) known = divisor.into(known);
#pragma unroll
      for (int i = j + 1; i < A::kRows; ++i) {
        x(stored(i), col) = multiply_add(-entry(i, j), known, x(stored(i), col));
      }
    }
  }
}

// Row i of the inverse solves y L U = e_i, and its zeros before the diagonal give no terms.
template <class A>
__forceinline__ void invert(A a, const int* pivots, A x) {
  using T = typename A::T;
  constexpr int kSize = A::kRows;
#pragma unroll
  for (int col = 0; col < kSize; ++col) {
    const T reciprocal = divide(T{1}, a(col, col));
#pragma unroll
    for (int i = 0; i < kSize; ++i) {
      T y = from_parts<T>(i == col ? 1 : 0);
#pragma unroll
      for (int j = i; j < col; ++j) y = multiply_add(-a(j, col), x(i, j), y);
      x(i, col) = i <= col ? multiply(y, reciprocal) : y;
    }
  }
#pragma unroll
  for (int j = kSize - 1; j > 0; --j) {
#pragma unroll
    for (int col = 0; col < j; ++col) {
#pragma unroll
      for (int i = 0; i < kSize; ++i) x(i, col) = multiply_add(-a(j, col), x(i, j), x(i, col));
    }
  }
  const TileView<T, kSize, kSize, A::kColStep, true> transposed{x.data};
#pragma unroll
  for (int j = kSize - 1; j >= 0; --j) swap_rows(transposed, j, pivots[j]);
}

template <class A>
__forceinline__ typename A::T determinant(A a, const int* pivots) {
  PivotProduct<typename A::T> product;
#pragma unroll
  for (int j = 0; j < A::kRows; ++j) product.take(a(j, j), pivots[j] != j);
  return product.value();
}

}  // namespace ream::kernel::in_thread
