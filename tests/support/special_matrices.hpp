// Matrices with a structure, or with a known kind of difficulty.
#pragma once

#include "support/values.hpp"

namespace ream::test {

Values identity(const Shape& batch, int64_t n);

// Hermitian, and b b^H + shift I before it is rounded, for a random b with `rank` columns.
Values positive_definite(Random& random, ream_type type, const Shape& batch, int64_t n,
                         double shift = 1, int64_t rank = 3);

// Random, with a diagonal so large that either triangle is well conditioned.
Values dominant(Random& random, ream_type type, const Shape& batch, int64_t n);

// That triangle of each member, with `other` in place of the rest.
Values triangle_of(Values a, ream_triangle uplo, Value other = 0);

Values with_diagonal(Values a, Value diagonal);

// Rows, columns or both, times powers of two that span much of the type's range.
Values graded(ream_type type, Values a, bool rows, bool columns);

// Each entry is 1 plus a thousand roundings' worth of a's.
Values nearly_rank_one(ream_type type, Values a);

}  // namespace ream::test
