// Cholesky factors of mid-size matrices, a block to each.
#pragma once

#include "cuda/kernels/mid_tile.cuh"
#include "cuda/kernels/steps/cholesky.cuh"
#include "cuda/kernels/steps/leaf_substitution.cuh"

namespace ream::kernel {

// Writes the conjugate transpose of the entries that start at (row, col) and run along that row.
template <class A, class T>
__forceinline__ void write_mirrored(const T (&values)[kLeaf], A tile, int row, int col) {
#pragma unroll
  for (int i = 0; i < kLeaf; ++i) tile(col + i, row) = conjugate_if<true>(values[i]);
}

// The whole block calls this, and gets LAPACK's info after a barrier. The leaves above the diagonal
// get the factor's conjugate transpose, so the products are those of an LU, and delayed as there.
template <class Plan>
__forceinline__ int factor_mid_cholesky(const MidTile<Plan>& tile) {
  using T = typename Plan::T;
#pragma unroll 1
  for (int first = 0; first < tile.rows; first += kLeaf) {
    const int next = first + kLeaf;
    const int owed = first / Plan::kDelay * Plan::kDelay;
    if (owed < first) tile.take_terms(owed, first, first, first, tile.rows - first, kLeaf);
    const auto leaf = diagonal_leaf(tile.view, first);
    if (warp_in_block() == 0) factor_cholesky(LaneGroup<kLeaf>(), leaf, threadIdx.x < kLeaf);
    __syncthreads();
    const int below = tile.rows - next;
    if (below <= 0) break;
    if (warp_in_block() * kWarp < below) {
      const int row = next + min(static_cast<int>(threadIdx.x), below - 1);
      T values[kLeaf];
      read_row(&tile.view(row, first), values);
      __syncwarp();
      sweep_leaf<Sweep{.conjugate = true}>(leaf, values);
      if (threadIdx.x < below) {
        write_row(values, &tile.view(row, first));
        write_mirrored(values, tile.view, row, first);
      }
    }
    __syncthreads();
    if (next - owed == Plan::kDelay) {
      tile.template take_terms<Update::kLower>(owed, next, next, next, below, below);
    }
  }
  return tile.first_on_diagonal([](T root) { return !(real_part(root) > 0); });
}

template <class Plan>
void mid_cholesky(const GeneralArguments& arguments) {
  const MidTile<Plan> tile(arguments);
  for_each_own_member(arguments.members, [&](Index member) {
    tile.template load<Taken::kLower>(arguments, member);
    report_from_block(arguments, member, factor_mid_cholesky(tile));
    tile.template store<Taken::kLower>(arguments, member);
  });
}

}  // namespace ream::kernel
