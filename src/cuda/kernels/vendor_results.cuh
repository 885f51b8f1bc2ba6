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

// Copies the lower triangles of a to x, without the imaginary parts of their diagonals.
template <class Plan>
void copy_lower(const SolverArguments& arguments) {
  using T = typename Plan::T;
  const Members& members = arguments.members;
  const Index n = arguments.columns;
  for_each_index((members.last - members.first) * n * n, [&](Index i) {
    const Index row = i % n;
    const Index col = i / n % n;
    if (row < col) return;
    const Index member = members.first + i / n / n;
    const T entry = Matrix<T>(members, arguments.a, member).get(row, col);
    Matrix<T>(members, arguments.x, member).set(row, col, row == col ? T{real_part(entry)} : entry);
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
