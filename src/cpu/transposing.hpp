// The path of products in which the operand that would give the vectors lies across the result, as
// a does under transa. It is transposed into scratch, a cache's worth of members at a time.
#pragma once

#include "core/problems.hpp"

namespace ream::cpu {

bool suits_transposing(const GemmProblem& problem);

Outcome multiply_transposing(const GemmProblem& problem, double work);

}  // namespace ream::cpu
