// eigh, svd and polar. The tests share a few shapes, since each is a kernel to compile on a GPU.
#include <numbers>

#include "support/decompositions.hpp"
#include "support/fixture.hpp"
#include "support/hard_matrices.hpp"
#include "support/special_matrices.hpp"

namespace ream::test {
namespace {

// This many members take in every hardness three times, and end in a part of a vector or a warp.
constexpr int64_t kMixed = 3 * kHardnesses + 2;

double small_step(ream_type type) {
  return is_single(type) ? 0x1p-14 : 0x1p-30;
}

// Each value is within a few roundings of the largest, or with `relative` of itself.
testing::AssertionResult are_near(ream_type type, const Values& actual, const Values& expected,
                                  bool relative = false) {
  double largest_size = 0;
  for (const Value value : expected.data) largest_size = std::max(largest_size, std::abs(value));
  if (actual.data.size() != expected.data.size()) return testing::AssertionFailure() << "shape";
  for (size_t i = 0; i < expected.data.size(); ++i) {
    const double size = relative ? std::abs(expected.data[i]) : largest_size;
    if (!(std::abs(actual.data[i] - expected.data[i]) <= 8 * epsilon(type) * size))
      return testing::AssertionFailure() << actual.data[i] << " is not " << expected.data[i];
  }
  return testing::AssertionSuccess();
}

REAM_SUITE(Eigh, each_type());

TEST_P(Eigh, HardMatricesInOneBatch) {
  for (const int64_t n : share_of<int64_t>({1, 2, 3, 4, 5, 8, 17, 32, 40})) {
    const Values a = hard_batch(random_, type(), n > 17 ? kHardnesses : kMixed, n, n, true);
    EXPECT_TRUE(eigh_is_right(packed(), a, n % 2 == 0 ? REAM_UPPER : REAM_LOWER));
  }
}

TEST_P(Eigh, RepeatedEigenvalues) {
  const Values a =
      stack({matrix_of({{3, 1, 1}, {1, 3, 1}, {1, 1, 3}}), with_diagonal(Values({}, {3, 3}), 2),
             matrix_of({{7, 0, 0}, {0, 0, 0}, {0, 0, -3}})});
  EXPECT_TRUE(eigh_is_right(packed(), a));
  const Values w = run_eigh(packed(), a).values;
  EXPECT_TRUE(are_near(type(), member_of(w, 0), vector_of({2, 2, 5})));
  EXPECT_EQ(member_of(w, 1).data, (std::vector<Value>{2, 2, 2}));
  EXPECT_EQ(member_of(w, 2).data, (std::vector<Value>{-3, 0, 7}));
}

TEST_P(Eigh, NearTheIdentity) {
  const double t = small_step(type());
  const Decomposed found = run_eigh(packed(), matrix_of({{4, t}, {t, 4}}));
  EXPECT_EQ(found.values.data, (std::vector<Value>{4 - t, 4 + t}));
  for (const int col : {0, 1}) {
    const Value top = found.left.at(0, 0, col);
    EXPECT_TRUE(are_near(type(), vector_of({std::abs(top), found.left.at(0, 1, col) / top}),
                         vector_of({std::numbers::sqrt2 / 2, col == 0 ? -1.0 : 1.0})));
  }
}

TEST_P(Eigh, SecondDifferencesHaveTheirKnownSpectrum) {
  constexpr int64_t kSize = 17;
  Values a = with_diagonal(Values({}, {kSize, kSize}), 2);
  Values expected({}, {kSize});
  for (int i = 0; i < kSize; ++i) {
    if (i > 0) a.at(0, i, i - 1) = is_complex(type()) ? Value(0, 1) : -1;
    expected.at(0, i) = 2 - 2 * std::cos(std::numbers::pi * (i + 1) / (kSize + 1));
  }
  EXPECT_TRUE(are_near(type(), run_eigh(packed(), a).values, expected));
}

REAM_SUITE(Svd, each_type());

TEST_P(Svd, HardMatricesInOneBatch) {
  const std::vector<Shape> shapes{{1, 1}, {2, 2}, {3, 3},  {3, 2},   {1, 5},   {6, 1},
                                  {8, 8}, {6, 9}, {21, 5}, {32, 32}, {35, 40}, {150, 4}};
  for (const Shape& s : share_of(shapes)) {
    const Values a = hard_batch(random_, type(), s[0] > 21 ? kHardnesses : kMixed, s[0], s[1]);
    EXPECT_TRUE(svd_is_right(packed(), a));
  }
}

TEST_P(Svd, EachSideIsThinFullOrAbsentByItself) {
  for (const Shape& s : share_of<Shape>({{3, 2}, {6, 9}, {21, 5}, {1, 5}})) {
    const Values a = hard_batch(random_, type(), kHardnesses, s[0], s[1]);
    EXPECT_TRUE(svd_is_right(packed(), a, Side::kFull));
    for (const Side side : {Side::kThin, Side::kFull}) {
      const Decomposed both = run_svd(packed(), a, side, side);
      EXPECT_TRUE(same_bits(run_svd(packed(), a, side, Side::kAbsent).left, both.left));
      EXPECT_TRUE(same_bits(run_svd(packed(), a, Side::kAbsent, side).right, both.right));
    }
  }
}

TEST_P(Svd, EqualValuesAndLowRank) {
  const Values a = stack({matrix_of({{3, -4}, {4, 3}}), matrix_of({{-1, 0}, {0, -1}}),
                          matrix_of({{1, 1}, {1, 1}}), Values({}, {2, 2})});
  EXPECT_TRUE(svd_is_right(packed(), a));
  const Values s = run_svd(packed(), a).values;
  EXPECT_TRUE(are_near(type(), member_of(s, 0), vector_of({5, 5})));
  EXPECT_EQ(member_of(s, 1).data, (std::vector<Value>{1, 1}));
  EXPECT_TRUE(are_near(type(), member_of(s, 2), vector_of({2, 0})));
  EXPECT_TRUE(same_bits(member_of(s, 3), vector_of({0, 0})));
}

TEST_P(Svd, ASmallValueKeepsItsDigits) {
  const double t = small_step(type());
  EXPECT_TRUE(are_near(type(), run_svd(packed(), matrix_of({{1, 1}, {t, 0}, {0, t}})).values,
                       vector_of({std::numbers::sqrt2, t}), true));
}

// These are the cases that stall a shifted sweep.
TEST_P(Svd, ZerosAnywhereOnABidiagonal) {
  constexpr int kSize = 8;
  Values a({1 << kSize}, {kSize, kSize});
  for (int64_t member = 0; member < a.members(); ++member) {
    for (int i = 0; i < kSize; ++i) {
      a.at(member, i, i) = (member >> i) % 2 == 0 ? 0 : 1;
      if (i > 0) a.at(member, i - 1, i) = 1;
    }
  }
  EXPECT_TRUE(svd_is_right(packed(), a));
}

REAM_SUITE(Polar, each_type());

TEST_P(Polar, HardMatricesInOneBatch) {
  for (const Shape& s :
       share_of<Shape>({{1, 1}, {3, 3}, {2, 3}, {8, 8}, {6, 9}, {21, 5}, {33, 33}})) {
    const Values a = hard_batch(random_, type(), s[0] > 21 ? kHardnesses : kMixed, s[0], s[1]);
    EXPECT_TRUE(polar_is_right(packed(), a));
    EXPECT_TRUE(same_bits(run_polar(packed(), a, false).left, run_polar(packed(), a).left));
  }
}

TEST_P(Polar, FindsARotationAndAStretch) {
  const Decomposed found = run_polar(packed(), matrix_of({{-1, -3, 0}, {2, 1, 0}, {0, 0, -4}}));
  EXPECT_TRUE(are_near(type(), found.left, matrix_of({{0, -1, 0}, {1, 0, 0}, {0, 0, -1}})));
  EXPECT_TRUE(are_near(type(), found.right, matrix_of({{2, 1, 0}, {1, 3, 0}, {0, 0, 4}})));
}

// What all six decompositions promise, at a size of each method.
class Spectral : public OnTarget {
 protected:
  enum class Operation { kEigh, kSvd, kPolar, kQr, kLstsq, kExpm };

