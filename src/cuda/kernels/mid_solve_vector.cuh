// Factor and solve for one right-hand side of a mid-size matrix, a block to each.
#pragma once

#include "cuda/kernels/mid_cholesky.cuh"
#include "cuda/kernels/mid_lu.cuh"
#include "cuda/kernels/steps/group_substitution.cuh"

namespace ream::kernel {

// The first warp finds a leaf's unknowns, and then each thread gives their terms to its row.
template <Sweep How, class Plan, class T>
__forceinline__ void sweep_mid_vector(const MidTile<Plan>& tile, T* x) {
  const int row = threadIdx.x;
#pragma unroll 1
  for (int done = 0; done < Plan::kSize; done += kLeaf) {
    const int first = How.backward ? Plan::kSize - kLeaf - done : done;
    const bool takes_terms = How.backward ? row < first : row >= first + kLeaf && row < tile.rows;
    if (warp_in_block() == 0) {
      sweep<How>(LaneGroup<kLeaf>(), diagonal_leaf(tile.view, first),
                 TileView<T, kLeaf, 1, kLeaf>{x + first}, row < kLeaf);
    }
    __syncthreads();
    // The filling may have got NaNs, as in clear_from().
    if (!How.backward && row >= tile.rows && row < Plan::kSize) x[row] = T{};
    if (takes_terms) {
      T sum = x[row];
#pragma unroll
      for (int j = 0; j < kLeaf; j += kWidest<T>) {
        T entries[kWidest<T>];
        T known[kWidest<T>];
        read_pack(&tile.view(row, first + j), entries);
        read_pack(x + first + j, known);
#pragma unroll
        for (int i = 0; i < kWidest<T>; ++i) sum = multiply_add(-entries[i], known[i], sum);
      }
      x[row] = sum;
    }
    __syncthreads();
  }
}

template <class Plan>
void mid_solve_vector(const GeneralArguments& arguments) {
  using T = typename Plan::T;
  using Member = typename MidTile<Plan>::Member;
  const MidTile<Plan> tile(arguments);
  T* const vector = Plan::Vector::data();
  const int row = threadIdx.x;
  for_each_own_member(arguments.members, [&](Index member) {
    const T given =
        row < tile.rows ? Member(arguments.members, arguments.b, member).get(row, 0) : T{};
    tile.template load<Plan::kHasPivots ? Taken::kAll : Taken::kLower>(arguments, member);
    if (row < Plan::kSize) vector[row] = given;
    int info = 0;
    if constexpr (Plan::kHasPivots) {
      __syncthreads();
      info = MidLu<Plan, false, true>(tile).run();
    } else {
      info = factor_mid_cholesky(tile);
      if (info == 0) sweep_mid_vector<Plan::kFirst>(tile, vector);
    }
    report_from_block(arguments, member, info);
    if (info == 0) sweep_mid_vector<Plan::kSecond>(tile, vector);
    if (row >= tile.rows || (info != 0 && arguments.in_place)) return;
    Member(arguments.members, arguments.x, member)
        .set(row, 0, info == 0 ? vector[row] : not_a_number<T>());
  });
}

}  // namespace ream::kernel
