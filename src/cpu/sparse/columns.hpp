// One sparse matrix times many vectors whose elements alternate, as the columns of a row-major x
// do. Each entry meets a whole stretch of the members at once, with the bits of SparseProduct.
#pragma once

#include "core/vector_problems.hpp"

namespace ream::cpu {

// Some rows of the matrix, and some neighbouring members along the batch's first axis. They share
// the values and the scalars, and are contiguous in whichever of x and y the columns index.
struct SparseColumns {
  std::int64_t first_member, members;
  std::int64_t first_row, last_row;  // A transposed product needs all of the rows.
  bool is_regular;                   // Neighbouring rows are alike.
  Scalar alpha, beta;                // alpha is not 0.
};

// This is a vector kernel, so it may be called only if uses_simd().
void multiply_columns(const SpmvProblem& problem, const SparseColumns& part);

}  // namespace ream::cpu
