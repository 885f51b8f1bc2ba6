// The Cholesky factor of a mid-size triangle, whose size is known at run time.
//
// It is found kStrip columns at a time, from the left. A thread holds that many entries of a row in
// its registers, gives them the terms of all earlier columns, and finishes them. The rows are dealt
// out afresh for each such panel, so threads do not sit idle on rows that are done.
#pragma once

#include "cuda/kernels/base/leaves.cuh"
#include "cuda/kernels/base/warp_rows.cuh"

namespace ream::kernel {

// A lower triangle lies in strips of kStrip rows. Each is column-major and ends one column past the
// diagonal, which keeps the strips in different banks.
template <class T>
struct StripTriangle {
  // Returns a view whose corner is the start of a row.
  TileView<T, 1, kStrip, kStrip> row(unsigned index) const {
    return {data + strips_length(index / kStrip) + index % kStrip};
  }

  T* data;
};

// `Threads` neighbours take one matrix. If they are more than a warp, the whole block calls the
// methods.
template <class T, int Threads>
class StripCholesky {
  using Real = RealOf<T>;
  using Row = TileView<T, 1, kStrip, kStrip>;

 public:
  StripCholesky(StripTriangle<T> matrix, int rows, int cols)
      : matrix_(matrix), rows_(rows), cols_(cols) {}

  // Goes on past a failure, and returns LAPACK's info after a barrier.
  __forceinline__ int run() {
    const int offset = warp_in_block() * kWarp % Threads;
#pragma unroll 1
    for (int first = 0; first < cols_; first += kStrip) {
#pragma unroll 1
      for (int top = first + offset;; top += Threads) {
        if (top < rows_) take_terms(first, top + lane_);
        if (top == first) finish_diagonal(first);
        if (top == first + offset) sync();
        if (top >= rows_) break;
        if (top != first) finish_below(first, top + lane_);
      }
      sync();
    }
    if (Threads > kWarp ? __syncthreads_or(has_failed_) == 0 : !__any_sync(kAllLanes, has_failed_))
      return 0;
#pragma unroll 1
    for (int j = 0; j < cols_; ++j) {
      if (!(real_part(matrix_.row(j)(0, j)) > 0)) return j + 1;
    }
    return 0;
  }

  // Replaces the row y under the square factor L by the solution of x L = y, and ends with a
  // barrier. Every thread finds a strip's unknowns, and then gives their terms to its columns.
  __forceinline__ void substitute_last_row() {
    const Row last = matrix_.row(cols_);
    const int thread = threadIdx.x % Threads;
    sync();
#pragma unroll 1
    for (int first = (cols_ - 1) / kStrip * kStrip; first >= 0; first -= kStrip) {
      const Row strip = matrix_.row(first);
      const int count = cols_ - first;
      T reciprocals[kStrip];
      read_strip(&strip(0, first + kStrip), reciprocals);
#pragma unroll
      for (int j = kStrip - 1; j >= 0; --j) {
        values_[j] = minus_terms(last(0, first + j), &strip(0, first + j), j + 1, count) *
                     real_part(reciprocals[j]);
      }
      sync();
#pragma unroll 1
      for (int col = thread; col < first; col += Threads) {
        last(0, col) = minus_terms(last(0, col), &strip(0, col), 0, count);
      }
#pragma unroll
      for (int j = 0; j < kStrip; ++j) {
        if (thread == 0 && j < count) last(0, first + j) = values_[j];
      }
      sync();
    }
  }

 private:
  static void sync() { Threads > kWarp ? __syncthreads() : __syncwarp(); }

  static __forceinline__ void read_strip(const T* column, T (&entries)[kStrip]) {
#pragma unroll
    for (int i = 0; i < kStrip; i += kWidest<T>) read_pack(column + i, entries + i);
  }

  // Subtracts the products of values [first, end) with those entries of a strip's column.
  __forceinline__ T minus_terms(T sum, const T* column, int first, int end) const {
    T entries[kStrip];
    read_strip(column, entries);
#pragma unroll
    for (int i = kStrip - 1; i >= first; --i) {
      if (i < end) sum = multiply_add(-entries[i], values_[i], sum);
    }
    return sum;
  }

  // Subtracts `own` times the mirror image of a column of the panel's top strip, from entry `first`
  // on.
  __forceinline__ void subtract(T own, const T* column, int first = 0) {
    T entries[kStrip];
    read_strip(column, entries);
#pragma unroll
    for (int i = first; i < kStrip; ++i) {
      values_[i] = multiply_add(-own, conjugate_if<true>(entries[i]), values_[i]);
    }
  }

  // A lane past the last row takes a copy of it.
  __forceinline__ void take_terms(int first, int row) {
    const Row own = matrix_.row(min(row, rows_ - 1));
    const Row top = matrix_.row(first);
#pragma unroll
    for (int j = 0; j < kStrip; ++j) values_[j] = own(0, first + j);
#pragma unroll 1
    for (int left = 0; left < first; left += kStrip) {
#pragma unroll
      for (int j = 0; j < kStrip; ++j) subtract(own(0, left + j), &top(0, left + j));
    }
    __syncwarp();
  }

  // The first kStrip lanes have the square on the diagonal, and the others have rows below it. The
  // roots' reciprocals go to the column past the diagonal.
  __forceinline__ void finish_diagonal(int first) {
    const bool exists = first + lane_ < rows_;
    const Row own = matrix_.row(first + lane_).from(0, first);
    const Row top = matrix_.row(first).from(0, first);
    Real candidate = real_part(values_[0]);
    Real own_square = 1;
    Real own_reciprocal = 1;
#pragma unroll
    for (int j = 0; j < kStrip; ++j) {
      if (first + j == cols_) break;
      const Real reciprocal = rsqrt(shuffle(candidate, j));
      own_square = lane_ == j ? candidate : own_square;
      own_reciprocal = lane_ == j ? reciprocal : own_reciprocal;
      const T entry = values_[j] * reciprocal;
      if (exists) own(0, j) = entry;
      if (j + 1 == kStrip) break;
      // The next step need not wait for shared memory, since its lane has both factors.
      candidate = real_part(multiply_add(-entry, conjugate_if<true>(entry), values_[j + 1]));
      __syncwarp();
      subtract(entry, &top(0, j), j + 1);
    }
    __syncwarp();
    if (lane_ >= min(kStrip, cols_ - first)) return;
    own(0, lane_) = from_parts<T>(sqrt(own_square));
    own(0, kStrip) = from_parts<T>(own_reciprocal);
    has_failed_ |= !(own_square > 0);
  }

  __forceinline__ void finish_below(int first, int row) {
    const Row top = matrix_.row(first).from(0, first);
    T reciprocals[kStrip];
    read_strip(&top(0, kStrip), reciprocals);
#pragma unroll
    for (int j = 0; j < kStrip; ++j) {
      values_[j] = values_[j] * real_part(reciprocals[j]);
      subtract(values_[j], &top(0, j), j + 1);
    }
    if (row >= rows_) return;
#pragma unroll
    for (int j = 0; j < kStrip; ++j) matrix_.row(row)(0, first + j) = values_[j];
  }

  int lane_ = threadIdx.x % kWarp;
  StripTriangle<T> matrix_;
  int rows_, cols_;
  bool has_failed_ = false;
  T values_[kStrip];
};

}  // namespace ream::kernel
