// Sizes, layouts and hard values, for inv, det, cholesky, cholesky_solve, trsm and gemv together.
#include "support/family.hpp"

#include "support/fixture.hpp"
#include "support/special_matrices.hpp"

namespace ream::test {
namespace {

REAM_SUITE(FamilySize, each_size_up_to(kLargestOwnSize + 1));

TEST_P(FamilySize, Packed) {
  const int64_t n = size();
  if (on_gpu() && n > 4 && n < kLargestOwnSize && (n + n / 4 + type()) % 4 != 0) {
    // Each size costs six compiles, so the types take turns with all but the quickest.
    EXPECT_TRUE(trsm_is_right(packed(), {dominant(random_, type(), {37}, n), uniform({37}, {n})}));
  } else {
    EXPECT_TRUE(family_is_right(packed(), n, {several_blocks(n)}));
  }
}

REAM_SUITE(FamilyLayout, each_layout());

TEST_P(FamilyLayout, SmallAndLarge) {
  for (const int64_t n : share_of<int64_t>({3, 6, 12, 37})) {
    EXPECT_TRUE(family_is_right(packed().with(layout()).as_fortran(), n, {several_blocks(n) / 2}));
  }
}

REAM_SUITE(Family, each_type());

// The GPU's blocks are 16, 32 and 64 wide, and the CPU changes to LAPACK in between.
TEST_P(Family, LargerSizes) {
  for (const int64_t n : {47, 48, 49, 63, 64, 65, 89, 130}) {
    EXPECT_TRUE(family_is_right(packed().into_x(), n, {3}));
  }
}

// A few such matrices go to a GPU's vendor, and with a mask to the general kernel.
TEST_P(Family, PastTheMidSizeKernels) {
  const int64_t n = on_gpu() ? kVendorSize : 90;
  EXPECT_TRUE(family_is_right(packed().with(Layout::kRowMajor), n, {2}));
  EXPECT_TRUE(family_is_right(packed().into_x().masked(Values({1}, {}, 1)), n, {1}));
  if (!on_gpu()) return;
  EXPECT_TRUE(inv_is_right(packed(), uniform({}, {730, 730})));
}

TEST_P(Family, LayoutsDifferBetweenOperands) {
  for (const int first : share_of<int>({0, 1, 5, 7})) {
    const auto nth = [first](int step) { return Layout{(first + step) % kLayoutCount}; };
    EXPECT_TRUE(family_is_right(packed().with(nth(0), nth(3), nth(7)).into_x(), 3 + first, {301}));
  }
}

TEST_P(Family, NoBatchAxisOrSeveral) {
  for (const int64_t n : share_of<int64_t>({1, 4, 13, 40})) {
    EXPECT_TRUE(family_is_right(packed(), n, {}));
    EXPECT_TRUE(family_is_right(packed().with(Layout::kPaddedColumns).as_fortran(), n, {2, 5, 3}));
  }
}

// A single matrix with no two elements side by side is left to the CPU's plain loops.
TEST_P(Family, SpecialValuesGiveTheBitsOfThePlainLoops) {
  for (const int64_t n : share_of<int64_t>({2, 5, 12, 21})) {
    const System system{special({70}, {n, n}), special({70}, {n})};
    const Outputs all = solver_outputs(packed(), system);
    for (int64_t member = 0; member < system.a.members(); ++member) {
      const Outputs one =
          solver_outputs(baseline(packed()).with(Layout::kStrided),
                         {member_of(system.a, member), member_of(system.b, member)});
      for (size_t i = 0; i < all.size(); ++i) {
        ASSERT_TRUE(same_bits(member_of(all[i].second, member), one[i].second))
            << all[i].first << " of size " << n << ", member " << member;
      }
    }
  }
}

}  // namespace
}  // namespace ream::test
