// Singular members: which are found, how each solver reports them, and what it leaves of them.
#include <algorithm>
#include <cmath>

#include "support/family.hpp"
#include "support/fixture.hpp"
#include "support/reference.hpp"
#include "support/special_matrices.hpp"

namespace ream::test {
namespace {

int64_t count_missed(const Values& info) {
  return std::ranges::count(info.data, Value(0));
}

REAM_SUITE(ExactlySingular, each_type());

// LAPACK misses 6 of them in double precision.
TEST_P(ExactlySingular, NearlyAllOfSmallWholeNumbersAreFound) {
  std::vector<Values> singular;
  for (int digits = 0; digits < 9 * 9 * 9 * 9; ++digits) {
    const auto digit = [&](int place) { return static_cast<double>(digits / place % 9 + 1); };
    if (digit(1) * digit(729) != digit(9) * digit(81)) continue;
    singular.push_back(matrix_of({{digit(1), digit(9)}, {digit(81), digit(729)}}));
  }
  ASSERT_EQ(singular.size(), 209U);
  const Values a = stack(singular);
  for (const Layout layout : {Layout::kColumnMajor, Layout::kStrided}) {
    const Arrangement how = packed().with(layout);
    const Values info = run_lu(how, a).info;
    EXPECT_LE(count_missed(info), 6);
    EXPECT_TRUE(same_bits(run_solve(how, {a, uniform(a.batch, {2})}).info, info));
    EXPECT_TRUE(same_bits(run_inv(how, a).info, info));
  }
  const Values alone = matrix_of({{1, 1}, {3, 3}});
  EXPECT_EQ(run_solve(packed(), {alone, vector_of({1, 2})}).info.at(0), 2.0);
  EXPECT_EQ(run_det(packed(), alone).value.at(0), 0.0);
}

// The blocks lie across the edges of every kernel's bands and panels.
TEST_P(ExactlySingular, ABlockOfWholeNumbersIsFoundAnywhere) {
  for (const int64_t n : share_of<int64_t>({5, 12, 21, 32})) {
    Values a = identity({n - 1}, n);
    Values expected({n - 1}, {});
    for (int64_t j = 0; j + 1 < n; ++j) {
      a.at(j, j, j + 1) = 1;
      a.at(j, j + 1, j) = a.at(j, j + 1, j + 1) = 3;
      expected.at(j) = static_cast<double>(j + 2);
    }
    EXPECT_TRUE(same_bits(run_lu(packed(), a).info, expected)) << n;
    EXPECT_TRUE(same_bits(run_solve(packed(), {a, uniform(a.batch, {n})}).info, expected)) << n;
  }
}

TEST_P(ExactlySingular, EqualOrOppositeRowsAreAlwaysFound) {
  for (const int64_t n : share_of<int64_t>({2, 3, 4, 5, 6, 7, 8, 12, 17, 32, 40, 64})) {
    const int64_t count = n <= 8 ? 500 : 45;
    Values a = uniform({count}, {n, n});
    for (int64_t member = 0; member < count; ++member) {
      const int64_t row = random_.below(n);
      const int64_t twin = (row + 1 + random_.below(n - 1)) % n;
      for (int64_t col = 0; col < n; ++col) {
        a.at(member, twin, col) = (member % 3 == 0 ? -1.0 : 1.0) * a.at(member, row, col);
      }
    }
    EXPECT_EQ(count_missed(run_lu(packed(), a).info), 0) << n;
    EXPECT_EQ(count_missed(run_solve(packed(), {a, uniform({count}, {n})}).info), 0) << n;
    const Values first = member_of(a, 1);
    EXPECT_NE(run_lu(packed(), first).info.at(0), 0.0) << n;
  }
}

// Each solver gets upper triangles, so that one matrix serves them all. A Cholesky factor's
// diagonal is real, and these pivots swap nothing.
struct Solver {
  const char* name;
  Solution (*run)(const Arrangement&, const Values& a, const Values& b);
  bool takes_batch_objects = false;
  bool inverts = false;
};

Values no_swaps(const Values& a) {
  Values pivots(a.batch, {a.rows()});
  for (int64_t i = 0; i < std::ssize(pivots.data); ++i) {
    pivots.data[i] = static_cast<double>(i % a.rows());
  }
  return pivots;
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): an exception would fail the test.
const std::array<Solver, 6> kSolvers{{
    {"ream_solve", [](auto& how, auto& a, auto& b) { return run_solve(how, {a, b}); }, true},
    {"ream_inv", [](auto& how, auto& a, auto& /*b*/) { return run_inv(how, a); }, false, true},
    {"ream_lu_solve",
     [](auto& how, auto& a, auto& b) { return run_lu_solve(how, {a, no_swaps(a), {}}, b); }, true},
    {"ream_lu_solve",
     [](auto& how, auto& a, auto& b) { return run_lu_solve(how, {a, no_swaps(a), {}}, b, 'T'); }},
    {"ream_cholesky_solve",
     [](auto& how, auto& a, auto& b) { return run_cholesky_solve(how, a, b, REAM_UPPER); }},
    {"ream_trsm",
     [](auto& how, auto& a, auto& b) {
       return run_trsm(how, {.a = a, .b = b, .uplo = REAM_UPPER, .alpha = 3});
     }},
}};

// Regular systems, and the same with zeros on the diagonals of a few members.
class Spoilt {
 public:
  Spoilt(ream_type type, int64_t count, int64_t n, int64_t sides)
      : type_(type), info_({count}, {}) {
    Random random(type, n);
    regular_ = with_diagonal(triangle_of(random.uniform({count}, {n, n}), REAM_UPPER),
                             static_cast<double>(n));
    b_ = random.uniform({count}, sides == 1 ? Shape{n} : Shape{n, sides});
    a_ = regular_;
    for (int64_t member = count > 1 ? 1 : 0; member < count; member += 1 + member) {
      const int64_t first = random.below(n);
      a_.at(member, first, first) = -0.0;
      a_.at(member, n - 1, n - 1) = 0;
      info_.at(member) = static_cast<double>(first + 1);
    }
  }

