// The vector operations, run as in run.hpp and checked as in checks.hpp. x has a_layout, and y and
// alpha have b_layout, unless they are the output.
#pragma once

#include "support/checks.hpp"

namespace ream::test {

enum class Elementwise { kScal, kAxpy, kHadamard, kFill };

inline constexpr std::array kElementwise{Elementwise::kScal, Elementwise::kAxpy,
                                         Elementwise::kHadamard, Elementwise::kFill};

// out = factor out, factor x + out, x factor or factor. The factor is alpha, or ream_hadamard's y.
struct Update {
  Elementwise operation;
  Values factor;
  Values x;
  Values out;
};

Values run_update(const Arrangement& how, const Update& update);

// Each part is rounded once, save in a product of two complex numbers, which has an error bound.
testing::AssertionResult update_is_right(const Arrangement& how, const Update& update);

// With one alpha, and no operand shared.
Update random_update(Random& random, Elementwise operation, const Shape& batch, const Shape& core);

enum class Reduction { kDot, kConjugatedDot, kNorm };

inline constexpr std::array kReductions{Reduction::kDot, Reduction::kConjugatedDot,
                                        Reduction::kNorm};

// One for each member. A norm passes y over.
struct Sums {
  Reduction operation;
  Values x;
  Values y;
};

Values run_sums(const Arrangement& how, const Sums& sums);

// Throws unless the error is that of a sum in double precision, and of one rounding to the type.
void require_accurate_sums(ream_type type, const Sums& sums, const Values& r);

testing::AssertionResult sums_are_right(const Arrangement& how, const Sums& sums);

}  // namespace ream::test
