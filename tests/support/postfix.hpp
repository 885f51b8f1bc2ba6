// The reference for formulas. It reads postfix, so that it knows nothing of Fortran's precedence.
#pragma once

#include <string>
#include <vector>

#include "support/values.hpp"

namespace ream::test {

struct NamedValues {
  std::string name;
  ream_type type;
  Values values;
};

// The result has the given type and the shape of `like`. The words, with spaces between them, are
//   operands, and numbers such as 2, -0.5 and 0.1d0;
//   + - * / ** neg, and ^N for a power with the integer N;
//   < <= > >= == /= and or not eqv neqv merge;
//   sqrt exp log sin cos tanh abs min max conjg real aimag, and cmplx to join two parts.
// Arithmetic rounds as docs/formulas.md says. Functions are rounded from long double.
Values evaluate_postfix(const std::string& words, const std::vector<NamedValues>& operands,
                        ream_type type, const Values& like);

}  // namespace ream::test
