// What inv, det and cholesky need around the vendor's factorisations.
#pragma once

#include "cuda/kernels/block_walk.cuh"
#include "cuda/kernels/determinant.cuh"
#include "cuda/kernels/staging.cuh"

namespace ream::kernel {

// Writes 2 columns - 1 elements, of which only the middle one is 1. Strides of one element down and
// minus one across make an identity matrix of them.
template <class Plan>
void fill_identity(const SolverArguments& arguments) {
  using T = typename Plan::T;
  for_each_index(2 * arguments.columns - 1, [&](Index i) {
    reinterpret_cast<T*>(arguments.x.data)[i] = from_parts<T>(i == arguments.columns - 1 ? 1 : 0);
  });
}

// A block takes each member's LU factors, which have `columns` columns.
template <class Plan>
void multiply_pivots(const SolverArguments& arguments) {
  using T = typename Plan::T;
  const Index member = arguments.members.first + blockIdx.x;
  const Matrix<T> factors(arguments.members, arguments.a, member);
  const Matrix<int> pivots(arguments.members, arguments.ipiv, member);
  store_determinant_of<T>(arguments, member, arguments.columns, [&](auto& product, int j) {
    product.take(factors.get(j, j), pivots.get(j, 0) != j);
  });
}

// Copies the lower triangles of a to x, without the imaginary parts of their diagonals. A block
// takes a square of kWarp, and its warps lie along the lines of x.
template <class Plan>
void copy_lower(const SolverArguments& arguments) {
  using T = typename Plan::T;
  constexpr int kWarps = Plan::kThreads / kWarp;
  const Members& members = arguments.members;
  const int size = static_cast<int>(arguments.columns);
  const unsigned squares = ceil_div(size, kWarp);
  const int top = blockIdx.x % squares * kWarp;
  const int left = blockIdx.x / squares % squares * kWarp;
  if (top < left) return;
  const Index member = members.first + blockIdx.x / squares / squares;
  const Matrix<T> a(members, arguments.a, member);
  const Matrix<T> x(members, arguments.x, member);
  const auto for_each_entry = [&](const auto& body) {
#pragma unroll
    for (int i = 0; i < kWarp / kWarps; ++i) {
      const int line = i * kWarps + threadIdx.x / kWarp;
      const int row = top + (x.is_row_major() ? line : threadIdx.x % kWarp);
      const int col = left + (x.is_row_major() ? threadIdx.x % kWarp : line);
      if (col <= row && row < size) body(i, row, col);
    }
  };
  T entries[kWarp / kWarps];
  for_each_entry([&](int i, int row, int col) { entries[i] = a.get(row, col); });
  for_each_entry([&](int i, int row, int col) {
    x.set(row, col, row == col ? T{real_part(entries[i])} : entries[i]);
  });
}

// A block reports on each Cholesky factor in a, given the vendor's info in ipiv, which may have
// passed over a NaN. It leaves a zero where the factorisation failed, for a solve to find.
template <class Plan>
void check_cholesky(const SolverArguments& arguments) {
  const Index member = arguments.members.first + blockIdx.x;
  const Matrix<typename Plan::T> factor(arguments.members, arguments.a, member);
  const int found = integer_of(arguments.members, arguments.ipiv, member);
  const int sound = find_first(found > 0 ? found - 1 : arguments.columns,
                               [&](int j) { return !(real_part(factor.get(j, j)) > 0); });
  __syncthreads();
  const bool has_failed = sound < arguments.columns;
  if (has_failed && threadIdx.x == 0) factor.set(sound, sound, {});
  report_from_block(arguments, member, has_failed ? sound + 1 : 0);
}

}  // namespace ream::kernel
