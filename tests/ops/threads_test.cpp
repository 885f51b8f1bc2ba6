// Calls from several threads, and from threads with other CUDA contexts or none.
#include <thread>

#include "support/driver.hpp"
#include "support/family.hpp"
#include "support/fixture.hpp"
#include "support/queue.hpp"
#include "support/solver_steps.hpp"
#include "support/special_matrices.hpp"

namespace ream::test {
namespace {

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
      // On a GPU, the other sizes would compile many more kernels.
      if (n == 4 || n == 40) {
        EXPECT_TRUE(dense_are_right(how.with(Info::kOnHost), n, members));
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

REAM_SUITE(OwnQueues, each_device());

void add_products(Place place, int thread) {
  constexpr int kCalls = 1000;
  const Array a(place, REAM_FLOAT64, with_diagonal(Values({5}, {4, 4}), thread));
  const Array b(place, REAM_FLOAT64, Values({5}, {4, 4}, 1));
  const Array c(place, REAM_FLOAT64, Values({5}, {4, 4}));
  const double one = 1;
  const std::array views{a.view(), b.view(), ream_scalar(&one, REAM_FLOAT64), c.view()};
  const auto& [a_view, b_view, beta, c_view] = views;
  const Queue queue = make_queue(place == Place::kGpu ? 0 : REAM_HOST);
  const ream_options options = options_for(queue);
  for (int i = 0; i < kCalls; ++i) {
    require_status(ream_gemm('N', 'N', nullptr, &a_view, &b_view, &beta, &c_view, &options));
  }
  require_status(ream_wait(queue.get()));
  EXPECT_TRUE(same_bits(c.read(), Values({5}, {4, 4}, kCalls * thread))) << "thread " << thread;
}

TEST_P(OwnQueues, EightThreadsLoseNoCall) {
  std::vector<std::jthread> threads;
  for (int thread = 1; thread <= 8; ++thread) {
    threads.emplace_back(
        [where = place(), thread] { EXPECT_NO_THROW(add_products(where, thread)); });
  }
}

// The sums are long enough to be taken in parts, which need room that is the queue's own.
void add_sums(Place place, int thread) {
  constexpr int kCalls = 200;
  constexpr int64_t kLength = 70'001;
  const Array x(place, REAM_FLOAT64, Values({}, {kLength}, thread));
  const Array r(place, REAM_FLOAT64, scalar_of(0));
  const Array ones(place, REAM_FLOAT64, Values({}, {5}, 1));
  const Array y(place, REAM_FLOAT64, Values({}, {5}));
  const std::array views{x.view(), r.view(), ones.view(), y.view()};
  const auto& [x_view, r_view, ones_view, y_view] = views;
  const Queue queue = make_queue(place == Place::kGpu ? 0 : REAM_HOST);
  const ream_options options = options_for(queue);
  for (int i = 0; i < kCalls; ++i) {
    require_status(ream_dot('N', &x_view, &x_view, &r_view, &options));
    require_status(ream_axpy(&r_view, &ones_view, &y_view, &options));
  }
  require_status(ream_wait(queue.get()));
  const auto total = static_cast<double>(kCalls * kLength * thread * thread);
  EXPECT_TRUE(same_bits(y.read(), Values({}, {5}, total))) << "thread " << thread;
}

TEST_P(OwnQueues, EightThreadsLoseNoSum) {
  std::vector<std::jthread> threads;
  for (int thread = 1; thread <= 8; ++thread) {
    threads.emplace_back([where = place(), thread] { EXPECT_NO_THROW(add_sums(where, thread)); });
  }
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
    EXPECT_TRUE(dense_are_right(how, n, 9));
    EXPECT_TRUE(dense_are_right(how.with(Info::kOnHost), n, 9));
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
