// solve with `definite`.
#include "support/checks.hpp"
#include "support/family.hpp"
#include "support/fixture.hpp"
#include "support/lapack.hpp"
#include "support/reference.hpp"
#include "support/special_matrices.hpp"

namespace ream::test {
namespace {

REAM_SUITE(DefiniteSolve, each_type());

// system.a is whole, and the call gets NaNs in its other triangle.
testing::AssertionResult definite_solve_is_right(const Arrangement& how, const System& system,
                                                 ream_triangle uplo) {
  return passes(how, "definite solve" + describe("a", system.a) + describe("b", system.b), [&] {
    const Values given = triangle_of(system.a, uplo, NAN);
    const Values x = run_solve(how, {given, system.b, system.trans}, uplo).x;
    require_accurate_solution(how.type, system, x);
    if (system.a.rows() > kLargestOwnSize || system.trans == REAM_TRANS) return;
    const Values factor = run_cholesky(baseline(how), given, uplo).x;
    require_same(x, run_cholesky_solve(baseline(how), factor, system.b, uplo).x,
                 "x is not that of cholesky and cholesky_solve");
  });
}

TEST_P(DefiniteSolve, EitherTriangleAndEveryTranspose) {
  for (const Shape& s :
       share_of<Shape>({{3, 1}, {7, 4}, {18, 40}, {32, 1}, {33, 2}, {90, 3}, {50, 1}, {170, 1}})) {
    System system{positive_definite(random_, type(), {19}, s[0]), uniform({19}, s)};
    for (const ream_triangle uplo : {REAM_LOWER, REAM_UPPER}) {
      for (const ream_transpose trans : {REAM_NO_TRANS, REAM_TRANS, REAM_CONJ_TRANS}) {
        system.trans = trans;
        EXPECT_TRUE(definite_solve_is_right(packed(), system, uplo));
      }
    }
  }
}

TEST_P(DefiniteSolve, OneMatrixServesABatch) {
  for (const int64_t n : Shape{6, 35, kVendorSize}) {
    const System system{positive_definite(random_, type(), {1}, n), uniform({99}, {n})};
    EXPECT_TRUE(definite_solve_is_right(packed(), system, REAM_UPPER));
  }
}

// On a GPU, the first goes to the vendor and the second to the general kernel.
TEST_P(DefiniteSolve, LargeMatrices) {
  const System system{positive_definite(random_, type(), {2}, kVendorSize),
                      uniform({2}, {kVendorSize, 3}), REAM_TRANS};
  EXPECT_TRUE(definite_solve_is_right(packed(), system, REAM_LOWER));
  EXPECT_TRUE(definite_solve_is_right(packed().masked(Values({2}, {}, 1)), system, REAM_LOWER));
}

TEST_P(DefiniteSolve, AnIndefiniteMemberKeepsItsBOrGetsNans) {
  for (const int64_t n : Shape{3, 12, 70, kVendorSize}) {
    System system{positive_definite(random_, type(), {9}, n), uniform({9}, {n})};
    const Values good = run_solve(packed(), system, REAM_LOWER).x;
    system.a.at(4, 1, 1) = -1;
    for (const bool separate : {false, true}) {
      Arrangement how = packed();
      how.separate_x = separate;
      const Solution found = run_solve(how, system, REAM_LOWER);
      EXPECT_TRUE(same_bits(found.info, lapack_cholesky(type(), system.a, REAM_LOWER).info));
      EXPECT_TRUE(same_bits(member_of(found.x, 5), member_of(good, 5)));
      EXPECT_TRUE(separate ? std::isnan(found.x.at(4, n - 1).real())
                           : same_bits(member_of(found.x, 4), member_of(system.b, 4)));
    }
    run_solve(packed().with(Info::kAbsent).expecting(REAM_ERROR_SINGULAR), system, REAM_LOWER);
    EXPECT_TRUE(message_has("matrix 4 of a is not positive definite"));
  }
}

TEST_P(DefiniteSolve, AMaskPassesOverMembers) {
  const System system{positive_definite(random_, type(), {9}, 5), uniform({9}, {5})};
  const Values all = run_solve(packed(), system, REAM_LOWER).x;
  Arrangement how = packed();
  how.separate_x = false;
  how.mask = Values({9}, {}, 1);
  how.mask->at(4) = 0;
  const Solution found = run_solve(how, system, REAM_LOWER);
  EXPECT_TRUE(same_bits(member_of(found.x, 4), member_of(system.b, 4)));
  EXPECT_TRUE(same_bits(member_of(found.x, 5), member_of(all, 5)));
  EXPECT_EQ(found.info.at(4), Value(kUnset));
}

TEST_P(DefiniteSolve, RefusesWhatItCannotMean) {
  const Array a(place(), type(), uniform({2}, {3, 3}));
  const Array b(place(), type(), uniform({2}, {3, 1}));
  const ream_view a_view = a.view();
  const ream_view b_view = b.view();
  ream_options options = REAM_OPTIONS_INIT;
  const auto solve = [&](const ream_view* matrices) {
    return ream_solve(REAM_NO_TRANS, matrices, &b_view, nullptr, nullptr, &options);
  };
  options.uplo = REAM_LOWER;
  EXPECT_EQ(solve(&a_view), REAM_ERROR_ARGUMENT);
  EXPECT_TRUE(message_has("unless definite"));
  EXPECT_EQ(ream_cholesky(REAM_LOWER, &a_view, nullptr, &options), REAM_ERROR_UNSUPPORTED);
  options.definite = 1;
  options.uplo += int64_t{1} << 32;
  EXPECT_EQ(solve(&a_view), REAM_ERROR_ARGUMENT);
  options.uplo = 0;
  EXPECT_EQ(ream_inv(&a_view, nullptr, nullptr, &options), REAM_ERROR_UNSUPPORTED);
  EXPECT_EQ(solve(Listed(packed().as_batch_objects(), &a).view()), REAM_ERROR_UNSUPPORTED);
  EXPECT_TRUE(message_has("batch object"));
  EXPECT_TRUE(a.unchanged() && b.unchanged());
}

}  // namespace
}  // namespace ream::test
