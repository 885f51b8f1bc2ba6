// lu_solve, cholesky_solve and trsm for a block's members. Many right-hand sides pass through the
// tile a group of columns at a time, and the grid's second dimension shares the groups out.
#pragma once

#include "cuda/kernels/matrix.cuh"
#include "cuda/kernels/right_hand_sides.cuh"
#include "cuda/kernels/steps/column_substitution.cuh"
#include "cuda/kernels/steps/diagonal.cuh"
#include "cuda/kernels/tile.cuh"

namespace ream::kernel {

// Latches the first pivot that is out of range, if `reports`.
template <int Rows>
bool pivots_are_valid(const SolverArguments& arguments, const int* pivots, Index member,
                      bool reports) {
#pragma unroll 1
  for (int j = 0; j < Rows; ++j) {
    if (static_cast<unsigned>(pivots[j]) - arguments.index_base < Rows) continue;
    if (reports) latch_bad_pivot(arguments.latch, member, pivots[j]);
    return false;
  }
  return true;
}

// These two return whether they divided by zero.
template <class Plan, class A, class X>
bool sweep_triangles(A a, X x) {
  bool has_zero = sweep_column<Plan::kFirst>(a, x);
  if constexpr (Plan::kSweeps == 2) has_zero |= sweep_column<Plan::kSecond>(a, x);
  return has_zero;
}

template <class Plan, class X>
bool solve_own_column(const SolverArguments& arguments, int member, X x) {
  const auto a = typename Plan::A().member(member);
  if constexpr (Plan::kHasPivots) {
    const int* const pivots = typename Plan::Pivots().member(member).data;
    if constexpr (!Plan::kFirst.transposed) apply_pivots<false>(pivots, arguments.index_base, x);
    const bool has_zero = sweep_triangles<Plan>(a, x);
    if constexpr (Plan::kFirst.transposed) apply_pivots<true>(pivots, arguments.index_base, x);
    return has_zero;
  } else {
    return scale_by_alpha<1>(arguments, x, 0) && sweep_triangles<Plan>(a, x);
  }
}

// Puts column `col` of a singular member's b back in the tile if the call is in place, and
// otherwise NaNs. Looking for zeros beforehand would cost every block a barrier.
template <class X, class T = typename X::T>
void take_back(const SolverArguments& arguments, Index member, Index col, X column) {
  const Matrix<T> b(arguments.members, arguments.b, member);
#pragma unroll 1
  for (int row = 0; row < X::kRows; ++row) {
    column[row] = arguments.in_place ? b.get(row, col) : not_a_number<T>();
  }
}

// The block's threads call body(member, col) for each column of its active members. Under a mask
// they close ranks, so that whole warps have nothing to do.
template <class Plan, int Cols, class Body>
__forceinline__ void for_each_column(const Members& members, BlockRange range, const Body& body) {
  if constexpr (Plan::kMasked && Plan::kMembers <= kWarp) {
    const ActiveMembers active(members, range);
    for (int task = threadIdx.x; task < active.count() * Cols; task += Plan::kThreads) {
      body(active.at(task / Cols), task % Cols);
    }
  } else {
    for (int task = threadIdx.x; task < range.count * Cols; task += Plan::kThreads) {
      const int member = task / Cols;
      if (!Plan::kMasked || is_active(members, range.first + member)) body(member, task % Cols);
    }
  }
}

// Solves, and reports each member's info. The tiles of factors and pivots are ready, or on their
// way.
template <class Plan, bool ChecksPivots>
void solve_columns(const SolverArguments& arguments, BlockRange range) {
  using X = typename Plan::X;
  const typename Plan::B b;  // The plan puts b in the same place as x.
  const X x;
  for (Index first = static_cast<Index>(blockIdx.y) * X::kCols; first < arguments.columns;
       first += static_cast<Index>(gridDim.y) * X::kCols) {
    const Index left = arguments.columns - first;
    const Columns cols{first, left < X::kCols ? static_cast<int>(left) : X::kCols};
    b.load(arguments.members, arguments.b, range, cols);
    finish_copies();
    for_each_column<Plan, X::kCols>(arguments.members, range, [&](int member, int col) {
      if (col >= cols.count) return;
      const bool reports = first + col == 0;
      int info = 0;
      if constexpr (Plan::kHasPivots && ChecksPivots) {
        const int* const pivots = typename Plan::Pivots().member(member).data;
        if (!pivots_are_valid<X::kRows>(arguments, pivots, range.first + member, reports)) {
          info = kBadPivotInfo;
        }
      }
      const auto column = x.member(member).column(col);
      if (info == 0 && __builtin_expect(solve_own_column<Plan>(arguments, member, column), false)) {
        info = first_zero_on_diagonal(typename Plan::A().member(member));
        take_back(arguments, range.first + member, first + col, column);
      }
      if (reports) {
        report_info<Plan::kNestedInfo>(arguments, range.first + member, info);
      }
    });
    __syncthreads();
    x.store(arguments.members, arguments.x, range, cols);
    __syncthreads();
  }
}

// Solves with the factors that the block has made. Those of a shared matrix serve further members,
// since the grid is then too small to give every member a block.
template <class Plan>
void solve_with_own_factors(const SolverArguments& arguments) {
  const Members& members = arguments.members;
  Index block = blockIdx.x;
#pragma unroll 1
  do {
    solve_columns<Plan, false>(arguments, block_range<Plan::kMembers>(members, block));
    block += gridDim.x;
  } while (Plan::A::kShared && members.first + block * Plan::kMembers < members.last);
}

template <class Plan>
void substitute(const SolverArguments& arguments) {
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  typename Plan::A().load(arguments.members, arguments.a, range);
  if constexpr (Plan::kHasPivots)
    typename Plan::Pivots().load(arguments.members, arguments.ipiv, range);
  solve_columns<Plan, true>(arguments, range);
}

}  // namespace ream::kernel
