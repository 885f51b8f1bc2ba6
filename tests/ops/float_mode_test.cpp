// The calling thread's floating-point mode changes no result, and comes back as it was.
#include <cfenv>
#include <thread>

#if defined(__SSE2__)
#include <xmmintrin.h>
#endif

#include "support/family.hpp"
#include "support/fixture.hpp"
#include "support/formulas.hpp"
#include "support/sparse.hpp"
#include "support/special_matrices.hpp"
#include "support/vectors.hpp"

namespace ream::test {
namespace {

// The control register, the bits that -Ofast sets in it, and those that -ffpe-trap clears.
#if defined(__SSE2__)
constexpr unsigned kTrapMasks = 0x0680;
constexpr unsigned kFlushToZero = 0x8040;
unsigned float_mode() {
  return _mm_getcsr();
}
void set_float_mode(unsigned mode) {
  _mm_setcsr(mode);
}
#elif defined(__aarch64__)
constexpr unsigned kTrapMasks = 0;
constexpr unsigned kFlushToZero = 1U << 24;
unsigned float_mode() {
  uint64_t mode = 0;
  asm volatile("mrs %0, fpcr" : "=r"(mode));
  return static_cast<unsigned>(mode);
}
void set_float_mode(unsigned mode) {
  asm volatile("msr fpcr, %0" : : "r"(uint64_t{mode}));
}
#else
constexpr unsigned kTrapMasks = 0;
constexpr unsigned kFlushToZero = 0;
unsigned float_mode() {
  return std::fegetround();
}
void set_float_mode(unsigned /*mode*/) {}
#endif

// On a new thread, so that the OpenMP workers it starts inherit the mode too.
ream_status call_with_fast_math(const Call& call) {
  ream_status status = REAM_ERROR_INTERNAL;
  std::thread([&] {
    std::feclearexcept(FE_ALL_EXCEPT);
    const unsigned usual = float_mode();
    std::fesetround(FE_UPWARD);
    set_float_mode((float_mode() | kFlushToZero) & ~kTrapMasks);
    const unsigned mode = float_mode();
    status = call();
    EXPECT_EQ(float_mode(), mode);
    EXPECT_NE(ream_copy(nullptr, nullptr, nullptr), REAM_SUCCESS);
    EXPECT_EQ(float_mode(), mode) << "after an error";
    set_float_mode(usual);
  }).join();
  return status;
}

REAM_SUITE(CallersFlags, each_type());

void expect_same_with_fast_math(const Arrangement& plain, const System& system) {
  SCOPED_TRACE(describe("a", system.a));
  Arrangement fast = plain;
  fast.around = call_with_fast_math;
  const Product product{system.a, system.a, system.a, 0.1, 0.3};
  EXPECT_TRUE(same_bits(run_gemm(fast, product), run_gemm(plain, product)));
  const Outputs expected = solver_outputs(plain, system);
  const Outputs found = solver_outputs(fast, system);
  for (size_t i = 0; i < found.size(); ++i) {
    EXPECT_TRUE(same_bits(found[i].second, expected[i].second)) << found[i].first;
  }
}

TEST_P(CallersFlags, ChangeNoBitsAndAreRestored) {
  expect_same_with_fast_math(packed(), {special({3001}, {8, 8}), special({3001}, {8})});
  const System definite{positive_definite(random_, type(), {9}, 40), special({9}, {40})};
  expect_same_with_fast_math(packed().as_batch_objects().masked(Values({9}, {}, 1)), definite);
  const int64_t n = on_gpu() ? kVendorSize : 90;
  expect_same_with_fast_math(packed(),
                             {positive_definite(random_, type(), {2}, n), uniform({2}, {n})});
}

TEST_P(CallersFlags, DoNotFlushSubnormals) {
  Arrangement fast = packed();
  fast.around = call_with_fast_math;
  const double t = is_single(type()) ? 0x1p-135 : 0x1p-1030;
  const Factors factors = run_lu(fast, stack({matrix_of({{2 * t, 0}, {t, 1}})}));
  EXPECT_EQ(factors.lu.at(0, 1, 0), 0.5);
  EXPECT_EQ(factors.info.at(0), 0.0);
  for (const int64_t n : {2, 40}) {
    const Values ones({3}, {n, n}, 1);
    EXPECT_TRUE(run_gemm(fast, {ones, ones, ones, t}).data ==
                Values({3}, {n, n}, static_cast<double>(n) * t).data)
        << n;
  }
}

// Nor the rounding of alpha, or of a formula's numbers.
TEST_P(CallersFlags, ChangeNoBitsOfVectorsFormulasOrSparseProducts) {
  Arrangement plain = packed();
  plain.scalar_type = REAM_FLOAT64;
  Arrangement fast = plain;
  fast.around = call_with_fast_math;
  const Values x = special({9001}, {8});
  const Values y = special({9001}, {8});
  EXPECT_TRUE(update_is_right(fast, {Elementwise::kAxpy, scalar_of(0.7), x, y}));
  EXPECT_TRUE(formula_is_right(fast, {"0.7*x - y/0.3d0", "0.7 x * y 0.3d0 / -"},
                               {{"x", type(), x}, {"y", type(), y}}));
  for (const Reduction operation : {Reduction::kDot, Reduction::kNorm}) {
    EXPECT_TRUE(same_bits(run_sums(fast, {operation, x, y}), run_sums(plain, {operation, x, y})));
  }
  SparseProduct product =
      random_sparse_product(random_, random_pattern(random_, 8, 8, 5), REAM_NO_TRANS, x.batch);
  product.x = x;
  product.alpha = product.beta = scalar_of(0.7);
  EXPECT_TRUE(same_bits(run_spmv(fast, product), run_spmv(plain, product)));
}

}  // namespace
}  // namespace ream::test
