// The inputs of cholesky, cholesky_solve and trsm.
#pragma once

#include "check.hpp"
#include "random.hpp"

namespace ream::bench {

// Returns a seeded Hermitian matrix. Its diagonal dominates, so it is positive definite and its
// triangles are well conditioned.
inline Values definite_matrix(const Problem& problem, int64_t member) {
  constexpr uint64_t kSeed = 3;
  const int64_t n = problem.n;
  int64_t next = member * n * n;
  const auto draw = [&] { return random_real<double>(kSeed, next++); };
  Values matrix(n * n);
  for (int64_t j = 0; j < n; ++j) {
    matrix[j + j * n] = static_cast<double>(2 * n) + draw();
    for (int64_t i = j + 1; i < n; ++i) {
      matrix[i + j * n] = {draw(), is_complex(problem.type) ? draw() : 0};
      matrix[j + i * n] = std::conj(matrix[i + j * n]);
    }
  }
  return matrix;
}

}  // namespace ream::bench