  void expect_reported(const Solver& solver, const Arrangement& how) const {
    SCOPED_TRACE(solver.name + describe("a", a_) + describe("b", b_));
    const Values& input = solver.inverts ? a_ : b_;
    const Values nans(input.batch, input.core, rounded(type_, {NAN, NAN}));
    const Values& left = how.separate_x ? nans : input;
    Values expected = solver.run(how, regular_, b_).x;
    const int64_t each = expected.rows() * expected.columns();
    for (int64_t i = 0; i < std::ssize(expected.data); ++i) {
      if (info_.at(i / each) != 0.0) expected.data[i] = left.data[i];
    }
    const Solution found = solver.run(how, a_, b_);
    EXPECT_TRUE(same_bits(found.info, info_));
    EXPECT_TRUE(same_bits(found.x, expected));

    const Arrangement refused = how.with(Info::kAbsent).expecting(REAM_ERROR_SINGULAR);
    EXPECT_TRUE(same_bits(solver.run(refused, a_, b_).x, expected));
    const int64_t first = a_.members() > 1 ? 1 : 0;
    EXPECT_TRUE(message_has(std::string(solver.name) + ": matrix " + std::to_string(first) +
                            " of a is singular (info " +
                            std::to_string(std::lround(info_.at(first).real())) + ')'));
  }

