// Solves from factors for a block's members. Many right-hand sides pass through the tile a group of
// columns at a time, and the grid's second dimension shares the groups out.
#pragma once

#include "substitution.cuh"

namespace ream::kernel {

// Latches the first pivot that is out of range, if `reports`.
template <int Rows>
bool pivots_are_valid(const SolverArguments& arguments, const int* pivots, Index member,
                      bool reports) {
#pragma unroll 1
  for (int j = 0; j < Rows; ++j) {
    if (static_cast<unsigned>(pivots[j]) - arguments.index_base < Rows) continue;
    if (reports) latch_fault(arguments.latch, member, pivots[j]);
    return false;
  }
  return true;
}

// The tiles of factors and pivots are ready, or on their way.
template <class Plan, bool ChecksPivots>
void solve_columns(const SolverArguments& arguments, BlockRange range) {
  using X = typename Plan::X;
  const typename Plan::A a;
  const typename Plan::Pivots pivots;
  const typename Plan::B b;  // in the same place as x
  const X x;
  for (Index first = static_cast<Index>(blockIdx.y) * X::kCols; first < arguments.columns;
       first += static_cast<Index>(gridDim.y) * X::kCols) {
    const Index left = arguments.columns - first;
    const Columns cols{first, left < X::kCols ? static_cast<int>(left) : X::kCols};
    b.load(arguments.members, arguments.b, range, cols);
    finish_copies();
    for (int task = threadIdx.x; task < range.count * X::kCols; task += Plan::kThreads) {
      const int member = task / X::kCols;
      const int col = task % X::kCols;
      if (col >= cols.count) continue;
      if (ChecksPivots && !pivots_are_valid<X::kRows>(arguments, pivots.member(member),
                                                      range.first + member, first + col == 0)) {
        continue;
      }
      substitute<typename Plan::A, X, Plan::kTransposed, Plan::kConjugate>(
          a.member(member), pivots.member(member), arguments.index_base,
          &X::at(x.member(member), 0, col));
    }
    __syncthreads();
    x.store(arguments.members, arguments.x, range, cols);
    __syncthreads();
  }
}

template <class Plan>
void lu_solve(const SolverArguments& arguments) {
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  typename Plan::A().load(arguments.members, arguments.a, range);
  typename Plan::Pivots().load(arguments.members, arguments.ipiv, range);
  solve_columns<Plan, true>(arguments, range);
}

}  // namespace ream::kernel
