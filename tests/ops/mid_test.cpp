// The GPU's kernels from size 33 to 256. large_test.cpp has their layouts, and values_test.cpp
// their hard values.
#include "support/family.hpp"
#include "support/fixture.hpp"
#include "support/reference.hpp"
#include "support/shared_data.hpp"
#include "support/special_matrices.hpp"

namespace ream::test {
namespace {

REAM_SUITE(MidSize, each_type());

// An H100 keeps matrices up to this size in shared memory.
int64_t largest_on_chip(ream_type type) {
  if (type == REAM_FLOAT32) return 224;
  return type == REAM_COMPLEX128 ? 112 : 160;
}

void expect_solvers_right(const Arrangement& how, const System& system) {
  EXPECT_TRUE(lu_is_right(how, system.a));
  EXPECT_TRUE(lu_solve_is_right(how, system));
  EXPECT_TRUE(solve_is_right(how, system));
}

// A block has a warp more after each multiple of 32, and a leaf more after each multiple of 16.
TEST_P(MidSize, EachSideOfAWholeWarp) {
  for (const int64_t n : share_of<int64_t>({65, 96, 97, 128, 129, 47, 81, 90})) {
    expect_solvers_right(packed(), {uniform({3}, {n, n}), uniform({3}, {n})});
  }
}

// Up to size 47, LU takes the columns past 32 as a border.
TEST_P(MidSize, NarrowAndWideBorders) {
  for (const int64_t n : share_of<int64_t>({33, 38, 41, 47})) {
    const Arrangement how = packed().with(n % 2 == 0 ? Layout::kBatchFastest : Layout::kRowMajor);
    for (const Shape& sides : {Shape{n}, Shape{n, 7}}) {
      expect_solvers_right(how, {uniform({11}, {n, n}), uniform({11}, sides), REAM_CONJ_TRANS});
    }
    EXPECT_TRUE(family_is_right(how, n, {11}));
  }
}

// A block factors several interleaved triangles at once. At a multiple of 8, the right-hand side
// starts a strip of its own.
TEST_P(MidSize, InterleavedTrianglesFailAndAreMaskedAlone) {
  Values active({11}, {}, 1);
  active.at(1) = active.at(8) = 0;
  for (const int64_t n : {40, 75}) {
    System system{positive_definite(random_, type(), {11}, n), uniform({11}, {n})};
    system.a.at(2, n - 3, n - 3) = -1;
    const Arrangement how = packed().with(Layout::kBatchFastest);
    EXPECT_TRUE(cholesky_is_right(how, system.a));
    const Values info = run_cholesky(how.masked(active), system.a).info;
    const Solution found = run_solve(how.masked(active), system, REAM_LOWER);
    EXPECT_TRUE(same_bits(found.info, info));
    for (int64_t member = 0; member < active.members(); ++member) {
      const System one{member_of(system.a, member), member_of(system.b, member)};
      if (active.at(member) == 0.0 || member == 2) {
        EXPECT_EQ(info.at(member), member == 2 ? static_cast<double>(n - 2) : kUnset);
        EXPECT_TRUE(same_bits(member_of(found.x, member), one.b));
      } else {
        require_accurate_solution(type(), one, member_of(found.x, member));
      }
    }
  }
}

// Past it, a matrix is in scratch, and past 256 a kernel for any size takes a long batch.
TEST_P(MidSize, EachSideOfTheLargestThatFits) {
  for (const int64_t n : {largest_on_chip(type()), largest_on_chip(type()) + 1}) {
    const Arrangement how = packed().with(Layout::kRowMajor);
    expect_solvers_right(how, {uniform({5}, {n, n}), uniform({5}, {n, 5}), REAM_CONJ_TRANS});
    if (!on_gpu()) continue;
    EXPECT_TRUE(family_is_right(how, n, {2}));
  }
  if (!on_gpu()) return;
  // Only in single precision does a triangle of this size fit.
  EXPECT_TRUE(cholesky_is_right(packed(), positive_definite(random_, type(), {2}, 250)));
  for (const auto& [count, n] : {std::pair<int64_t, int64_t>{3, 256}, {32, 257}}) {
    expect_solvers_right(packed(), {uniform({count}, {n, n}), uniform({count}, {n})});
  }
}

TEST_P(MidSize, ManyRightHandSides) {
  for (const Shape& s : share_of<Shape>({{35, 5}, {50, 17}, {70, 150}, {170, 20}})) {
    const Values b = uniform({2}, s);
    for (const ream_transpose trans : {REAM_NO_TRANS, REAM_CONJ_TRANS}) {
      expect_solvers_right(packed().into_x(), {uniform({2}, {s[0], s[0]}), b, trans});
    }
    const Values definite = positive_definite(random_, type(), {2}, s[0]);
    EXPECT_TRUE(cholesky_solve_is_right(packed(), {definite, b}, REAM_UPPER));
    const Values a = dominant(random_, type(), {2}, s[0]);
    EXPECT_TRUE(trsm_is_right(packed().with(Layout::kRowMajor),
                              {a, b, REAM_LEFT, REAM_LOWER, REAM_CONJ_TRANS, REAM_NON_UNIT, -2}));
    EXPECT_TRUE(trsm_is_right(packed(), {a, b, REAM_LEFT, REAM_LOWER, REAM_NO_TRANS, REAM_UNIT}));
  }
}

// Members that share a matrix must get what they would get from copies of it, whichever of them are
// masked or singular.
TEST_P(MidSize, MembersShareAMatrixAlongAnyAxes) {
  const Shape batch{3, 23, 2};
  Values active(batch, {}, 1);
  for (int64_t member = 0; member < active.members(); member += 5) active.at(member) = 0;
  Values last(batch, {});
  last.data.back() = 1;
  for (const int64_t n : {7, 37}) {
    for (const Shape& distinct : {Shape{1, 1, 1}, {3, 1, 1}, {1, 1, 2}, {3, 1, 2}}) {
      System system{uniform(distinct, {n, n}), uniform(batch, {n, 2})};
      EXPECT_TRUE(solve_is_right(packed(), system));
      EXPECT_TRUE(lu_solve_is_right(packed().with(Layout::kRowMajor), system));
      for (int64_t row = 0; row < n; ++row) system.a.at(system.a.members() - 1, row, 3) = 0;
      for (const Arrangement& how :
           {packed().masked(active), packed().masked(last), packed().into_x()}) {
        const Solution found = run_solve(how, system);
        const Solution copied = run_solve(how, {broadcast(system.a, batch), system.b});
        EXPECT_TRUE(same_bits(found.info, copied.info));
        for (int64_t member = 0; member < active.members(); ++member) {
          if (found.info.at(member) == 0.0) continue;
          ASSERT_TRUE(same_bits(member_of(found.x, member), member_of(copied.x, member)));
        }
      }
    }
  }
}

Factors without_negative_zeros(Factors factors) {
  for (Value& entry : factors.lu.data) entry += Value(0, 0);
  return factors;
}

// At these sizes the CPU's loops follow the same order of operations, but a GPU also gives finished
// rows terms of zero.
TEST_P(MidSize, SpecialValuesAreFactoredAsOnTheCpu) {
  for (const int64_t n : {49, 56}) {
    const Values a = special({80}, {n, n});
    const Factors factors = run_lu(packed().with(Layout::kRowMajor), a);
    require_pivots_in_range(factors);
    EXPECT_TRUE(same_bits(without_negative_zeros(factors),
                          without_negative_zeros(run_lu({.type = type()}, a))))
        << n;
  }
}

TEST_P(MidSize, TheFirstOfEqualCandidatesAndTheFirstZeroCountInEverySlot) {
  for (const int64_t n : Shape{47, largest_on_chip(type())}) {
    const Shape rows{0, 31, 32, std::min<int64_t>(64, n - 2), n - 33, n - 1};
    Values a = uniform({std::ssize(rows)}, {n, n});
    for (int64_t member = 0; member < a.members(); ++member) {
      for (int64_t row = 0; row < n; ++row) {
        if (row >= rows[member]) a.at(member, row, 0) = row % 2 == 0 ? 3 : -3;
        if (member > 0) a.at(member, row, rows[member]) = a.at(member, row, n - 1) = 0;
      }
    }
    const Factors factors = run_lu(packed(), a);
    require_accurate_factors(type(), a, factors);
    for (int64_t member = 0; member < a.members(); ++member) {
      EXPECT_EQ(factors.pivots.at(member, 0).real(), rows[member]);
      EXPECT_EQ(factors.info.at(member).real(), member > 0 ? rows[member] + 1 : 0);
    }
  }
}

// The GPU fills a matrix up to a multiple of 16, and an infinity times that filling is a NaN.
TEST_P(MidSize, AnInfiniteLastUnknownIsNotLostToTheFilling) {
  if (is_complex(type())) GTEST_SKIP() << "a complex infinity times 1 is a NaN";
  const int64_t n = 49;
  for (const int64_t columns : {1, 5}) {
    System system{identity({}, n), Values({}, {n, columns})};
    system.b.at(0, n - 1, 0) = kInfinity;
    for (const ream_triangle uplo : {ream_triangle{0}, ream_triangle{REAM_LOWER}}) {
      EXPECT_EQ(run_solve(packed(), system, uplo).x.at(0, n - 1, 0), kInfinity) << columns;
    }
  }
}

// Member 0 has graded rows, 1 graded columns, and 2 is within rounding of a matrix of rank one.
TEST_P(MidSize, BadlyScaledAndIllConditioned) {
  const int64_t n = is_complex(type()) == is_single(type()) ? 40 : 50;
  const Values a = uniform({}, {n, n});
  const System system{stack({graded(type(), a, true, false), graded(type(), a, false, true),
                             nearly_rank_one(type(), a)}),
                      uniform({3}, {n})};
  const Factors factors = run_lu(packed(), system.a);
  require_accurate_factors(type(), system.a, factors);
  EXPECT_TRUE(solve_is_right(packed(), system));
  for (const ream_transpose trans : {REAM_NO_TRANS, REAM_TRANS}) {
    const Values x = run_lu_solve(packed(), factors, system.b, trans).x;
    require_accurate_substitution(type(), factors, trans, system.b, x);
  }
}

REAM_SUITE(MoreMatricesThanBlocks, gpu_only());

// Each block then takes several matrices through its scratch. They are windows on one wide array.
TEST_P(MoreMatricesThanBlocks, GiveTheDeterminantsOfEachAlone) {
  constexpr int64_t kSize = 170;
  constexpr int64_t kMembers = 700;
  const Values wide = uniform({}, {kSize, kSize + kMembers});
  const Array array(place(), type(), wide);
  ream_view a = array.view();
  a.rank = 3;
  std::copy_n(Shape{kMembers, kSize, kSize}.begin(), 3, a.extent);
  std::copy_n(Shape{a.stride[1], a.stride[0], a.stride[1]}.begin(), 3, a.stride);
  const Array d(place(), type(), Values({kMembers}, {}));
  const ream_view result = d.view();
  require_status(ream_det(&a, &result, nullptr));
  for (const int64_t member : {int64_t{0}, kMembers / 2, kMembers - 1}) {
    Values one({}, {kSize, kSize});
    for (int64_t i = 0; i < kSize * kSize; ++i) {
      one.at(0, i % kSize, i / kSize) = wide.at(0, i % kSize, i / kSize + member);
    }
    EXPECT_TRUE(det_is_right(packed(), one));
    EXPECT_EQ(d.read().at(member), run_det(packed(), one).value.at(0));
  }
}

REAM_SUITE(Chemistry, each_device());

// Pele's Newton systems, of sizes 10 to 144.
TEST_P(Chemistry, SystemsAreSolved) {
  const std::filesystem::path folder = shared_data("pele");
  if (!is_directory(folder)) GTEST_SKIP() << "REAM_SHARED_DIR names no folder with data/pele";
  for (const char* mechanism : {"lidryer", "drm19", "gri12", "gri30", "isooctane"}) {
    std::vector<Values> a;
    std::vector<Values> b;
    for (const auto& cell : std::filesystem::directory_iterator(folder / mechanism)) {
      a.push_back(read_matrix(cell.path() / "A.mtx"));
      b.push_back(read_matrix(cell.path() / "b.mtx"));
    }
    expect_solvers_right(packed(), {stack(a), stack(b)});
    EXPECT_TRUE(inv_is_right(packed(), stack(a))) << mechanism;
  }
}

}  // namespace
}  // namespace ream::test
