// Judges one member's result, in long double, against the operation's error bound.
#pragma once

#include <complex>
#include <cstdint>
#include <vector>

#include "problem.hpp"

namespace ream::bench {

using Wide = std::complex<long double>;
using Values = std::vector<Wide>;     // a vector, or a matrix by columns
using Pivots = std::vector<int32_t>;  // counted from 1

// Each throws std::runtime_error, saying what is wrong. NaNs and infinities never pass. In a
// product, k is the number of a's columns.
void check_product(Type type, int k, const Values& a, const Values& b, const Values& c);
void check_lu(const Problem& problem, Values a, const Values& factors, const Pivots& pivots);
void check_lu_solve(const Problem& problem, const Values& factors, const Pivots& pivots, Values b,
                    const Values& x);
void check_solve(const Problem& problem, const Values& a, const Values& b, const Values& x);
void check_inv(const Problem& problem, const Values& a, const Values& x);

// Of the factor, and of trsm's a, only the lower triangle counts.
void check_cholesky(const Problem& problem, const Values& a, const Values& factor);
void check_trsm(const Problem& problem, const Values& a, const Values& b, const Values& x);

Values adjoint(size_t rows, const Values& matrix);

}  // namespace ream::bench
