// What the calling thread brings along: its floating-point mode, its CUDA context, other threads.
#include <cfenv>
#include <thread>

#if defined(__SSE2__)
#include <xmmintrin.h>
#endif

#include "support/driver.hpp"
#include "support/fixture.hpp"
#include "support/formulas.hpp"
#include "support/solver_steps.hpp"
#include "support/sparse.hpp"
#include "support/vectors.hpp"

namespace ream::test {
namespace {

// The control register, less its record of raised exceptions, and the bits that -Ofast sets in it.
#if defined(__SSE2__)
constexpr unsigned kFlushToZero = 0x8040;
unsigned float_mode() {
  return _mm_getcsr() & ~0x3fU;
}
void set_float_mode(unsigned mode) {
  _mm_setcsr(mode);
}
#elif defined(__aarch64__)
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
    std::fesetround(FE_UPWARD);
    set_float_mode(float_mode() | kFlushToZero);
    const unsigned mode = float_mode();
    status = call();
    EXPECT_EQ(float_mode(), mode);
    EXPECT_NE(ream_copy(nullptr, nullptr, nullptr), REAM_SUCCESS);
    EXPECT_EQ(float_mode(), mode) << "after an error";
  }).join();
  return status;
}

REAM_SUITE(CallersFlags, each_type());

TEST_P(CallersFlags, ChangeNoBitsAndAreRestored) {
  Arrangement fast = packed();
  fast.around = call_with_fast_math;
  const Shape batch{3001};
  const System system{special(batch, {8, 8}), special(batch, {8})};
  const Product product{system.a, special(batch, {8, 8}), special(batch, {8, 8}), 0.1, 0.3};
  const Factors factors = run_lu(packed(), system.a);
  EXPECT_TRUE(same_bits(run_gemm(fast, product), run_gemm(packed(), product)));
  EXPECT_TRUE(same_bits(run_lu(fast, system.a), factors));
  EXPECT_TRUE(
      same_bits(run_lu_solve(fast, factors, system.b), run_lu_solve(packed(), factors, system.b)));
  EXPECT_TRUE(same_bits(run_solve(fast, system).x, run_solve(packed(), system).x));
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

REAM_SUITE(Threads, each_device());

TEST_P(Threads, CallAtTheSameTime) {
  std::vector<std::jthread> threads;
  for (const int64_t n : {4, 4, 16, 16, 40, 40, 41, 42}) {
    const Arrangement how = packed().with(n > 32 ? Layout::kStrided : Layout::kColumnMajor);
    const auto members = 20 + std::ssize(threads);
    threads.emplace_back([how, n, members] {
      for (const Info info : {Info::kOnHost, Info::kAbsent, Info::kOnHost}) {
        EXPECT_TRUE(all_are_right(how.with(info), n, {members}));
      }
    });
  }
}

TEST_P(Threads, TakeSolverStepsAtTheSameTime) {
  std::vector<std::jthread> threads;
  for (const int64_t n : {5, 300, 9001, 9002, 20'011, 20'012, 30'013, 40'014}) {
    Arrangement how = packed();
    if (n % 2 == 0) how.result_place = Place::kHost;
    threads.emplace_back([how, n] {
      for (int round = 0; round < 3; ++round) EXPECT_TRUE(solver_steps_are_right(how, n));
    });
  }
}

TEST_P(Threads, DoNotSeeEachOthersErrors) {
  const Arrangement how = packed().with(Info::kAbsent);
  const Values regular = uniform({9}, {4, 4});
  const std::jthread failing([&] {
    for (int i = 0; i < 100; ++i) {
      EXPECT_NO_THROW(run_lu(how.expecting(REAM_ERROR_SINGULAR), Values({9}, {4, 4})));
    }
  });
  for (int i = 0; i < 100; ++i) EXPECT_NO_THROW(run_lu(how, regular));
}

REAM_SUITE(Contexts, gpu_only());

ream_status call_keeping_context(const Call& call) {
  void* const before = current_context();
  const ream_status status = call();
  EXPECT_EQ(current_context(), before);
  return status;
}

void expect_right(Arrangement how, std::function<ream_status(const Call&)> around) {
  how.around = std::move(around);
  for (const int64_t n : {4, 40}) {
    EXPECT_TRUE(all_are_right(how, n, {9}));
    EXPECT_TRUE(all_are_right(how.with(Info::kOnHost), n, {9}));
  }
  EXPECT_TRUE(solver_steps_are_right(how, 20'011));
  how.result_place = Place::kHost;
  EXPECT_TRUE(solver_steps_are_right(how, 5));
}

ream_status call_on_new_thread(const Call& call) {
  ream_status status = REAM_ERROR_INTERNAL;
  std::thread([&] {
    EXPECT_EQ(current_context(), nullptr);
    status = call_keeping_context(call);
    EXPECT_EQ(status, REAM_SUCCESS) << ream_error_message();
  }).join();
  return status;
}

TEST_P(Contexts, AllocateOnOneThreadAndComputeOnANewOne) {
  expect_right(packed(), call_on_new_thread);
  std::thread([] {
    allocate(Place::kGpu, 64);
    EXPECT_EQ(current_context(), nullptr);
  }).join();
}

// Twice, because a new context may get the address of a destroyed one.
TEST_P(Contexts, OperandsInTheCallersOwnContext) {
  for (int round = 0; round < 2; ++round) {
    const ScopedContext own(ScopedContext::kOwn);
    constexpr int kContextAttribute = 1;
    void* owner = nullptr;
    call_driver("cuPointerGetAttribute", &owner, kContextAttribute,
                allocate(Place::kGpu, 64).get());
    EXPECT_EQ(owner, own.handle()) << "allocation prefers the current context";
    expect_right(packed(), call_keeping_context);
    expect_right(packed(), call_on_new_thread);
    EXPECT_EQ(current_context(), own.handle());
  }
  expect_right(packed(), call_keeping_context);
}

TEST_P(Contexts, OperandsInTwoContextsOfOneDevice) {
  const Product product{uniform({9}, {4, 4}), uniform({9}, {4, 4}), Values({9}, {4, 4})};
  const Array a(Place::kGpu, type(), product.a);
  const Array outer_c(Place::kGpu, type(), product.c);
  const ScopedContext own(ScopedContext::kOwn);
  const Array b(Place::kGpu, type(), product.b);
  const Array inner_c(Place::kGpu, type(), product.c);
  for (const Array* c : {&outer_c, &inner_c}) {
    const std::array views{a.view(), b.view(), c->view()};
    require_status(call_keeping_context([&] {
      return ream_gemm('N', 'N', nullptr, views.data(), &views[1], nullptr, &views[2], nullptr);
    }));
    EXPECT_TRUE(same_bits(c->read(), run_gemm({}, product)));
  }
}

}  // namespace
}  // namespace ream::test
