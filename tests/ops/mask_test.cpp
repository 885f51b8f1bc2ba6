// Masks, in every factorisation and solve.
#include <algorithm>

#include "ops/valid_call.hpp"
#include "support/family.hpp"
#include "support/special_matrices.hpp"

namespace ream::test {
namespace {

REAM_SUITE(Masks, each_type());

// What an output of solver_outputs holds before its call.
Values initial(const Arrangement& how, const std::string& name, const System& system,
               const Values& output) {
  if (name == "lu" || name == "cholesky") return system.a;
  const bool is_solution = name == "inv" || name == "trsm" || name.ends_with("solve");
  if (is_solution && !how.separate_x) return name == "inv" ? system.a : system.b;
  return {output.batch, output.core, is_solution ? NAN : kUnset};
}

// Inactive members hold zeros or NaNs, which must draw no error.
void expect_masking(const Arrangement& how, const Values& mask, const Shape& sides) {
  Random random(how.type);
  const System whole{positive_definite(random, how.type, mask.batch, sides[0], 0.25),
                     random.uniform(mask.batch, sides)};
  System system = whole;
  const int64_t size = sides[0] * sides[0];
  for (int64_t member = 0; member < mask.members(); ++member) {
    if (mask.at(member) != 0.0) continue;
    std::fill_n(&system.a.at(member), size, member % 2 == 0 ? 0 : NAN);
  }
  // Past size 32, the kernel may depend on whether there is a mask.
  const Outputs expected = solver_outputs(
      has_own_size(whole.a) ? baseline(how) : how.masked(Values(mask.batch, {}, 1)), whole);
  const Outputs found = solver_outputs(how.masked(mask), system);
  for (size_t i = 0; i < found.size(); ++i) {
    const auto& [name, output] = found[i];
    const Values before = initial(how, name, system, output);
    for (int64_t member = 0; member < mask.members(); ++member) {
      const Values& source = mask.at(member) != 0.0 ? expected[i].second : before;
      ASSERT_TRUE(same_bits(member_of(output, member), member_of(source, member)))
          << name << " of size " << sides[0] << ", member " << member;
    }
  }
}

// Long runs of each kind, and then a random mixture. Compilers differ on the value of .true.
Values mixed_mask(Random& random, const Shape& batch) {
  constexpr std::array<double, 6> kFlags{0, 0, 1, -1, 0x1p16, -0x1p31};
  Values mask(batch, {});
  const int64_t count = mask.members();
  for (int64_t i = count / 3; i < count; ++i) {
    mask.at(i) = i < count / 2 ? 1 : kFlags.at(random.below(kFlags.size()));
  }
  return mask;
}

TEST_P(Masks, SmallSizes) {
  for (const int64_t n : share_of<int64_t>({2, 5, 14, 26})) {
    expect_masking(packed(), mixed_mask(random_, {several_blocks(n) / 2}), {n});
  }
}

TEST_P(Masks, ThatLeaveNoMemberOrOne) {
  Shape sizes = share_of<int64_t>({2, 5, 14, 26});
  sizes.push_back(47);
  for (const int64_t n : sizes) {
    for (Values mask : {Values({}, {}), Values({1}, {}), Values({19}, {})}) {
      if (on_gpu() && n <= kLargestOwnSize && mask.members() == 1) continue;  // a kernel of its own
      expect_masking(packed().into_x(), mask, {n});
      mask.data.back() = 1;
      expect_masking(packed(), mask, {n});
    }
  }
}

TEST_P(Masks, HideBadPivotsAndAnAlphaOfZero) {
  Shape sizes = share_of<int64_t>({2, 5, 14, 26});
  sizes.insert(sizes.end(), {47, kVendorSize});
  Values mask({3}, {}, 1);
  mask.at(1) = 0;
  for (const int64_t n : sizes) {
    const Values b = uniform({3}, {n});
    Factors factors = run_lu(baseline(packed()), identity({3}, n));
    factors.pivots.at(1, 0) = -1;
    EXPECT_TRUE(same_bits(run_lu_solve(packed().masked(mask), factors, b).x, b));
    factors.pivots.at(2, n - 1) = static_cast<double>(n);
    EXPECT_TRUE(same_bits(
        run_lu_solve(packed().masked(mask).expecting(REAM_ERROR_PIVOT), factors, b).x, b));
    EXPECT_TRUE(message_has("matrix 2"));

    const Values zeros({}, {n});
    TriangularSystem system{Values({3}, {n, n}, NAN), b, REAM_LEFT, REAM_UPPER};
    system.alpha = 0;
    EXPECT_TRUE(same_bits(run_trsm(packed().masked(mask), system).x,
                          stack({zeros, member_of(b, 1), zeros})));
  }
}

TEST_P(Masks, OtherLayoutsAndSeveralRightHandSides) {
  for (const Layout layout : share_of<Layout>(
           {Layout::kBatchFastest, Layout::kPaddedRows, Layout::kReversed, Layout::kHalfAligned})) {
    expect_masking(packed().with(layout).into_x(), mixed_mask(random_, {23, 7}), {4, 3});
  }
}

TEST_P(Masks, LargerSizes) {
  for (const int64_t n : {47, 50})
    expect_masking(packed().into_x(), mixed_mask(random_, {12}), {n});
  expect_masking(packed(), mixed_mask(random_, {4}), {kVendorSize, 2});
  const Values a = uniform({2}, {kVendorSize, kVendorSize});
  const Arrangement all = packed().masked(Values({2}, {}, 1));
  EXPECT_TRUE(lu_is_right(all, a));
  EXPECT_TRUE(solve_is_right(all, {a, uniform({2}, {kVendorSize})}));
}

TEST_P(Masks, InfoOnTheHostKeepsItsInactiveEntries) {
  Values mask({3}, {}, 1);
  mask.at(1) = 0;
  const Values zeros({3}, {2, 2});
  EXPECT_EQ(run_lu(packed().with(Info::kOnHost).masked(mask), zeros).info.data,
            (std::vector<Value>{1, kUnset, 1}));
}

TEST_P(Masks, AnErrorNamesTheFirstActiveMember) {
  Values mask({9}, {});
  const Values zeros({9}, {2, 2});
  run_lu(packed().with(Info::kAbsent).masked(mask), zeros);
  mask.at(6) = mask.at(8) = 1;
  run_lu(packed().with(Info::kAbsent).masked(mask).expecting(REAM_ERROR_SINGULAR), zeros);
  EXPECT_TRUE(message_has("matrix 6"));
}

TEST_P(Masks, AreRefusedIfWrongOrUnused) {
  const Array mask(place(), REAM_INT32, Values({ValidCall::kMembers}, {}, 1));
  ream_view view = mask.view();
  for (const char* routine : {"ream_gemm", "ream_gemv", "ream_copy", "ream_axpy"}) {
    ValidCall call(routine, place(), type());
    call.options.mask = &view;
    EXPECT_TRUE(call.is_refused(REAM_ERROR_UNSUPPORTED, "mask"));
  }
  ValidCall call("ream_lu", place(), type());
  call.options.mask = &view;
  --view.extent[0];
  EXPECT_TRUE(call.is_refused(REAM_ERROR_SHAPE, "mask"));
  view = mask.view();
  view.type = REAM_FLOAT32;
  EXPECT_TRUE(call.is_refused(REAM_ERROR_TYPE, "mask"));
  view = call["info"].view;
  EXPECT_TRUE(call.is_refused(REAM_ERROR_OVERLAP, "mask"));
}

}  // namespace
}  // namespace ream::test
