// Matrices whose values have broken other libraries. Each is the corner of an identity matrix of
// the suite's size, so that every kind of kernel and the vendors' libraries meet it.
#include <algorithm>
#include <cmath>

#include "support/fixture.hpp"
#include "support/lapack.hpp"
#include "support/reference.hpp"

namespace ream::test {
namespace {

REAM_SUITE(HardValues, each_size({2, 12, 32, 40, kVendorSize}));

Values in_identity(const Values& corner, int64_t size) {
  const int64_t n = std::max(size, corner.rows());
  Values result({}, {n, n});
  for (int64_t i = 0; i < n; ++i) result.at(0, i, i) = 1;
  for (int64_t i = 0; i < corner.rows(); ++i) {
    for (int64_t j = 0; j < corner.columns(); ++j) result.at(0, i, j) = corner.at(0, i, j);
  }
  return result;
}

Values padded_vector(std::vector<Value> start, int64_t size) {
  start.resize(size);
  return vector_of(start);
}

// Ream may choose its method by the batch's size, so a case runs alone and in a batch.
constexpr std::array<int64_t, 2> kCopies{1, 9};

// By ream_solve, and by ream_lu and ream_lu_solve.
std::vector<Values> solutions(const Arrangement& how, const Values& a, const Values& b) {
  std::vector<Values> all;
  for (const int64_t copies : kCopies) {
    const System system{broadcast(a, {copies}), broadcast(b, {copies})};
    all.push_back(run_solve(how, system).x);
    all.push_back(run_lu_solve(how, run_lu(how, system.a), system.b));
  }
  return all;
}

bool is_finite(Value value) {
  return std::isfinite(abs1(value));
}

TEST_P(HardValues, SingularBetweenRegularMatrices) {
  const Values ones = in_identity(Values({}, {3, 3}, 1), size());
  const int64_t n = ones.rows();
  const System system{stack({uniform({}, {n, n}), ones, uniform({}, {n, n})}), uniform({3}, {n})};

  const Factors factors = run_lu(packed(), system.a);
  EXPECT_EQ(factors.info.data, (std::vector<Value>{0, 2, 0}));
  EXPECT_EQ(member_of(factors.lu, 1).data,
            in_identity(matrix_of({{1, 1, 1}, {1, 0, 0}, {1, 0, 0}}), n).data);
  for (int64_t j = 0; j < n; ++j) EXPECT_EQ(factors.pivots.at(1, j).real(), j);
  require_accurate_factors(type(), system.a, factors);

  const Solution solution = run_solve(packed(), system);
  EXPECT_EQ(solution.info.data, factors.info.data);
  EXPECT_FALSE(std::ranges::all_of(member_of(solution.x, 1).data, is_finite));
  for (const int64_t i : {0, 2}) {
    require_accurate_solution(type(), {member_of(system.a, i), member_of(system.b, i)},
                              member_of(solution.x, i));
  }
}

TEST_P(HardValues, ZeroDiagonal) {
  const Values a = in_identity(matrix_of({{0, 2}, {-3, 0}}), size());
  for (const Values& x : solutions(packed(), a, padded_vector({1, -4}, size()))) {
    EXPECT_LE(abs1(x.at(0, 0) - 4.0 / 3), 2 * epsilon(type()));
    EXPECT_EQ(x.at(0, 1), 0.5);
  }
}

TEST_P(HardValues, AllNan) {
  const int64_t n = std::max<int64_t>(size(), 8);
  const Values nans({}, {n, n}, rounded(type(), {NAN, NAN}));
  for (const int64_t copies : kCopies) {
    EXPECT_NO_THROW(require_pivots_in_range(run_lu(packed(), broadcast(nans, {copies}))));
  }
  for (const Values& x : solutions(packed(), nans, uniform({}, {n}))) {
    EXPECT_TRUE(std::ranges::all_of(x.data, [](Value value) { return std::isnan(value.real()); }));
  }
}

TEST_P(HardValues, NanAndInfinityStayInTheirOwnMatrix) {
  const int64_t n = size();
  System system{uniform({5}, {n, n}), uniform({5}, {n})};
  system.a.at(1, 0, 0) = NAN;
  system.a.at(3, n - 1, 0) = INFINITY;
  const Factors factors = run_lu(packed(), system.a);
  EXPECT_NO_THROW(require_pivots_in_range(factors));
  for (const Values& x :
       {run_solve(packed(), system).x, run_lu_solve(packed(), factors, system.b)}) {
    for (const int64_t i : {0, 2, 4}) {
      require_accurate_solution(type(), {member_of(system.a, i), member_of(system.b, i)},
                                member_of(x, i));
    }
  }
}

TEST_P(HardValues, SubnormalPivot) {
  const double t = is_single(type()) ? 0x1p-135 : 0x1p-1030;
  const Values a = in_identity(matrix_of({{2 * t, 0}, {t, 1}}), size());
  for (const int64_t copies : kCopies) {
    const Factors factors = run_lu(packed(), broadcast(a, {copies}));
    EXPECT_EQ(factors.lu.at(0, 1, 0), 0.5);
    EXPECT_EQ(factors.info.at(0), 0.0);
    EXPECT_TRUE(member_of(factors.lu, copies - 1).data ==
                in_identity(matrix_of({{2 * t, 0}, {0.5, 1}}), size()).data);
  }
  for (const Values& x : solutions(packed(), a, padded_vector({2 * t, t}, size()))) {
    EXPECT_EQ(x.at(0, 0), 1.0);
    EXPECT_EQ(x.at(0, 1), 0.0);
  }
}

TEST_P(HardValues, DivisionNeitherOverflowsNorUnderflows) {
  const double large = is_single(type()) ? 1e30 : 1e200;
  for (const double scale : {large, 1 / large}) {
    const Value z = rounded(type(), {scale, scale});
    const Values a = in_identity(matrix_of({{z}}), size());
    for (const Values& x : solutions(packed(), a, padded_vector({z}, size()))) {
      EXPECT_LE(abs1(x.at(0, 0) - 1.0), 2 * epsilon(type())) << z;
    }
    const Values lu =
        run_lu(packed(), stack({in_identity(matrix_of({{z, 0}, {z, 1}}), size())})).lu;
    EXPECT_LE(abs1(lu.at(0, 1, 0) - 1.0), 2 * epsilon(type())) << z;
  }
}

// Such a member takes another path than its neighbours on a GPU.
TEST_P(HardValues, ATinyOrHugeMatrixSolvesInEveryTranspose) {
  const int64_t n = size();
  const double scale = is_single(type()) ? 0x1p70 : 0x1p520;
  System system{uniform({6}, {n, n}), uniform({6}, {n, 3})};
  for (int64_t i = 0; i < n; ++i) {
    for (int64_t j = 0; j < n; ++j) {
      system.a.at(1, i, j) *= scale;
      system.a.at(4, i, j) /= scale;
    }
  }
  for (const ream_transpose trans :
       share_of<ream_transpose>({REAM_NO_TRANS, REAM_TRANS, REAM_CONJ_TRANS})) {
    system.trans = trans;
    EXPECT_TRUE(solve_is_right(packed(), system));
    EXPECT_TRUE(lu_solve_is_right(packed().into_x(), system));
  }
}

REAM_SUITE(Division, each_type());

// The GPU refines an estimate of the reciprocal, which is likeliest to round wrongly next to a
// power of two.
TEST_P(Division, IsCorrectlyRoundedNextToPowersOfTwo) {
  constexpr int64_t kSteps = 64;
  constexpr int64_t kMembers = 40'000;
  System system{uniform({kMembers}, {2, 2}), uniform({kMembers}, {2})};
  const auto near_power = [&](int64_t i) {
    const double offset = static_cast<double>(i % kSteps) * epsilon(type());
    return std::ldexp(i / kSteps % 2 == 0 ? 2 - offset : 1 + offset, static_cast<int>(i % 7));
  };
  for (int64_t i = 0; i < kMembers; ++i) {
    system.a.at(i, 0, 0) = 2 * near_power(i);
    system.a.at(i, 0, 1) = 0;
    system.a.at(i, 1, 1) = near_power(i / 3);
    if (i % 2 == 0) system.b.at(i, 0) = near_power(i / 256);
  }
  EXPECT_TRUE(lu_is_right(packed(), system.a));
  EXPECT_TRUE(solve_is_right(packed(), system));
  if (is_complex(type())) return;
  const Values x = run_solve(packed(), system).x;
  for (int64_t i = 0; i < kMembers; ++i) {
    ASSERT_EQ(x.at(i, 0), rounded(type(), system.b.at(i, 0).real() / system.a.at(i, 0, 0).real()));
  }
}

REAM_SUITE(ComplexValues, each_device());

TEST_P(ComplexValues, ThePivotIsLargestByRealPlusImaginaryPart) {
  const Values corner = matrix_of({{5, 1}, {Value(3, 3), 1}});
  for (const ream_type type : {REAM_COMPLEX64, REAM_COMPLEX128}) {
    for (const int64_t n : {2, 12, 32, 40}) {
      const Values pivots =
          run_lu({.place = place(), .type = type}, stack({in_identity(corner, n)})).pivots;
      EXPECT_EQ(pivots.at(0, 0), 1.0) << n;
      EXPECT_EQ(pivots.at(0, 1), 1.0) << n;
    }
  }
}

TEST_P(ComplexValues, ZOverZIsExactlyOne) {
  const Value z(1e200, 1e200);
  const Arrangement how{.place = place(), .type = REAM_COMPLEX128};
  for (const Values& x : solutions(how, matrix_of({{z}}), vector_of({z}))) {
    EXPECT_EQ(x.at(0), 1.0);
  }
}

}  // namespace
}  // namespace ream::test
