// Triangular solves and row swaps of any size by a whole block. Each function ends with a barrier.
#pragma once

#include "cuda/kernels/base/lane_group.cuh"
#include "cuda/kernels/base/quick_division.cuh"
#include "cuda/kernels/block_product.cuh"

namespace ream::kernel {

// A thread keeps a column's unknowns in registers, and the triangle is in shared memory.
template <class Plan, class Member>
__noinline__ void solve_leaf(Operand<Member> lower, Member x, int size, int cols, bool unit) {
  using T = typename Plan::T;
  T(&triangle)[kLeaf][kLeaf] = *reinterpret_cast<T(*)[kLeaf][kLeaf]>(Plan::Room::data());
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

// Solves for one right-hand side. The first warp finds a leaf's unknowns, and then each thread
// gives their terms to its rows. It has loaded the entries for the first of those while it waited.
template <class Plan, class Member>
__noinline__ void solve_column(Operand<Member> lower, Member x, int size, bool unit) {
  using T = typename Plan::T;
  T* const unknowns = Plan::Room::data();
#pragma unroll 1
  for (int first = 0; first < size; first += kLeaf) {
    const int count = min(kLeaf, size - first);
    T entries[kLeaf];
    T sum;
    const auto load = [&](int row) {
      sum = x.get(row, 0);
#pragma unroll
      for (int j = 0; j < kLeaf; ++j) entries[j] = lower.get(row, min(first + j, row));
      for (int j = first + kLeaf; j < min(first + 2 * kLeaf, row + 1); ++j) {
        prefetch(lower.matrix.address(row, j));
      }
    };
    int row = first + threadIdx.x;
    load(min(row, size - 1));
    if (threadIdx.x < kWarp) {
      // A row's diagonal stands in for the entries past it.
      const auto diagonal = QuickDivisor<T>::of(entries[kLeaf - 1]);
#pragma unroll
      for (int j = 0; j < kLeaf; ++j) {
        if (!unit && threadIdx.x == j && j < count) {
          sum = diagonal.is_exact_for(sum) ? diagonal.into(sum)
                                           : CarefulDivisor<T>::of(entries[j]).into(sum);
        }
        const T known = shuffle(sum, j);
        if (threadIdx.x > j) sum = multiply_add(-entries[j], known, sum);
      }
      if (threadIdx.x < kLeaf) unknowns[threadIdx.x] = sum;
    }
    __syncthreads();
#pragma unroll 1
    for (; row < size; row += Plan::kThreads) {
      if (row >= first + Plan::kThreads) load(row);
      if (row >= first + kWarp) {
#pragma unroll
        for (int j = 0; j < kLeaf; ++j) sum = multiply_add(-entries[j], unknowns[j], sum);
      }
      x.set(row, 0, sum);
    }
    __syncthreads();
  }
}

// An upper triangle is a lower one from the far corner, so a backward sweep turns x upside down.
template <class Member>
__forceinline__ Operand<Member> as_lower(Sweep how, Member a, Member& x, int size) {
  a = a.transposed_if(how.transposed);
  if (how.backward) {
    a = a.upside_down(size).transposed_if(true).upside_down(size).transposed_if(true);
    x = x.upside_down(size);
  }
  return {a, how.conjugate};
}

template <class Plan, class Member>
__noinline__ void sweep_matrix(Sweep how, Member a, Member x, int size, int cols) {
  const Operand<Member> lower = as_lower(how, a, x, size);
  if (cols == 1) {
    solve_column<Plan>(lower, x, size, how.unit);
  } else {
    solve_lower<Plan>(lower, x, size, cols, how.unit);
  }
}

struct Pivots {
  int row(int step) const { return stored.get(step, 0) - index_base; }

  Matrix<int> stored;
  int index_base;
};

// Makes the swaps of steps [first, end), or undoes them. Half a warp's steps touch a row for each
// lane at most, so a warp moves a column's rows all at once.
template <class Member>
__noinline__ void swap_rows(Member x, int cols, Pivots pivots, int first, int end, bool undo) {
  constexpr int kSteps = kWarp / 2;
  constexpr int kAtOnce = 8;
  const int warps = blockDim.x / kWarp;
  const int lane = threadIdx.x % kWarp;
  const auto step_at = [&](int i) { return undo ? end - 1 - i : first + i; };
#pragma unroll 1
  for (int done = 0; done < end - first && threadIdx.x / kWarp < cols; done += kSteps) {
    const int count = min(kSteps, end - first - done);
    const int own_step = step_at(done + min(lane % kSteps, count - 1));
    const int own_pivot = pivots.row(own_step);
    const int to = lane < kSteps ? own_step : own_pivot;
    int from = to;
#pragma unroll 4
    for (int i = count - 1; i >= 0; --i) {
      const int step = step_at(done + i);
      const int other = shuffle(own_pivot, i);
      from = swapped(from, step, other);
    }
#pragma unroll 1
    for (int col = threadIdx.x / kWarp; col < cols; col += kAtOnce * warps) {
      decltype(x.get(0, 0)) values[kAtOnce];
#pragma unroll
      for (int i = 0; i < kAtOnce; ++i) {
        if (from != to && col + i * warps < cols) values[i] = x.get(from, col + i * warps);
      }
      __syncwarp();
#pragma unroll
      for (int i = 0; i < kAtOnce; ++i) {
        if (from != to && col + i * warps < cols) x.set(to, col + i * warps, values[i]);
      }
    }
    __syncwarp();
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
