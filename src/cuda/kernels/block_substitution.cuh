// Triangular solves and row swaps of any size by a whole block. Each function ends with a barrier.
#pragma once

#include "block_product.cuh"
#include "quick_division.cuh"

namespace ream::kernel {

// The work goes in panels of this many columns, and within those in leaves.
constexpr int kPanel = 64;

// A thread keeps a column's unknowns in registers, and the triangle is in shared memory.
template <class Plan, class Member>
__noinline__ void solve_leaf(Operand<Member> lower, Member x, int size, int cols, bool unit) {
  using T = typename Plan::T;
  T(&triangle)[kLeaf][kLeaf] = *reinterpret_cast<T(*)[kLeaf][kLeaf]>(shared_memory());
  for_each_element<Plan::kThreads>(lower.matrix, size, size, [&](int row, int col) {
    if (row >= col) triangle[col][row] = lower.get(row, col);
  });
  __syncthreads();
#pragma unroll 1
  for (int col = threadIdx.x; col < cols; col += Plan::kThreads) {
    T values[kLeaf];
#pragma unroll
    for (int i = 0; i < kLeaf; ++i) values[i] = x.get(min(i, size - 1), col);
#pragma unroll
    for (int j = 0; j < kLeaf; ++j) {
      if (j >= size) break;
      if (!unit) values[j] = CarefulDivisor<T>::of(triangle[j][j]).into(values[j]);
      x.set(j, col, values[j]);
#pragma unroll
      for (int i = j + 1; i < kLeaf; ++i)
        values[i] = multiply_add(-triangle[j][i], values[j], values[i]);
    }
  }
  __syncthreads();
}

template <class Plan, int Width = kPanel, class Member>
void solve_lower(const Operand<Member>& lower, const Member& x, int size, int cols, bool unit) {
#pragma unroll 1
  for (int first = 0; first < size; first += Width) {
    const int count = min(Width, size - first);
    if constexpr (Width == kLeaf) {
      solve_leaf<Plan>(lower.from(first, first), x.from(first, 0), count, cols, unit);
    } else {
      solve_lower<Plan, kLeaf>(lower.from(first, first), x.from(first, 0), count, cols, unit);
    }
    const int next = first + count;
    if (next == size) break;
    subtract_product<Plan>(x.from(next, 0), lower.from(next, first), {x.from(first, 0)},
                           size - next, cols, count);
  }
}

// An upper triangle is a lower one from the far corner.
template <class Plan, class Member>
__noinline__ void sweep_matrix(Sweep how, Member a, Member x, int size, int cols) {
  a = a.transposed_if(how.transposed);
  if (how.backward) {
    a = a.upside_down(size).transposed_if(true).upside_down(size).transposed_if(true);
    x = x.upside_down(size);
  }
  solve_lower<Plan>(Operand<Member>{a, how.conjugate}, x, size, cols, how.unit);
}

struct Pivots {
  int row(int step) const { return stored.get(step, 0) - index_base; }

  Matrix<int> stored;
  int index_base;
};

// Makes the swaps of steps [first, end), or undoes them, a thread to a column.
template <class Member>
__noinline__ void swap_rows(Member x, int cols, Pivots pivots, int first, int end, bool undo) {
  constexpr int kAtOnce = 8;
  const auto step_at = [&](int i) { return undo ? end - 1 - i : first + i; };
#pragma unroll 1
  for (int col = threadIdx.x; col < cols; col += blockDim.x) {
#pragma unroll 1
    for (int done = 0; done < end - first; done += kAtOnce) {
      int others[kAtOnce];
#pragma unroll
      for (int i = 0; i < kAtOnce; ++i)
        others[i] = pivots.row(step_at(min(done + i, end - first - 1)));
#pragma unroll
      for (int i = 0; i < kAtOnce; ++i) {
        if (done + i < end - first) x.swap(step_at(done + i), others[i], col);
      }
    }
  }
  __syncthreads();
}

// Takes x through the arguments' sweeps, and through the pivots if they have an address.
template <class Plan, class Member>
void substitute_matrix(const GeneralArguments& arguments, const Member& a, const Pivots& pivots,
                       const Member& x, int size, int cols) {
  const bool undoes = arguments.sweeps[0].transposed;
  const auto swap = [&] {
    if (pivots.stored.address(0, 0) == nullptr) return;
    with_quick_copy<Plan, false>(x, size, cols, arguments.shared_bytes, [&](const Member& copy) {
      swap_rows(copy, cols, pivots, 0, size, undoes);
    });
  };
  if (!undoes) swap();
  sweep_matrix<Plan>(arguments.sweeps[0], a, x, size, cols);
  if (arguments.sweep_count == 2) sweep_matrix<Plan>(arguments.sweeps[1], a, x, size, cols);
  if (undoes) swap();
}

}  // namespace ream::kernel
