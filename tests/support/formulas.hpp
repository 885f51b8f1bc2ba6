// ream_eval, run as in run.hpp and checked as in checks.hpp. The first operand has a_layout, and
// the others b_layout.
#pragma once

#include "support/checks.hpp"
#include "support/postfix.hpp"

namespace ream::test {

struct Formula {
  std::string text;
  std::string postfix;  // the same, for evaluate_postfix
  double epsilons = 0;  // the error allowed, relative to the modulus; with 0, the bits must agree
};

// The output has the shape of the first operand.
Values run_eval(const Arrangement& how, const std::string& text,
                const std::vector<NamedValues>& operands);

// Where an error is allowed, a complex element that overflows is passed over.
testing::AssertionResult formula_is_right(const Arrangement& how, const Formula& formula,
                                          const std::vector<NamedValues>& operands);

}  // namespace ream::test
