// Whole checks, like those of checks.hpp, of the operations beyond gemm and LU. Their bounds are
// those of LAPACK's own tests, or tighter ones that hold element by element.
#pragma once

#include "support/checks.hpp"

namespace ream::test {

testing::AssertionResult inv_is_right(const Arrangement& how, const Values& a);

// det and slogdet, of regular matrices.
testing::AssertionResult det_is_right(const Arrangement& how, const Values& a);

// `a` is whole, and the call gets NaNs in its other triangle. info must be LAPACK's.
testing::AssertionResult cholesky_is_right(const Arrangement& how, const Values& a,
                                           ream_triangle uplo = REAM_LOWER);

// From LAPACK's factor of system.a.
testing::AssertionResult cholesky_solve_is_right(const Arrangement& how, const System& system,
                                                 ream_triangle uplo = REAM_LOWER);

// The call gets NaNs wherever it must not look.
testing::AssertionResult trsm_is_right(const Arrangement& how, const TriangularSystem& system);

// All of them and gemv, on a batch of random matrices of size n with a vector each.
testing::AssertionResult family_is_right(const Arrangement& how, int64_t n, const Shape& batch);

// all_are_right and family_is_right, on arrays and then on batch objects with a mask.
testing::AssertionResult dense_are_right(const Arrangement& how, int64_t n, int64_t members);

// Each output of each factorisation and solve, whatever the values, with the operation's name.
using Outputs = std::vector<std::pair<std::string, Values>>;
Outputs solver_outputs(const Arrangement& how, const System& system);

}  // namespace ream::test