  struct Case {
    Decomposed run(const Arrangement& how, const Values& a,
                   InPlace in_place = InPlace::kNeither) const {
      if (operation == Operation::kEigh) return run_eigh(how, a, true, REAM_LOWER, in_place);
      if (operation == Operation::kSvd) return run_svd(how, a, Side::kThin, Side::kThin, in_place);
      if (operation == Operation::kPolar) return run_polar(how, a, true, in_place);
      if (operation == Operation::kQr) return run_qr(how, a, Side::kThin, Side::kThin, in_place);
      if (operation == Operation::kExpm) return run_expm(how, a, in_place);
      const Decomposed found = run_lstsq(how, a, identity(a.batch, n), std::nullopt, in_place);
      return {{}, found.left, {}, found.info};
    }

    bool has_right() const {
      return operation == Operation::kSvd || operation == Operation::kPolar ||
             operation == Operation::kQr;
    }

    Operation operation;
    int64_t n;
  };

  static std::vector<Case> cases() {
    return share_of<Case>({{Operation::kEigh, 3},
                           {Operation::kEigh, 17},
                           {Operation::kSvd, 3},
                           {Operation::kSvd, 8},
                           {Operation::kPolar, 3},
                           {Operation::kPolar, 8},
                           {Operation::kQr, 3},
                           {Operation::kQr, 17},
                           {Operation::kLstsq, 3},
                           {Operation::kLstsq, 8},
                           {Operation::kExpm, 3},
                           {Operation::kExpm, 8}});
  }

  static Decomposed member(const Decomposed& all, int64_t index) {
    const auto part = [&](const Values& values) {
      return values.data.empty() ? values : member_of(values, index);
    };
    return {part(all.values), part(all.left), part(all.right), part(all.info)};
  }

