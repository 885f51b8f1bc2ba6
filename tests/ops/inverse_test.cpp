// inv, det and slogdet.
#include <algorithm>
#include <numbers>

#include "support/family.hpp"
#include "support/fixture.hpp"
#include "support/special_matrices.hpp"

namespace ream::test {
namespace {

REAM_SUITE(Inverse, each_type());

TEST_P(Inverse, KnownAnswers) {
  const Values a = matrix_of({{0, 2}, {-4, 0}});
  const Values x = run_inv(packed(), a).x;
  EXPECT_EQ(x.data, matrix_of({{0, -0.25}, {0.5, 0}}).data);
  const Determinants found = run_det(packed(), matrix_of({{0, 2}, {4, 0}}));
  EXPECT_EQ(found.value.at(0), -8.0);
  EXPECT_EQ(found.sign.at(0), -1.0);
  EXPECT_NEAR(found.logabs.at(0).real(), std::log(8), 4 * epsilon(type()));
}

TEST_P(Inverse, BadlyScaledAndIllConditioned) {
  for (const int64_t n : {4, 32, 33, 49}) {
    const Values a = uniform({5}, {n, n});
    EXPECT_TRUE(inv_is_right(packed(), nearly_rank_one(type(), a)));
    for (const bool rows : {true, false}) {
      EXPECT_TRUE(inv_is_right(packed(), graded(type(), a, rows, !rows)));
      EXPECT_TRUE(det_is_right(packed(), graded(type(), a, rows, !rows)));
    }
  }
}

TEST_P(Inverse, ASingularMatrixShowsInInfoAndSparesItsNeighbours) {
  for (const int64_t n : Shape{3, 32, 35, 70, kVendorSize}) {
    const Values regular = uniform({5}, {n, n});
    Values a = regular;
    for (int64_t row = 0; row < n; ++row) a.at(2, row, 1) = 0;
    const Solution found = run_inv(packed().with(Info::kOnHost), a);
    const Values expected = run_inv(packed(), regular).x;
    for (int64_t member = 0; member < a.members(); ++member) {
      EXPECT_EQ(found.info.at(member), member == 2 ? 2.0 : 0.0);
      if (member == 2) continue;
      EXPECT_TRUE(same_bits(member_of(found.x, member), member_of(expected, member)));
    }
    EXPECT_TRUE(same_bits(member_of(found.x, 2), member_of(a, 2)));
    run_inv(packed().with(Info::kAbsent).as_fortran().expecting(REAM_ERROR_SINGULAR), a);
    EXPECT_TRUE(message_has("matrix 3"));

    const Determinants determinants = run_det(packed(), a);
    EXPECT_EQ(determinants.value.at(2), 0.0);
    EXPECT_EQ(determinants.sign.at(2), 0.0);
    EXPECT_EQ(determinants.logabs.at(2), -kInfinity);
  }
}

TEST_P(Inverse, ADeterminantLeavesItsRangeOnlyAtTheEnd) {
  const int exponent = is_single(type()) ? 100 : 900;
  for (const int64_t n : Shape{4, 40, kVendorSize + 1}) {
    Values a = identity({3}, n);
    for (int64_t j = 0; j < n; ++j) {
      a.at(0, j, j) = std::ldexp(1, j < n / 2 ? exponent : -exponent);
      a.at(1, j, j) = std::ldexp(1, exponent);
      a.at(2, j, j) = std::ldexp(1, -exponent);
    }
    const Determinants found = run_det(packed(), a);
    EXPECT_EQ(found.value.data, (std::vector<Value>{1, kInfinity, 0}));
    EXPECT_EQ(found.sign.data, (std::vector<Value>{1, 1, 1}));
    const double logarithm = static_cast<double>(n * exponent) * std::numbers::ln2;
    EXPECT_NEAR(found.logabs.at(1).real(), logarithm, 4 * epsilon(type()) * logarithm);
    EXPECT_NEAR(found.logabs.at(2).real(), -logarithm, 4 * epsilon(type()) * logarithm);
  }
}

}  // namespace
}  // namespace ream::test
