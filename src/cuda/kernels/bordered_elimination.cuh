// LU of a tile that is a little larger than a warp. The first few columns, which are its border,
// are factored alone. What their terms leave of the rest is a matrix of size kLargestSmall, so the
// elimination of that needs no more registers, and wastes no more lanes, than at that size.
#pragma once

#include "cuda/kernels/steps/column_substitution.cuh"
#include "cuda/kernels/steps/elementwise.cuh"
#include "cuda/kernels/steps/elimination.cuh"

namespace ream::kernel {

// `Lanes` divides a warp.
template <class A, int Lanes, int Band, bool Searches>
class BorderedElimination {
  using T = typename A::T;
  static constexpr int kSize = A::kRows;
  static constexpr int kBorder = kSize - kLargestSmall;
  template <int Rows, int Cols>
  using Part = TileView<T, Rows, Cols, A::kRowMajor ? A::kRowStep : A::kColStep, A::kRowMajor>;

 public:
  // A group that is not `active` writes nothing, but takes part in the warp's exchanges.
  BorderedElimination(const LaneGroup<Lanes>& group, bool active, A matrix)
      : group_(group), active_(active), matrix_{matrix.data} {}

  // Replaces the matrix by its factors, and returns LAPACK's info.
  __forceinline__ int run(int* pivots, int index_base) const {
    if constexpr (A::kConjugate) {
      if (active_) map_tile<Lanes>(group_.lane(), matrix_, conjugate_if<true, T>, matrix_);
      __syncwarp();
    }
    const int of_border = factor(part<kSize, kBorder>(0, 0), pivots, index_base);
    for_each_index(kBorder, kSize, [&](int col) {
      apply_pivots<false>(pivots, index_base, part<kBorder, 1>(0, col));
      sweep_column<Sweep{.unit = true}>(part<kBorder, kBorder>(0, 0), part<kBorder, 1>(0, col));
    });
    for_each_index(kBorder, kSize, [&](int row) { take_terms(row); });
    pivots += kBorder;
    index_base += kBorder;
    const int of_rest =
        factor(part<kLargestSmall, kLargestSmall>(kBorder, kBorder), pivots, index_base);
    for_each_index(0, kBorder, [&](int col) {
      apply_pivots<false>(pivots, index_base, part<kLargestSmall, 1>(kBorder, col));
    });
    return of_border != 0 || of_rest == 0 ? of_border : kBorder + of_rest;
  }

 private:
  template <int Rows, int Cols>
  Part<Rows, Cols> part(int row, int col) const {
    return {&matrix_(row, col)};
  }

  template <class P>
  __forceinline__ int factor(P columns, int* pivots, int index_base) const {
    Elimination<P, Lanes, Band, false, Searches> elimination(group_, active_, columns);
    const int info = elimination.run(pivots, index_base);
    elimination.write_factors(columns);
    __syncwarp();
    return info;
  }

  // The group's lanes share out [first, end), and then wait for one another.
  template <class Body>
  __forceinline__ void for_each_index(int first, int end, const Body& body) const {
#pragma unroll 1
    for (int i = first + group_.lane(); active_ && i < end; i += Lanes) body(i);
    __syncwarp();
  }

  __forceinline__ void take_terms(int row) const {
    constexpr int kAtOnce = sizeof(T) == 16 ? 4 : 8;
    T multipliers[kBorder];
#pragma unroll
    for (int k = 0; k < kBorder; ++k) multipliers[k] = matrix_(row, k);
#pragma unroll 1
    for (int first = kBorder; first < kSize; first += kAtOnce) {
      const auto columns = matrix_.from(0, first);
      T sums[kAtOnce];
#pragma unroll
      for (int i = 0; i < kAtOnce; ++i) {
        sums[i] = columns(row, i);
#pragma unroll
        for (int k = 0; k < kBorder; ++k) {
          sums[i] = multiply_add(-multipliers[k], columns(k, i), sums[i]);
        }
      }
#pragma unroll
      for (int i = 0; i < kAtOnce; ++i) columns(row, i) = sums[i];
    }
  }

  LaneGroup<Lanes> group_;
  bool active_;
  Part<kSize, kSize> matrix_;
};

}  // namespace ream::kernel
