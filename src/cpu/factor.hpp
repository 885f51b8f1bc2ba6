// LU and Cholesky factors of one matrix. LU has partial pivoting unless told otherwise. Pivots
// count from 1, as LAPACK's do.
#pragma once

#include "cpu/lapack.hpp"
#include "cpu/threads.hpp"

namespace ream::cpu {

// Returns the row of the first largest entry of column j, from the diagonal down.
template <class T>
int find_pivot(const Panel<T>& a, int j) {
  int pivot = j;
  RealOf<T> largest = magnitude(a(j, j));
  for (int i = j + 1; i < a.rows; ++i) {
    const RealOf<T> size = magnitude(a(i, j));
    pivot = size > largest ? i : pivot;
    largest = size > largest ? size : largest;
  }
  return pivot;
}

// Subtracts x times the scalar from y, in entries [first, last).
template <class T>
void subtract_multiple(T* __restrict y, const T* __restrict x, T scalar, int first, int last) {
  for (int i = first; i < last; ++i) y[i] = multiply_add(-x[i], scalar, y[i]);
}

// Returns about how many multiply-adds factor() takes, its pivot searches and swaps counted in.
constexpr double factor_work(std::int64_t rows, std::int64_t cols) {
  const auto steps = static_cast<double>(std::min(rows, cols));
  return static_cast<double>(rows * cols) * (steps * (1.0 / 3) + 4);
}

// Calls body(a), with a's size a constant if it is a tiny square. Its loops then unroll, which
// matters to a call on a single matrix.
template <class T, class Body, int N = 4>
decltype(auto) with_known_size(const Panel<T>& a, const Body& body) {
  if constexpr (N > 1) {
    if (a.rows == N && a.cols == N) return body(Panel<T>{a.data, N, N, a.leading});
    return with_known_size<T, Body, N - 1>(a, body);
  } else {
    return body(Panel<T>{a});
  }
}

// Turns the entries under the pivot column[j] into its multipliers.
template <class T>
void make_multipliers(T* column, int j, int rows) {
  const PivotReciprocal<T> reciprocal(column[j]);
  int ties = 0;
  for (int i = j + 1; i < rows; ++i) ties += reciprocal.ties(column[i]);
  for (int i = j + 1; i < rows; ++i)
    column[i] = ties == 0 ? reciprocal.times_untied(column[i]) : reciprocal.times(column[i]);
}

template <class T>
int eliminate(const Panel<T>& a, int* pivots, bool pivoting) {
  int info = 0;
  for (int j = 0; j < std::min(a.rows, a.cols); ++j) {
    const int pivot = pivoting ? find_pivot(a, j) : j;
    pivots[j] = pivot + 1;
    for (int col = 0; col < a.cols; ++col) std::swap(a(j, col), a(pivot, col));
    if (info == 0 && magnitude(a(j, j)) == 0) info = j + 1;
    make_multipliers(a.column(j), j, a.rows);
    if (j + 1 == a.cols) break;
    // A larger matrix has every product fused, as in a GPU's mid-size kernels.
    const bool rounds_next = std::max(a.rows, a.cols) <= kMaxSmallSize;
    const T upper = a(j, j + 1);
    for (int i = j + 1; rounds_next && i < a.rows; ++i)
      a(i, j + 1) = subtract_rounded(a(i, j + 1), a(i, j), upper);
    for (int col = rounds_next ? j + 2 : j + 1; col < a.cols; ++col) {
      subtract_multiple(a.column(col), a.column(j), a(j, col), j + 1, a.rows);
    }
  }
  return info;
}

// LAPACK's reciprocal of a complex pivot near overflow is 0, and so are its multipliers. The margin
// leaves the entries room to grow. And past a complex NaN, OpenBLAS may take a zero for the pivot.
template <class T>
bool misleads_lapack(const Panel<T>& a) {
  if constexpr (std::floating_point<T>) return false;
  constexpr RealOf<T> kLargest = std::numeric_limits<RealOf<T>>::max() / (1 << 20);
  return with_fma([&] {
    int count = 0;
    for (int j = 0; j < a.cols && count == 0; ++j) {
      for (int i = 0; i < a.rows; ++i) count += magnitude(a(i, j)) <= kLargest ? 0 : 1;
    }
    return count != 0;
  });
}

// OpenBLAS wakes all its threads for each row swap of getrf2, however small the matrix. Called from
// Ream's threads, that made a batch of size 33 twelve times slower.
constexpr bool is_worth_lapack(std::int64_t rows, std::int64_t cols) {
  return factor_work(rows, cols) >= kBlasThreadsFrom;
}

static_assert(!is_worth_lapack(kMaxSmallSize, kMaxSmallSize),
              "the same bits on every device need Ream's own order of operations");

template <class Problem>
bool is_factored_by_lapack(const Problem& problem) {
  return is_worth_lapack(problem.a.rows, problem.a.cols);
}

// Returns LAPACK's info.
template <class T>
int factor(const Panel<T>& a, int* pivots, bool pivoting = true) {
  if (pivoting && is_worth_lapack(a.rows, a.cols) && !misleads_lapack(a))
    return Lapack<T>::getrf(a, pivots);
  return with_fma([&] {
    return with_known_size(
        a, [&](const Panel<T>& known) { return eliminate(known, pivots, pivoting); });
  });
}

// Returns LAPACK's info. It goes on past a failure, as the lanes of a vector must.
template <class T>
int take_roots(const Panel<T>& a) {
  int info = 0;
  for (int col = 0; col < a.cols; ++col) {
    for (int j = 0; j < col; ++j) {
      subtract_multiple(a.column(col), a.column(j), conjugate(a(col, j)), col, a.rows);
    }
    const RealOf<T> square = std::real(a(col, col));
    if (info == 0 && !(square > 0)) info = col + 1;
    const RealOf<T> root = std::sqrt(square);
    const RealOf<T> reciprocal = 1 / root;
    a(col, col) = root;
    for (int row = col + 1; row < a.rows; ++row) a(row, col) *= reciprocal;
  }
  return info;
}

// OpenBLAS's potrf takes the root of a NaN without complaint.
template <class T>
int take_roots_by_lapack(const Panel<T>& a) {
  const int info = Lapack<T>::potrf(a);
  for (int j = 0; j < (info != 0 ? info - 1 : a.rows); ++j) {
    if (!(std::real(a(j, j)) > 0)) return j + 1;
  }
  return info;
}

// Factors a lower triangle as L L^H, and returns LAPACK's info.
template <class T>
int factor_definite(const Panel<T>& a) {
  if (a.rows > kMaxSmallSize) return take_roots_by_lapack(a);
  return with_fma([&] { return take_roots(a); });
}

}  // namespace ream::cpu
