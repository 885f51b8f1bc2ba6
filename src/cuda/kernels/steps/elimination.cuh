// LU of a tile. A lane group holds the matrix in registers, a few rows to a lane. Rows
// never move, since registers cannot be indexed: each carries the position that LAPACK's swaps
// would have given it, and goes there when it is written back.
//
// With every step written out, a large matrix's code overflows the instruction cache and is slow to
// compile. So steps that are Band apart share their code, which updates the columns from the
// right, a band at a time, and leaves when it reaches the step's own.
#pragma once

#include "cuda/kernels/base/pivoting.cuh"
#include "cuda/kernels/base/tile_view.cuh"

namespace ream::kernel {

// With `Augmented`, a right-hand side rides along as one more column, and neither L nor the pivots
// are kept. Unless it `Searches`, each step's pivot is on the diagonal.
template <class A, int Lanes, int Band, bool Augmented = false, bool Searches = true>
class Elimination {
  using T = typename A::T;
  static constexpr int kSlots = ceil_div(A::kRows, Lanes);
  static constexpr int kWidth = A::kCols + Augmented;
  static constexpr int kSteps = smaller(A::kRows, A::kCols);
  static constexpr int kSharedSteps = kSteps > 2 * Band ? (kSteps - 1) / Band* Band : 0;

 public:
  // A group that is not `active` writes nothing, but takes part in the warp's exchanges.
  // `matrix` is an A, or any function of a row and a column.
  template <class Source>
  Elimination(const LaneGroup<Lanes>& group, bool active, Source matrix)
      : group_(group), active_(active) {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      column_.position[r] = !group.is_spare() && home(r) < A::kRows ? home(r) : -1;
#pragma unroll
      for (int col = 0; col < A::kCols; ++col) {
        rows_[r][col] = conjugate_if<A::kConjugate>(matrix(source_row(r), col));
      }
      column_.entry[r] = rows_[r][0];
    }
  }

  template <class B>
  void read_rhs(B b) {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) rows_[r][A::kCols] = b[source_row(r)];
  }

  // Returns LAPACK's info.
  __forceinline__ int run(int* pivots = nullptr, int index_base = 0) {
    pivots_ = pivots;
    index_base_ = index_base;
#pragma unroll 1
    for (int first = 0; first < kSharedSteps; first += Band) shared_steps<0>(first);
    own_steps<kSharedSteps>();
    __syncwarp();  // every lane has read its rows before any is written back
    return pivoting_.info;
  }

  // Swapped rows collide in the banks of shared memory, so a solve leaves out the L it never reads.
  void write_factors(A matrix) const {
    constexpr bool kUpperOnly = Augmented && Lanes > 8;
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      const int row = column_.position[r];
      if (!active_ || row < 0) continue;
#pragma unroll
      for (int col = 0; col < A::kCols; ++col) {
        if (!kUpperOnly || row <= col) matrix(row, col) = rows_[r][col];
      }
    }
  }

  // Writes which row of the matrix is at each position.
  void write_order(int* order) const {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (active_ && column_.position[r] >= 0) order[column_.position[r]] = home(r);
    }
  }

  template <class X>
  void write_rhs(X x) const {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (active_ && column_.position[r] >= 0) x[column_.position[r]] = rows_[r][A::kCols];
    }
  }

 private:
  int home(int slot) const { return slot * Lanes + group_.lane(); }

  // Slots past the last row hold a copy of it, which keeps reads unconditional.
  int source_row(int slot) const { return min(home(slot), A::kRows - 1); }

  template <int Offset>
  __forceinline__ void shared_steps(int first) {
    if constexpr (Offset < Band && kSharedSteps > 0) {
      swap(first + Offset);
      update<Offset, kSharedSteps - Band + Offset, kWidth>(first + Offset);
      shared_steps<Offset + 1>(first);
    }
  }

  template <int Step>
  __forceinline__ void own_steps() {
    if constexpr (Step == A::kRows - 1 && Step < kSteps) {
      finish_last_row();
    } else if constexpr (Step < kSteps) {
      swap(Step);
      update<Step, Step, kWidth>(Step);
      own_steps<Step + 1>();
    }
  }

  void record(int step, int position) const {
    if (!Augmented && active_ && group_.lane() == 0) pivots_[step] = position + index_base_;
  }

  __forceinline__ void swap(int step) {
    pivoting_ =
        Searches ? pivot<ceil_div(A::kRows, kWarp) * kWarp>(group_, column_, step, pivoting_.info)
                 : pivot_at(group_, column_, step, step, pivoting_.info);
    record(step, pivoting_.position);
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      int& position = column_.position[r];
      is_pivot_[r] = position == pivoting_.position;
      position = is_pivot_[r] ? step : position == step ? pivoting_.position : position;
    }
  }

  __forceinline__ void finish_last_row() {
    constexpr int kLast = A::kRows - 1;
    record(kLast, kLast);
    bool zero = false;
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      zero |= column_.position[r] == kLast && magnitude(column_.entry[r]) == 0;
    }
    if (group_.any(zero) && pivoting_.info == 0) pivoting_.info = kLast + 1;
  }

  // Finishes a step that is one of Least, Least + Band and so on up to Col, and that has updated
  // the columns from End on.
  template <int Least, int Col, int End>
  __forceinline__ void update(int step) {
    // The next step may wait for this column, so its exchange goes first.
    constexpr int kNext = smaller(Col + 1, kWidth - 1);
    const T next_upper = in_pivot_row(kNext);
    if constexpr (Col == Least && Col < kNext) subtract_unfused(kNext, next_upper, step);
#pragma unroll
    for (int col = Col + 2; col < End; ++col) subtract(col, in_pivot_row(col), step);
    if constexpr (Col > Least) {
      if (step != Col) {
        subtract(kNext, next_upper, step);
        return update<Least, Col - Band, Col + 1>(step);
      }
      subtract_unfused(kNext, next_upper, step);
    }
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (!Augmented && column_.position[r] > step) rows_[r][Col] = pivoting_.multiplier[r];
      if constexpr (Col + 1 < kSteps) column_.entry[r] = rows_[r][Col + 1];
    }
  }

  __forceinline__ T in_pivot_row(int col) const {
    T upper = rows_[0][col];
#pragma unroll
    for (int r = 1; r < kSlots; ++r) upper = is_pivot_[r] ? rows_[r][col] : upper;
    return group_.from_warp_lane(upper, pivoting_.lane);
  }

  __forceinline__ void subtract(int col, T upper, int step) {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      if (column_.position[r] <= step) continue;
      rows_[r][col] = multiply_add(-pivoting_.multiplier[r], upper, rows_[r][col]);
    }
  }

  // Does the same for the column that yields the next pivot.
  __forceinline__ void subtract_unfused(int col, T upper, int step) {
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      const T product = multiply(pivoting_.multiplier[r], upper);
      if (column_.position[r] > step) rows_[r][col] = difference(rows_[r][col], product);
    }
  }

  LaneGroup<Lanes> group_;
  bool active_;
  int* pivots_ = nullptr;
  int index_base_ = 0;
  T rows_[kSlots][kWidth];
  Column<T, kSlots> column_;  // The next step uses this. A slot without a row has position -1.
  Pivoting<T, kSlots> pivoting_{};
  bool is_pivot_[kSlots];
};

}  // namespace ream::kernel
