// The Cholesky factor of a tile, a panel of columns at a time. A lane group holds the panel in
// registers, a few rows to a lane, and subtracts the terms of the columns before it. A finished
// column goes to the tile, which is also how the other lanes get it.
#pragma once

#include "cuda/kernels/base/lane_group.cuh"
#include "cuda/kernels/base/panels.cuh"
#include "cuda/kernels/base/quick_division.cuh"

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

// A copy in each step would make a wide panel's code overflow the instruction cache.
template <class Real>
__noinline__ Root<Real> root_out_of_line(Real square) {
  return root_of(square);
}

template <class A, int Lanes, int Width>
class Cholesky {
  using T = typename A::T;
  using Cut = Panels<A::kRows, Width, Lanes>;
  static constexpr int kSize = A::kRows;
  static constexpr int kDepth = kStripOf<T>;

  template <int Rows, int Cols>
  using Piece = Patch<A, Rows, Cols, Cut::kMultiple>;

 public:
  Cholesky(const LaneGroup<Lanes>& group, A matrix, bool writes)
      : group_(group), matrix_(matrix), writes_(writes) {}

  // Goes on past a failure, and returns LAPACK's info.
  __forceinline__ int run() {
    factor<Cut::slots_from(0), Cut::kFirstWidth>(0);
    run_from<Cut::kFirstWidth>();
    return info_;
  }

 private:
  // Rows count from the panel's corner.
  int row(int slot) const { return slot * Lanes + group_.lane(); }

  // Slots past the last row hold a copy of it, which keeps reads unconditional.
  template <int Slots>
  A start_of(int slot, int first) const {
    const int index = first + row(slot);
    return matrix_.from(slot < Slots - 1 && kWarp % Lanes == 0 ? index : min(index, kSize - 1), 0);
  }

  template <int First>
  __forceinline__ void run_from() {
    if constexpr (First < kSize) {
      constexpr int kEnd = Cut::end_of_alike(First);
#pragma unroll 1
      for (int first = First; first < kEnd; first += Width) {
        factor<Cut::slots_from(First), Width>(first);
      }
      run_from<kEnd>();
    }
  }

  template <int Slots, int Cols>
  __forceinline__ void factor(int first) {
    Piece<1, Cols> rows[Slots];
#pragma unroll
    for (int r = 0; r < Slots; ++r) rows[r].read(start_of<Slots>(r, first).from(0, first));
    if (first > 0) {
      subtract_columns<Cut::kFirstWidth % kDepth>(rows, first, 0);
#pragma unroll 1
      for (int col = Cut::kFirstWidth % kDepth; col < first; col += kDepth) {
        subtract_columns<kDepth>(rows, first, col);
      }
    }
    __syncwarp();  // every lane has read its rows before any is written back
#pragma unroll
    for (int step = 0; step < Cols; ++step) finish_column(rows, first, step);
  }

  // Subtracts the terms of `Depth` finished columns, which start at `from`.
  template <int Depth, int Slots, int Cols>
  __forceinline__ void subtract_columns(Piece<1, Cols> (&rows)[Slots], int first, int from) const {
    if constexpr (Depth > 0) {
      Piece<Cols, Depth> mirrored;
      mirrored.read(matrix_.from(first, from));
#pragma unroll
      for (int r = 0; r < Slots; ++r) {
        Piece<1, Depth> own;
        own.read(start_of<Slots>(r, first).from(0, from));
#pragma unroll
        for (int k = 0; k < Depth; ++k) {
#pragma unroll
          for (int col = 0; col < smaller(Cols, (r + 1) * Lanes); ++col) {
            rows[r][col] =
                multiply_add(-own[k], conjugate_if<true>(mirrored(col, k)), rows[r][col]);
          }
        }
      }
    }
  }

  template <int Slots, int Cols>
  __forceinline__ void finish_column(Piece<1, Cols> (&rows)[Slots], int first, int step) {
    const A corner = matrix_.from(first, first);
    const RealOf<T> square = group_.from_lane(real_part(rows[step / Lanes][step]), step % Lanes);
    if (info_ == 0 && !(square > 0)) info_ = first + step + 1;
    const auto root = Cols > kLeaf ? root_out_of_line(square) : root_of(square);
#pragma unroll
    for (int r = step / Lanes; r < Slots; ++r) {
      const bool is_top = r == step / Lanes;
      T& entry = rows[r][step];
      entry = is_top && row(r) == step ? from_parts<T>(root.value) : entry * root.reciprocal;
      const bool exists = r < Slots - 1 || first + row(r) < kSize;
      if (writes_ && exists && (!is_top || row(r) >= step)) corner(row(r), step) = entry;
    }
    if constexpr (Lanes > 1) __syncwarp();
#pragma unroll
    for (int col = step + 1; col < Cols; ++col) {
      const T mirrored =
          conjugate_if<true>(Lanes == 1 ? rows[col / Lanes][step] : corner(col, step));
#pragma unroll
      for (int r = col / Lanes; r < Slots; ++r) {
        rows[r][col] = multiply_add(-rows[r][step], mirrored, rows[r][col]);
      }
    }
  }

  LaneGroup<Lanes> group_;
  A matrix_;
  bool writes_;
  int info_ = 0;
};

// Without a `Width`, the whole matrix is one panel.
template <int Width = 0, int Lanes, class A>
__forceinline__ int factor_cholesky(const LaneGroup<Lanes>& group, A matrix, bool writes) {
  return Cholesky<A, Lanes, (Width > 0 ? Width : A::kRows)>(group, matrix, writes).run();
}

}  // namespace ream::kernel