  static testing::AssertionResult is_same(const Decomposed& actual, const Decomposed& expected) {
    return passes(packed(), "", [&] {
      require_same(actual, expected, "another result");
      require_same(actual.info, expected.info, "info");
    });
  }

  // Returns a result of the same shape with one value throughout.
  static Decomposed filled(Decomposed like, Value value, Value info) {
    std::ranges::fill(like.values.data, value.real());
    for (Values* side : {&like.left, &like.right})
      std::ranges::fill(side->data, rounded(type(), value));
    like.info.at(0) = info;
    return like;
  }

  Values hard(const Case& one) {
    return hard_batch(random_, type(), kMixed, one.n, one.n, one.operation == Operation::kEigh);
  }
};
INSTANTIATE_TEST_SUITE_P(, Spectral, testing::ValuesIn(each_type()),
                         testing::PrintToStringParamName());

TEST_P(Spectral, AMemberHasTheBitsThatItHasAlone) {
  for (const Case& one : cases()) {
    const Values a = hard(one);
    const Decomposed all = one.run(packed(), a);
    for (int64_t i = 0; i < a.members(); ++i)
      EXPECT_TRUE(is_same(member(all, i), one.run(baseline(packed()), member_of(a, i)))) << i;
  }
}

TEST_P(Spectral, AScaledMatrixHasExactlyTheScaledAnswer) {
  const int far = is_single(type()) ? 100 : 600;
  const int subnormal = std::ilogb(smallest(type())) + 4;
  for (const Case& one : cases()) {
    if (one.operation == Operation::kLstsq || one.operation == Operation::kExpm) continue;
    const Values a = random_.whole({kMixed}, {one.n, one.n});
    for (const int exponent : {far, -far, subnormal}) {
      Decomposed expected = one.run(packed(), a);
      Values& scaled = expected.values.data.empty() ? expected.right : expected.values;
      scaled = times_two_to(type(), scaled, exponent);
      EXPECT_TRUE(is_same(one.run(packed(), times_two_to(type(), a, exponent)), expected))
          << exponent;
    }
  }
}

TEST_P(Spectral, AnEntryThatIsNotFiniteFailsItsMemberAlone) {
  for (const Case& one : cases()) {
    Values a = hard(one);
    const Decomposed before = one.run(packed(), a);
    for (int64_t i = 1; i < a.members(); i += 2) {
      const int64_t row = 1 + random_.below(one.n - 1);
      const double bad = std::array<double, 3>{NAN, kInfinity, -kInfinity}.at(i % 3);
      const bool is_imaginary = is_complex(type()) && i % 4 == 1;
      a.at(i, row, random_.below(is_imaginary ? row : row + 1)) =
          is_imaginary ? Value(1, bad) : bad;
    }
    const Decomposed apart = one.run(packed(), a);
    const Decomposed in_place = one.run(packed(), a, InPlace::kLeft);
    for (int64_t i = 0; i < a.members(); ++i) {
      Decomposed expected = member(before, i);
      if (i % 2 == 1) expected = filled(expected, {NAN, NAN}, 1);
      EXPECT_TRUE(is_same(member(apart, i), expected)) << i;
      if (i % 2 == 1) expected.left = member_of(a, i);
      EXPECT_TRUE(is_same(member(in_place, i), expected)) << i;
    }
    one.run(packed().with(Info::kAbsent).expecting(REAM_ERROR_MEMBER), a);
    EXPECT_TRUE(message_has("matrix 1 "));
  }
}

TEST_P(Spectral, TheRightFactorMayBeInPlace) {
  for (const Case& one : cases()) {
    if (!one.has_right()) continue;
    const Values a = hard(one);
    EXPECT_TRUE(is_same(one.run(packed(), a, InPlace::kRight), one.run(packed(), a)));
  }
}

TEST_P(Spectral, AMaskedMemberIsNeitherReadNorWritten) {
  for (const Case& one : cases()) {
    Values a = hard(one);
    const Decomposed all = one.run(packed(), a);
    Values mask({kMixed}, {}, 1);
    for (int64_t i = 0; i < kMixed; i += 3) {
      mask.at(i) = 0;
      a.at(i) = NAN;
    }
    const Decomposed found = one.run(packed().masked(mask), a);
    for (int64_t i = 0; i < kMixed; ++i) {
      const Decomposed active = member(all, i);
      EXPECT_TRUE(is_same(member(found, i), i % 3 == 0 ? filled(active, kUnset, kUnset) : active))
          << i;
    }
  }
}

TEST_P(Spectral, LayoutsChangeNoBit) {
  int turn = static_cast<int>(type());
  for (const Case& one : cases()) {
    const Values a = hard(one);
    const Decomposed expected = one.run(baseline(packed()), a);
    for (int i = 0; i < (on_gpu() ? 2 : kLayoutCount); ++i, ++turn) {
      const auto in = static_cast<Layout>(turn % kLayoutCount);
      const auto out = static_cast<Layout>((3 * turn + 1) % kLayoutCount);
      EXPECT_TRUE(is_same(one.run(packed().with(in, in, out), a), expected)) << name_of(in);
    }
  }
}

}  // namespace
}  // namespace ream::test
