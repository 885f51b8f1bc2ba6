// Matrices whose values have broken other libraries. Each is a block of an identity matrix of
// the suite's size, so that every kind of kernel and the vendors' libraries meet it.
#include <algorithm>
#include <cmath>

#include "support/family.hpp"
#include "support/fixture.hpp"
#include "support/reference.hpp"
#include "support/special_matrices.hpp"
#include "support/wide.hpp"

namespace ream::test {
namespace {

REAM_SUITE(HardValues, each_size({2, 12, 32, 40, 50, kVendorSize}));

Values in_identity(const Values& block, int64_t size, int64_t at = 0) {
  Values result = identity({}, std::max(size, block.rows()));
  for (int64_t i = 0; i < block.rows(); ++i) {
    for (int64_t j = 0; j < block.columns(); ++j) result.at(0, at + i, at + j) = block.at(0, i, j);
  }
  return result;
}

Values padded_vector(std::vector<Value> part, int64_t size, int64_t at = 0) {
  part.insert(part.begin(), at, 0);
  part.resize(size);
  return vector_of(part);
}

// Ream may choose its method by the batch's size, so a case runs alone and in a batch.
constexpr std::array<int64_t, 2> kCopies{1, 9};

// Arrays, and then batch objects with a mask. The second would compile each small size again on a
// GPU, and takes the same path as the first at a large size on the CPU.
std::vector<Arrangement> routes_for(const Arrangement& how, const Values& a) {
  if (how.place == Place::kGpu ? has_own_size(a) : a.rows() >= kVendorSize) return {how};
  return {how, how.as_batch_objects().masked(Values(a.batch, {}, 1))};
}

// By ream_solve, and by ream_lu and ream_lu_solve.
std::vector<Values> solutions(const Arrangement& plain, const Values& a, const Values& b) {
  std::vector<Values> all;
  for (const int64_t copies : kCopies) {
    const System system{broadcast(a, {copies}), broadcast(b, {copies})};
    for (const Arrangement& how : routes_for(plain, system.a)) {
      all.push_back(run_solve(how, system).x);
      all.push_back(run_lu_solve(how, run_lu(how, system.a), system.b).x);
    }
  }
  return all;
}

bool has_nan(Value value) {
  return std::isnan(value.real());
}

// Of solver_outputs.
bool holds_integers(const std::string& name) {
  return name.ends_with("info") || name.ends_with("ipiv");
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
  EXPECT_TRUE(same_bits(member_of(solution.x, 1), member_of(system.b, 1)));
  for (const int64_t i : {0, 2}) {
    require_accurate_solution(type(), {member_of(system.a, i), member_of(system.b, i)},
                              member_of(solution.x, i));
  }
}

TEST_P(HardValues, ASingularMatrixShowsInEveryOperation) {
  const int64_t n = std::max<int64_t>(size(), 3);
  const Values regular = identity({}, n);
  const Values a = stack({regular, in_identity(Values({}, {3, 3}, 1), n, n - 3), regular});
  const std::vector<Value> info{0, static_cast<double>(n - 1), 0};
  for (const Arrangement& how : routes_for(packed(), a)) {
    EXPECT_EQ(run_lu(how, a).info.data, info);
    EXPECT_EQ(run_solve(how, {a, uniform({3}, {n})}).info.data, info);
    EXPECT_EQ(run_inv(how, a).info.data, info);
    EXPECT_EQ(run_cholesky(how, a).info.data, info);
    const Determinants found = run_det(how, a);
    EXPECT_EQ(found.value.data, (std::vector<Value>{1, 0, 1}));
    EXPECT_EQ(found.sign.data, found.value.data);
    EXPECT_EQ(found.logabs.data, (std::vector<Value>{0, -kInfinity, 0}));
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
  for (const int64_t copies : kCopies) {
    const Values nans({copies}, {n, n}, rounded(type(), {NAN, NAN}));
    for (const Arrangement& how : routes_for(packed(), nans)) {
      EXPECT_NO_THROW(require_pivots_in_range(run_lu(how, nans)));
      for (const auto& [name, output] : solver_outputs(how, {nans, uniform({copies}, {n})})) {
        if (name == "cholesky's info") {
          EXPECT_TRUE(same_bits(output, Values({copies}, {}, 1)));
        } else if (name != "cholesky" && !holds_integers(name)) {
          EXPECT_TRUE(std::ranges::all_of(output.data, has_nan)) << name;
        }
      }
    }
  }
}

TEST_P(HardValues, NanAndInfinityStayInTheirOwnMatrix) {
  const int64_t n = size();
  const System clean{positive_definite(random_, type(), {5}, n), uniform({5}, {n})};
  System system = clean;
  system.a.at(1, n - 1, 0) = system.a.at(1, 0, n - 1) = NAN;
  system.a.at(3, n - 1, 0) = system.a.at(3, 0, n - 1) = kInfinity;
  for (const Arrangement& how : routes_for(packed(), system.a)) {
    EXPECT_NO_THROW(require_pivots_in_range(run_lu(how, system.a)));
    const Outputs expected = solver_outputs(how, clean);
    const Outputs found = solver_outputs(how, system);
    for (size_t i = 0; i < found.size(); ++i) {
      const auto& [name, output] = found[i];
      EXPECT_TRUE(holds_integers(name) || std::ranges::any_of(member_of(output, 1).data, has_nan))
          << name;
      for (const int64_t member : {0, 2, 4}) {
        EXPECT_TRUE(same_bits(member_of(output, member), member_of(expected[i].second, member)))
            << name;
      }
    }
  }
}

// A NaN that a library took for 0 would leave these results finite.
TEST_P(HardValues, OneNanAnywhereShows) {
  const int64_t n = size();
  for (const auto& [row, col] :
       {std::pair<int64_t, int64_t>{1, 0}, {0, n - 1}, {n - 1, n - 2}, {n / 2, n}}) {
    Values a = dominant(random_, type(), {}, n);
    Values b = uniform({}, {n});
    (col < n ? a.at(0, row, col) : b.at(0, row)) = NAN;
    for (const Values& x : solutions(packed(), a, b)) {
      EXPECT_TRUE(has_nan(x.at(x.members() - 1, row))) << "at " << row << ", " << col;
    }
  }
}

TEST_P(HardValues, ANanDoesNotMakeAMatrixSingular) {
  const int64_t n = size();
  Values a = with_diagonal(Values({2}, {n, n}), 2);
  a.at(0, n - 1, 0) = a.at(1, n / 2, n / 2) = NAN;
  EXPECT_TRUE(same_bits(run_lu(packed(), a).info, Values({2}, {})));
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
  for (const double scale : {large, 1 / large, largest(type()), smallest(type())}) {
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

// A member for each scale: subnormal, the least normal, too small and too large to be squared, and
// a sixteenth of overflow. Each has a 2 x 2 block, at the start, in the middle or at the end.
class Scales {
 public:
  Scales(ream_type type, int64_t n, Value phase) : n_(n) {
    for (const int exponent : is_single(type) ? std::array{-136, -126, -70, 70, 124}
                                              : std::array{-1030, -1022, -520, 520, 1020}) {
      each.push_back(std::ldexp(1, exponent) * phase);
    }
  }

  // block(scale) gives a member's matrix or vector.
  template <class Block>
  Values batch(const Block& block) const {
    std::vector<Values> members(each.size());
    for (int64_t i = 0; i < std::ssize(each); ++i) {
      const Values part = block(each[i]);
      const int64_t at = (n_ - 2) * (i % 3) / 2;
      members[i] =
          part.core.size() == 2 ? in_identity(part, n_, at) : padded_vector(part.data, n_, at);
    }
    return stack(members);
  }

  std::vector<Value> each;

 private:
  int64_t n_;
};

// Each element to within a few roundings, in the members from `first` on.
testing::AssertionResult is_nearly(ream_type type, Values found, const Values& exact,
                                   int64_t first = 0) {
  for (int64_t i = 0; i < std::ssize(found.data); ++i) {
    const Value value = exact.data[i];
    const bool is_near = abs1(found.data[i] - value) <= 4 * epsilon(type) * std::abs(value);
    if (is_near || i < first * count_of(exact.core)) found.data[i] = value;
  }
  return same_bits(found, exact);
}

void require_determinant(ream_type type, const Determinants& found, size_t member, Wide exact) {
  const long double size = std::abs(exact);
  const double tolerance = 4 * epsilon(type);
  require_close(type, found.value, member, exact, tolerance * size);
  require_close(type, found.sign, member, exact / size, tolerance);
  require_close(type, found.logabs, member, std::log(size), tolerance * std::abs(std::log(size)));
}

TEST_P(HardValues, LuAndWhatFollowsFromItAtExtremeScales) {
  const Scales scales(type(), size(), rounded(type(), {1, 1}));
  const Values a = scales.batch([](Value s) { return matrix_of({{s, s}, {2.0 * s, 4.0 * s}}); });
  const Values b = scales.batch([](Value s) { return vector_of({1.5 * s, 4.0 * s}); });
  const Values x = scales.batch([](Value) { return vector_of({1, 0.5}); });
  const Values inverse = scales.batch([](Value s) {
    const auto r = static_cast<Value>(1.0L / Wide(s));
    return matrix_of({{2.0 * r, -0.5 * r}, {-r, 0.5 * r}});
  });
  for (const Arrangement& how : routes_for(packed(), a)) {
    EXPECT_TRUE(is_nearly(type(), run_solve(how, {a, b}).x, x));
    EXPECT_TRUE(is_nearly(type(), run_lu_solve(how, run_lu(how, a), b).x, x));
    // The inverse of the subnormal member overflows, but that member is not singular.
    EXPECT_TRUE(is_nearly(type(), run_inv(how.with(Info::kAbsent), a).x, inverse, 1));
    const Determinants found = run_det(how, a);
    for (size_t member = 0; member < scales.each.size(); ++member) {
      const Wide s = scales.each[member];
      require_determinant(type(), found, member, 2.0L * s * s);
    }
  }
}

TEST_P(HardValues, TrianglesAtExtremeScales) {
  const Scales scales(type(), size(), rounded(type(), {1, 1}));
  const Values a = scales.batch([](Value s) { return matrix_of({{2.0 * s, s}, {s, 2.0 * s}}); });
  const Values x = scales.batch([](Value) { return vector_of({1, 0.5}); });
  const Values lower = scales.batch([](Value s) { return vector_of({2.0 * s, 2.0 * s}); });
  const Values upper = scales.batch([](Value s) { return vector_of({2.5 * s, s}); });
  for (const Arrangement& how : routes_for(packed(), a)) {
    EXPECT_TRUE(is_nearly(type(), run_trsm(how, {a, lower}).x, x));
    EXPECT_TRUE(is_nearly(type(), run_trsm(how, {a, upper, REAM_LEFT, REAM_UPPER}).x, x));
  }
}

TEST_P(HardValues, CholeskyAtExtremeScales) {
  const Scales scales(type(), size(), 1);
  const Value p = is_complex(type()) ? Value(0, 1) : 1;
  const Values a =
      scales.batch([p](Value s) { return matrix_of({{4.0 * s, 777}, {2.0 * p * s, 5.0 * s}}); });
  const Values factor = scales.batch([p](Value s) {
    const double root = std::sqrt(s.real());
    return matrix_of({{2 * root, 777}, {p * root, 2 * root}});
  });
  const Values x = scales.batch([](Value) { return vector_of({1, 0.5}); });
  const Values b = scales.batch(
      [p](Value s) { return vector_of({(4.0 + std::conj(p)) * s, (2.0 * p + 2.5) * s}); });
  for (const Arrangement& how : routes_for(packed(), a)) {
    EXPECT_TRUE(is_nearly(type(), run_cholesky(how.with(Info::kAbsent), a).x, factor));
    EXPECT_TRUE(is_nearly(type(), run_cholesky_solve(how, factor, b).x, x));
  }
}

// As in potrf, the imaginary part of the diagonal does not matter.
TEST_P(HardValues, WhatCholeskyCountsAsPositive) {
  struct Row {
    Value beside, diagonal;
    bool is_positive;
  };
  const std::vector<Row> rows{{0, NAN, false},
                              {0, smallest(type()), true},
                              {0, -0.0, false},
                              {0, largest(type()), true},
                              {0, -kInfinity, false},
                              {0, kInfinity, true},
                              {0, -smallest(type()), false},
                              {0, rounded(type(), {4, NAN}), true},
                              {kInfinity, 1, false},
                              {largest(type()), 1, false}};
  const int64_t at = (size() - 2) / 2;
  std::vector<Values> members;
  std::vector<Value> info;
  for (const Row& row : rows) {
    members.push_back(in_identity(matrix_of({{1, NAN}, {row.beside, row.diagonal}}), size(), at));
    info.emplace_back(row.is_positive ? 0 : at + 2);
  }
  const Values a = stack(members);
  for (const Arrangement& how : routes_for(packed(), a)) {
    const Solution found = run_cholesky(how, a);
    EXPECT_EQ(found.info.data, info);
    for (int64_t i = 0; i < a.members(); ++i) {
      if (!rows[i].is_positive) continue;
      EXPECT_EQ(found.x.at(i, at + 1, at + 1), rounded(type(), std::sqrt(rows[i].diagonal.real())))
          << "member " << i;
    }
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
    for (const int64_t n : Shape{2, 12, 32, 40, kVendorSize}) {
      const Values a = stack({in_identity(corner, n)});
      for (const Arrangement& how : routes_for({.place = place(), .type = type}, a)) {
        if (on_gpu() && n == kVendorSize && !how.mask) continue;  // the vendor's rule may differ
        const Values pivots = run_lu(how, a).pivots;
        EXPECT_EQ(pivots.at(0, 0), 1.0) << n;
        EXPECT_EQ(pivots.at(0, 1), 1.0) << n;
      }
    }
  }
}

TEST_P(ComplexValues, ZOverZIsExactlyOne) {
  const Value z(1e200, 1e200);
  const Arrangement how{.place = place(), .type = REAM_COMPLEX128};
  for (const Values& x : solutions(how, matrix_of({{z}}), vector_of({z}))) {
    EXPECT_EQ(x.at(0), 1.0);
  }
  EXPECT_EQ(run_trsm(how, {matrix_of({{z}}), vector_of({z})}).x.at(0), 1.0);
}

}  // namespace
}  // namespace ream::test
