#include "support/solver_steps.hpp"

#include "support/formulas.hpp"
#include "support/sparse.hpp"
#include "support/vectors.hpp"

namespace ream::test {

testing::AssertionResult solver_steps_are_right(const Arrangement& how, int64_t n) {
  Random random(how.type);
  const Update update = random_update(random, Elementwise::kAxpy, {}, {n});
  const Values& x = update.x;
  const Values& y = update.out;
  const Pattern pattern = random_pattern(random, n, n, 6);
  for (const testing::AssertionResult& result :
       {update_is_right(how, update), sums_are_right(how, {Reduction::kConjugatedDot, x, y}),
        sums_are_right(how, {Reduction::kNorm, x, {}}),
        formula_is_right(how, {"x + 0.1*y", "x 0.1 y * +"},
                         {{"x", how.type, x}, {"y", how.type, y}}),
        spmv_is_right(how, random_sparse_product(random, pattern, REAM_NO_TRANS)),
        spmv_is_right(how, random_sparse_product(random, pattern, REAM_TRANS))}) {
    if (!result) return result;
  }
  return testing::AssertionSuccess();
}

}  // namespace ream::test
