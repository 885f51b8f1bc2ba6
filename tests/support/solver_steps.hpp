// One check of the operations that an iterative solver is made of, for tests of its surroundings.
#pragma once

#include "support/checks.hpp"

namespace ream::test {

// axpy, dot, nrm2, a formula, and a sparse product and its transpose, on random vectors of length
// n.
testing::AssertionResult solver_steps_are_right(const Arrangement& how, int64_t n);

}  // namespace ream::test
