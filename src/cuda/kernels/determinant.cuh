#pragma once

#include "cuda/kernels/matrix.cuh"

namespace ream::kernel {

// Stores the value in x, or its sign in x and its logarithm in b if b has an address.
template <class T>
void store_determinant(const PivotProduct<T>& product, const SolverArguments& arguments,
                       Index member) {
  const Matrix<T> result(arguments.members, arguments.x, member);
  if (arguments.b.data == nullptr) return result.set(0, 0, product.value());
  const RealOf<T> logarithm = product.log_of_modulus();
  result.set(0, 0, product.sign());
  Matrix<RealOf<T>>(arguments.members, arguments.b, member).set(0, 0, logarithm);
}

// The first warp of the block calls take(product, j) for each of `size` pivots, and stores the
// product of its lanes' products.
template <class T, class Take>
void store_determinant_of(const SolverArguments& arguments, Index member, int size,
                          const Take& take) {
  if (threadIdx.x >= kWarp) return;
  PivotProduct<T> product;
#pragma unroll 1
  for (int j = threadIdx.x; j < size; j += kWarp) take(product, j);
#pragma unroll 1
  for (int distance = 1; distance < kWarp; distance *= 2) {
    int words[sizeof(product) / sizeof(int)];
    memcpy(words, &product, sizeof(product));
#pragma unroll
    for (int& word : words) word = shuffle(word, threadIdx.x ^ distance);
    PivotProduct<T> other;
    memcpy(&other, words, sizeof(product));
    product.take(other);
  }
  if (threadIdx.x == 0) store_determinant(product, arguments, member);
}

}  // namespace ream::kernel
