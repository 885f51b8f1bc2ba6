#pragma once

#include "support/formulas.hpp"

namespace ream::test {

// Of the operations whose bits are fixed. Its operands a and b are real, and w and z complex.
Formula random_formula(Random& random, int depth, bool complex);

}  // namespace ream::test
