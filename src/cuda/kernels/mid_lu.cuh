// LU and determinants of mid-size matrices, a block to each.
#pragma once

#include "cuda/kernels/determinant.cuh"
#include "cuda/kernels/mid_tile.cuh"
#include "cuda/kernels/steps/leaf_elimination.cuh"
#include "cuda/kernels/steps/leaf_substitution.cuh"

namespace ream::kernel {

// Factors a column of leaves, swaps the other columns' rows, solves for a row of leaves, and goes
// on. The rest of the matrix takes the terms of Plan::kDelay steps at once, which saves passes over
// it. Position p of the factors is row RowAt[p] of the matrix, and Pivots has LAPACK's, from 0.
// Unless it `KeepsLower`, L is left without the later swaps. If it `HasVector`, that goes through
// the forward substitution too.
template <class Plan, bool KeepsLower, bool HasVector = false>
class MidLu {
  using T = typename Plan::T;

 public:
  explicit MidLu(const MidTile<Plan>& tile) : tile_(tile) {}

  // The whole block calls this, and gets LAPACK's info after a barrier.
  __forceinline__ int run() const {
    const int steps = min(tile_.rows, tile_.cols);
#pragma unroll 1
    for (int first = 0; first < steps; first += kLeaf) {
      const int next = first + kLeaf;
      const int owed = first / Plan::kDelay * Plan::kDelay;  // The rest lacks the terms from here.
      if (owed < first) tile_.take_terms(owed, first, first, first, tile_.rows - first, kLeaf);
      eliminate(first, min(kLeaf, steps - first));
      finish_rows(owed, first);
      if (next - owed == Plan::kDelay && next < steps) {
        tile_.take_terms(owed, next, next, next, tile_.rows - next, tile_.cols - next);
      }
    }
    return tile_.first_zero();
  }

 private:
  static RowMoves& moves() { return *reinterpret_cast<RowMoves*>(Plan::Moves::data()); }

  __forceinline__ void eliminate(int first, int steps) const {
    int* const row_at = Plan::RowAt::data() + first;
    const int rows = tile_.rows - first;
    const int origin = first > 0 && threadIdx.x < rows ? row_at[threadIdx.x] : threadIdx.x;
    const auto [position, pivot] =
        LeafElimination<typename MidTile<Plan>::View, Plan::kPivoting, HasVector>(
            tile_.view.from(first, first), rows, Plan::Spare::data(), Plan::Vector::data() + first)
            .run(steps, moves());
    if (position >= 0) row_at[position] = origin;
    if (threadIdx.x < steps) Plan::Pivots::data()[first + threadIdx.x] = first + pivot;
    __syncthreads();
  }

  // A thread takes each column, first those on the right of the leaf and then those on its left.
  __forceinline__ void finish_rows(int owed, int first) const {
    const int next = first + kLeaf;
    const int right = max(tile_.cols - next, 0);
    const bool is_right = threadIdx.x < right;
    const int col = is_right ? next + threadIdx.x : first - 1 - (threadIdx.x - right);
    const bool has_column = col >= (KeepsLower ? 0 : owed);
    const auto column = tile_.view.from(first, col);
    T values[kLeaf] = {};
    if (has_column) moves().gather(column, values);
    if (owed < first && right > 0) {
      if (has_column) write_column(values, column);
      __syncthreads();
      tile_.take_terms(owed, first, first, next, min(kLeaf, tile_.rows - first), right);
      if (has_column) read_column(column, values);
    }
    if (is_right) sweep_leaf<Sweep{.unit = true}>(tile_.view.from(first, first), values);
    if (has_column) write_column(values, column);
    __syncthreads();
  }

  const MidTile<Plan>& tile_;
};

template <class Plan>
void mid_lu(const GeneralArguments& arguments) {
  const MidTile<Plan> tile(arguments);
  for_each_own_member(arguments.members, [&](Index member) {
    tile.template load<Taken::kAll>(arguments, member);
    report_from_block(arguments, member, MidLu<Plan, true>(tile).run());
    tile.template store<Taken::kAll>(arguments, member);
    if (threadIdx.x >= min(tile.rows, tile.cols)) return;
    Matrix<int>(arguments.members, arguments.ipiv, member)
        .set(threadIdx.x, 0, Plan::Pivots::data()[threadIdx.x] + arguments.index_base);
  });
}

template <class Plan>
void mid_det(const GeneralArguments& arguments) {
  const MidTile<Plan> tile(arguments);
  for_each_own_member(arguments.members, [&](Index member) {
    tile.template load<Taken::kAll>(arguments, member);
    MidLu<Plan, false>(tile).run();
    store_determinant_of<typename Plan::T>(arguments, member, tile.rows, [&](auto& product, int j) {
      product.take(tile.view(j, j), Plan::Pivots::data()[j] != j);
    });
  });
}

}  // namespace ream::kernel