 private:
  ream_type type_;
  Values regular_, a_, b_, info_;
};

// The sizes reach each kind of kernel, and the vendors' libraries.
REAM_SUITE(SingularMembers, each_size({2, 4, 12, 32, 40, kVendorSize}));

TEST_P(SingularMembers, KeepTheirInputInPlaceAndElseGetNans) {
  const int64_t many = size() == kVendorSize ? 3 : 37;
  for (const auto& [count, sides] : {std::pair<int64_t, int64_t>{many, 1}, {many, 3}, {1, 1}}) {
    const Spoilt systems(type(), count, size(), sides);
    for (const Solver& solver : share_of<Solver>({kSolvers.begin(), kSolvers.end()})) {
      systems.expect_reported(solver, packed());
      systems.expect_reported(solver, packed().into_x().with(Info::kOnHost));
    }
  }
}

TEST_P(SingularMembers, InOtherLayoutsAndBatchObjectsWithManyRightHandSides) {
  const int64_t count = size() == kVendorSize ? 2 : 5;
  const Spoilt systems(type(), count, size(), 300);
  for (const Solver& solver : share_of<Solver>({kSolvers.begin(), kSolvers.end()})) {
    Arrangement how = packed().with(Layout::kReversed).masked(Values({count}, {}, 1));
    how.listed = solver.takes_batch_objects;
    systems.expect_reported(solver, how);
    systems.expect_reported(solver, how.into_x());
  }
}

TEST_P(SingularMembers, OneSharedMatrixFailsForEveryMember) {
  const int64_t n = size();
  Values a = identity({1}, n);
  a.at(0, 1, 1) = 0;
  const Values b = uniform({19}, {n});
  for (const Solver& solver : share_of<Solver>({kSolvers.begin(), kSolvers.end()})) {
    if (solver.inverts) continue;
    const Solution found = solver.run(packed(), a, b);
    EXPECT_TRUE(same_bits(found.info, Values({19}, {}, 2))) << solver.name;
    EXPECT_TRUE(same_bits(found.x, b)) << solver.name;
  }
}

REAM_SUITE(InfoOfSolvers, each_device());

TEST_P(InfoOfSolvers, AUnitDiagonalOrAnAlphaOfZeroHidesAZero) {
  for (const int64_t n : {4, 40}) {
    for (const Shape& core : {Shape{n}, {n, 3}}) {
      TriangularSystem system{Values({5}, {n, n}), uniform({5}, core)};
      system.diag = REAM_UNIT;
      EXPECT_TRUE(same_bits(run_trsm(packed(), system).info, Values({5}, {})));
      system.diag = REAM_NON_UNIT;
      system.alpha = 0;
      const Solution found = run_trsm(packed(), system);
      EXPECT_TRUE(same_bits(found.info, Values({5}, {})));
      EXPECT_TRUE(same_bits(found.x, Values({5}, core)));
    }
  }
}

TEST_P(InfoOfSolvers, ABadPivotIsMinusOneAndStillAnError) {
  for (const int64_t n : Shape{4, 40, kVendorSize}) {
    for (const Shape& core : {Shape{n}, {n, 3}}) {
      Factors factors{identity({4}, n), no_swaps(identity({4}, n)), {}};
      factors.lu.at(1, 2, 2) = factors.lu.at(2, 0, 0) = 0;
      factors.pivots.at(2, 1) = static_cast<double>(n);
      const Values b = uniform({4}, core);
      const Solution found = run_lu_solve(packed().expecting(REAM_ERROR_PIVOT), factors, b);
      EXPECT_TRUE(message_has("for matrix 2"));
      EXPECT_EQ(found.info.data, (std::vector<Value>{0, 3, -1, 0}));
      EXPECT_TRUE(same_bits(found.x, b));

      run_lu_solve(packed().with(Info::kAbsent).expecting(REAM_ERROR_SINGULAR), factors, b);
      EXPECT_TRUE(message_has("matrix 1 of a is singular (info 3)"));
    }
  }
}

TEST_P(InfoOfSolvers, IsZeroForActiveMembersWithoutElements) {
  const Shape batch{2, 3};
  Values mask(batch, {}, 1);
  mask.at(4) = 0;
  Values masked_info(batch, {});
  masked_info.at(4) = kUnset;
  for (const auto& [how, info] : {std::pair{packed(), Values(batch, {})},
                                  {packed().with(Layout::kStrided).into_x(), Values(batch, {})},
                                  {packed().masked(mask), masked_info},
                                  {packed().masked(mask).with(Info::kOnHost), masked_info}}) {
    const Values none(batch, {0, 0});
    EXPECT_TRUE(same_bits(run_lu(how, Values(batch, {0, 3})).info, info));
    EXPECT_TRUE(same_bits(run_cholesky(how, none).info, info));
    for (const Solver& solver : kSolvers) {
      EXPECT_TRUE(same_bits(solver.run(how, none, Values(batch, {0, 2})).info, info))
          << solver.name;
      if (solver.inverts) continue;
      EXPECT_TRUE(same_bits(solver.run(how, identity(batch, 3), Values(batch, {3, 0})).info, info))
          << solver.name;
    }
  }
}

TEST_P(InfoOfSolvers, IsRefusedAmongTheOptionsOfOtherRoutines) {
  const Array a(place(), type(), identity({2}, 3));
  const Array info(place(), REAM_INT32, Values({2}, {}, kUnset));
  const ream_view a_view = a.view();
  const ream_view info_view = info.view();
  ream_options options = REAM_OPTIONS_INIT;
  options.info = &info_view;
  EXPECT_EQ(ream_inv(&a_view, nullptr, nullptr, &options), REAM_ERROR_UNSUPPORTED);
  EXPECT_TRUE(message_has("only lu_solve, cholesky_solve, trsm and routines"));
  EXPECT_TRUE(info.unchanged());

  // A program that was built before there was such a field has none.
  options.size = offsetof(ream_options, info);
  EXPECT_EQ(ream_inv(&a_view, nullptr, nullptr, &options), REAM_SUCCESS);
}

// The vendor goes astray at these, and many blocks then share the repair.
REAM_SUITE(LargeWithAZeroPivot, each_type());

TEST_P(LargeWithAZeroPivot, HasAccurateFactors) {
  for (const Shape& core : share_of<Shape>({{530, 530}, {2100, 130}, {150, 1800}, {576, 512}})) {
    Values a = uniform({2}, core);
    for (int64_t row = 0; row < core[0]; ++row) a.at(1, row, 70) = a.at(1, row, 129) = 0;
    const Factors factors =
        run_lu(packed().with(core[0] == 530 ? Layout::kColumnMajor : Layout::kRowMajor), a);
    EXPECT_EQ(factors.info.data, (std::vector<Value>{0, 71}));
    EXPECT_NO_THROW(require_accurate_factors(type(), a, factors)) << to_string(core);
  }
}

REAM_SUITE(Over64MiB, gpu_only());

// P L U times a vector is checked against a times it, which is far quicker than multiplying them.
TEST_P(Over64MiB, AZeroOrSubnormalPivotGivesLapacksFactors) {
  constexpr int64_t kRows = 2950;
  constexpr int64_t kColumn = 1000;
  for (const double scale : {0.0, 0x1p-1040}) {
    Values a = uniform({}, {kRows, kRows});
    for (int64_t row = 0; row < kRows; ++row) a.at(0, row, kColumn) *= scale;
    const Factors factors = run_lu(packed(), a);
    EXPECT_EQ(factors.info.at(0), scale == 0 ? kColumn + 1.0 : 0.0);

    const Values x = uniform({}, {kRows});
    std::vector<double> product(kRows);
    std::vector<double> bound(kRows);
    for (int64_t i = 0; i < kRows; ++i) {
      for (int64_t j = i; j < kRows; ++j) {
        product[i] += (factors.lu.at(0, i, j) * x.at(0, j)).real();
        bound[i] += std::abs(factors.lu.at(0, i, j) * x.at(0, j));
      }
    }
    for (int64_t i = kRows - 1; i >= 0; --i) {
      for (int64_t j = 0; j < i; ++j) {
        const double multiplier = factors.lu.at(0, i, j).real();
        ASSERT_LE(std::abs(multiplier), 1) << i << ", " << j;
        product[i] += multiplier * product[j];
        bound[i] += std::abs(multiplier) * bound[j];
      }
    }
    for (int64_t j = kRows - 1; j >= 0; --j) {
      const auto pivot = static_cast<int64_t>(factors.pivots.at(0, j).real());
      std::swap(product[j], product[pivot]);
      std::swap(bound[j], bound[pivot]);
    }
    for (int64_t i = 0; i < kRows; ++i) {
      double expected = 0;
      for (int64_t j = 0; j < kRows; ++j) expected += (a.at(0, i, j) * x.at(0, j)).real();
      ASSERT_LE(std::abs(product[i] - expected), 4 * kRows * epsilon(type()) * bound[i]) << i;
    }

    const Solution solution = run_solve(packed(), {a, x});
    EXPECT_TRUE(same_bits(solution.info, factors.info));
    EXPECT_TRUE(scale != 0 || same_bits(solution.x, x));
  }
}

}  // namespace
}  // namespace ream::test
