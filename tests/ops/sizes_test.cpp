// Every square size of Ream's own kernels, and the first one past them. The tests of one size use
// the same four kernels.
#include "support/fixture.hpp"
#include "support/reference.hpp"

namespace ream::test {
namespace {

REAM_SUITE(EverySize, each_size_up_to(kLargestOwnSize + 1));

TEST_P(EverySize, GemmDoesNotReadCWhenBetaIsZero) {
  const int64_t n = size();
  const Shape batch{several_blocks(n)};
  const Product product{uniform(batch, {n, n}), uniform(batch, {n, n}), Values(batch, {n, n}, NAN)};
  EXPECT_TRUE(gemm_is_right(packed(), product));
}

TEST_P(EverySize, Lu) {
  EXPECT_TRUE(lu_is_right(packed(), uniform({several_blocks(size())}, {size(), size()})));
}

TEST_P(EverySize, LuSolve) {
  const Shape batch{several_blocks(size())};
  EXPECT_TRUE(
      lu_solve_is_right(packed(), {uniform(batch, {size(), size()}), uniform(batch, {size()})}));
}

TEST_P(EverySize, Solve) {
  const Shape batch{several_blocks(size())};
  EXPECT_TRUE(
      solve_is_right(packed(), {uniform(batch, {size(), size()}), uniform(batch, {size()})}));
}

REAM_SUITE(SameBits, each_size_up_to(kLargestOwnSize));

// Enough members for each kind of special value to land in many places.
Shape special_batch(int64_t n) {
  return {std::max<int64_t>(several_blocks(n), 101)};
}

// The CPU on another layout, so that the comparison says something on the CPU too.
Arrangement other(ream_type type) {
  return Arrangement{.type = type}.with(Layout::kBatchFastest);
}

TEST_P(SameBits, GemmOnSpecialValues) {
  const int64_t n = size();
  const Shape batch = special_batch(n);
  const Product product{special(batch, {n, n}), special(batch, {n, n}), Values(batch, {n, n})};
  const Values expected = run_gemm(other(type()), product);
  EXPECT_TRUE(same_bits(run_gemm(packed(), product), expected));
  // From this size on, a GPU has another kernel for batch-first products.
  constexpr int kLeastInterleaved = 11;
  if (!on_gpu() || n < kLeastInterleaved) return;
  EXPECT_TRUE(same_bits(run_gemm(packed().with(Layout::kBatchFastest), product), expected));
}

TEST_P(SameBits, SolversOnSpecialValues) {
  const Shape batch = special_batch(size());
  const System system{special(batch, {size(), size()}), special(batch, {size()})};
  const Factors factors = run_lu(other(type()), system.a);
  require_pivots_in_range(factors);
  const Values x = run_lu_solve(other(type()), factors, system.b).x;

  EXPECT_TRUE(same_bits(run_lu(packed(), system.a), factors));
  EXPECT_TRUE(same_bits(run_lu_solve(packed(), factors, system.b).x, x));
  const Solution fused = run_solve(packed(), system);
  EXPECT_TRUE(same_bits(fused.x, x));
  EXPECT_TRUE(same_bits(fused.info, factors.info));
}

TEST_P(SameBits, SolveIsLuThenLuSolve) {
  const Shape batch{several_blocks(size())};
  const System system{uniform(batch, {size(), size()}), uniform(batch, {size()})};
  EXPECT_TRUE(same_bits(run_solve(packed(), system).x,
                        run_lu_solve(packed(), run_lu(packed(), system.a), system.b).x));
}

Values members_from(const Values& values, int64_t first, int64_t count) {
  std::vector<Values> members;
  members.reserve(count);
  for (int64_t i = 0; i < count; ++i) members.push_back(member_of(values, first + i));
  return stack(members);
}

TEST_P(SameBits, AtAnyPositionInAnyBatch) {
  const int64_t n = size();
  const Shape batch{19};
  const Values a = uniform(batch, {n, n});
  const Values b = uniform(batch, {n});
  const auto results = [&](int64_t first, int64_t count) {
    const Values part = members_from(a, first, count);
    return std::array{run_gemm(packed(), {part, part, Values({count}, {n, n})}),
                      run_lu(packed(), part).lu,
                      run_solve(packed(), {part, members_from(b, first, count)}).x};
  };
  const auto whole = results(0, 19);
  const auto part = results(13, 3);
  for (size_t i = 0; i < whole.size(); ++i) {
    EXPECT_TRUE(same_bits(part.at(i), members_from(whole.at(i), 13, 3))) << "result " << i;
  }
}

}  // namespace
}  // namespace ream::test
