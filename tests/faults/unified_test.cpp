// Memory that the host and a GPU can both use, on the stand-in driver. Its kernels compute nothing,
// so these tests see where a call runs and when it waits.
#include "faults/runtime.hpp"
#include "faults/with_driver.hpp"
#include "support/driver.hpp"
#include "support/queue.hpp"

namespace ream::test {
namespace {

// The GPU on which a call launches its last kernel, or the host.
int device_that_runs(const std::function<ream_status()>& call) {
  int device = 0;
  call_driver("stand_in_take_launch", &device);
  require_status(call());
  call_driver("stand_in_take_launch", &device);
  return device;
}

int count_waits() {
  int count = 0;
  call_driver("stand_in_count_waits", &count);
  return count;
}

ValidCall product_on(Place place, Variant::Form form = Variant::kPlain) {
  return {Variant{"ream_gemm", form}, place, REAM_FLOAT64};
}

class SharedMemory : public WithDriver {
 protected:
  bool ran_unified() const {
    return ran_cold({"STAND_IN_UNIFIED=1", "STAND_IN_GPUS=2", "REAM_MAPPED_OPERANDS="});
  }
};

INSTANTIATE_TEST_SUITE_P(, SharedMemory, testing::Values("stand_in"), name_of_driver);

TEST_P(SharedMemory, HostArraysAreRefusedByADeviceThatCannotReadThem) {
  if (ran_cold()) return;
  ValidCall mixed = product_on(Place::kGpu);
  mixed["a"] = product_on(Place::kHost)["a"];
  EXPECT_TRUE(mixed.is_refused(REAM_ERROR_PLACEMENT, "a is on the host"));

  const Queue queue = make_queue(0);
  for (const auto& [routine, name] : {std::pair{"ream_lu", "info"}, {"ream_copy", "to"}}) {
    ValidCall call(routine, Place::kGpu, REAM_FLOAT64);
    call[name] = ValidCall(routine, Place::kHost, REAM_FLOAT64)[name];
    call.options.queue = queue.get();
    EXPECT_TRUE(call.is_refused(REAM_ERROR_PLACEMENT, "not pinned"));
  }
}

TEST_P(SharedMemory, HostArraysGoWithAnOperandOrAQueue) {
  if (ran_unified()) return;
  const Queue queue = make_queue(1);
  for (const Variant::Form form : {Variant::kPlain, Variant::kBatchObjects}) {
    EXPECT_EQ(device_that_runs(product_on(Place::kHost, form)), REAM_HOST);
    for (const char* name : {"a", "c"}) {
      ValidCall mixed = product_on(Place::kHost, form);
      mixed[name] = product_on(Place::kGpu, form)[name];
      EXPECT_EQ(device_that_runs(mixed), 0) << name;
    }
    ValidCall queued = product_on(Place::kHost, form);
    queued.options.queue = queue.get();
    EXPECT_EQ(device_that_runs(queued), 1);
  }

  for (const auto& [first, second] :
       {std::pair{Place::kHost, Place::kGpu}, {Place::kGpu, Place::kHost}}) {
    const std::array members{Array(first, REAM_FLOAT64, Values({}, {4, 4})),
                             Array(second, REAM_FLOAT64, Values({}, {4, 4}))};
    const std::array views{members[0].view(), members[1].view()};
    ream_batch* batch = nullptr;
    require_status(ream_batch_create(&batch, REAM_FLOAT64, views.data(), 2, nullptr));
    ValidCall call(Variant{"ream_gemm"}, Place::kHost, REAM_FLOAT64, 4, 2);
    call["a"].batch = {batch, ream_batch_destroy};
    EXPECT_EQ(device_that_runs(call), 0);
  }
}

TEST_P(SharedMemory, AQueueWritesHostResultsAndCopiesWithoutWaiting) {
  if (ran_unified()) return;
  const Queue queue = make_queue(0);
  for (const char* routine : {"ream_lu", "ream_nrm2", "ream_copy"}) {
    ValidCall call(routine, Place::kHost, REAM_FLOAT64);
    call.options.queue = queue.get();
    require_status(call());
    const int waits = count_waits();
    EXPECT_EQ(device_that_runs(call), 0) << routine;
    EXPECT_EQ(count_waits(), waits) << routine;
  }

  const Queue other = make_queue(1);
  ValidCall copy("ream_copy", Place::kHost, REAM_FLOAT64);
  copy["from"] = ValidCall("ream_copy", Place::kGpu, REAM_FLOAT64)["from"];
  copy.options.queue = other.get();
  EXPECT_TRUE(copy.is_refused(REAM_ERROR_PLACEMENT, "the queue is on GPU 1"));
}

TEST_P(SharedMemory, AGuardedQueueFinishesWithOrdinaryMemoryBeforeTheCallReturns) {
  if (ran_unified()) return;
  const Queue queue = make_queue(0);
  require_status(ream_queue_guard(queue.get(), 1));
  const auto waits = [&](ValidCall& call) {
    call.options.queue = queue.get();
    require_status(call());
    const int before = count_waits();
    EXPECT_EQ(device_that_runs(call), 0);
    return count_waits() > before;
  };
  for (const char* routine : {"ream_gemm", "ream_lu", "ream_nrm2", "ream_copy"}) {
    for (const std::string& name : ValidCall(routine, Place::kGpu, REAM_FLOAT64).names()) {
      ValidCall call(routine, Place::kGpu, REAM_FLOAT64);
      call[name] = ValidCall(routine, Place::kHost, REAM_FLOAT64)[name];
      EXPECT_TRUE(waits(call)) << routine << ' ' << name;
      call_driver("stand_in_capture", 1);
      EXPECT_TRUE(call.is_refused(REAM_ERROR_PLACEMENT, name + " is in ordinary host memory"));
      call_driver("stand_in_capture", 0);
    }
  }
  for (const Place place : {Place::kGpu, Place::kPinned, Place::kManaged}) {
    ValidCall call = product_on(place);
    EXPECT_FALSE(waits(call));
  }
  require_status(ream_queue_guard(queue.get(), 0));
  ValidCall lasting = product_on(Place::kHost);
  EXPECT_FALSE(waits(lasting));
}

TEST_P(SharedMemory, AScalarThatARuntimeSharesWaitsForTheProgramsOwnKernels) {
  if (ran_unified()) return;
  const ScopedContext context(ScopedContext::kPrimary);
  const StandInRuntime runtime("acchost");
  const Queue queue = make_queue(0);
  const double two = 2;
  ValidCall scale("ream_scal", Place::kGpu, REAM_FLOAT64);
  scale["alpha"].view = ream_scalar(&two, REAM_FLOAT64);
  scale.options.queue = queue.get();
  require_status(scale());
  const int before = count_waits();
  require_status(scale());
  EXPECT_EQ(count_waits(), before);
  runtime.share(scale["alpha"].view);
  require_status(scale());
  EXPECT_GT(count_waits(), before);
}

// logabs is a call's second output.
TEST_P(SharedMemory, AScalarWaitsForTheQueueThatWritesIt) {
  if (ran_unified()) return;
  const Queue queue = make_queue(0);
  ValidCall scale("ream_scal", Place::kHost, REAM_FLOAT64);
  scale.options.queue = queue.get();
  const auto waits_for = [&](const void* alpha) {
    scale["alpha"].view = ream_scalar(alpha, REAM_FLOAT64);
    const int before = count_waits();
    require_status(scale());
    return count_waits() > before;
  };
  const double untouched = 2;
  waits_for(&untouched);
  for (const auto& [routine, name] :
       {std::pair{"ream_nrm2", "r"}, {"ream_slogdet", "logabs"}, {"ream_copy", "to"}}) {
    ValidCall writer(routine, Place::kHost, REAM_FLOAT64);
    writer.options.queue = queue.get();
    require_status(writer());
    EXPECT_FALSE(waits_for(&untouched)) << routine;
    EXPECT_TRUE(waits_for(writer[name].view.data)) << routine;
    require_status(ream_wait(queue.get()));
    EXPECT_FALSE(waits_for(writer[name].view.data)) << routine;
  }
}

TEST_P(SharedMemory, HostArraysGoWhereARuntimeHasThemAtTheSameAddress) {
  if (ran_unified()) return;
  const ScopedContext context(ScopedContext::kPrimary);
  const Queue on_host = make_queue(REAM_HOST);
  for (const char* name : {"acchost", "nvomp"}) {
    const StandInRuntime runtime(name);
    for (ValidCall call :
         {product_on(Place::kHost), product_on(Place::kHost, Variant::kBatchObjects),
          ValidCall("ream_copy", Place::kHost, REAM_FLOAT64)}) {
      runtime.variable<int>("gpu") = 1;
      EXPECT_EQ(device_that_runs(call), REAM_HOST) << name;
      runtime.share(call[call.names().front()].view);
      EXPECT_EQ(device_that_runs(call), 1) << name;
      // A runtime that works on the host says that everything is present.
      runtime.variable<int>("gpu") = -1;
      EXPECT_EQ(device_that_runs(call), REAM_HOST) << name;
      runtime.variable<int>("gpu") = 1;
      call.options.queue = on_host.get();
      EXPECT_EQ(device_that_runs(call), REAM_HOST) << name;
      runtime.unmap();
    }
  }
}

TEST_P(SharedMemory, AnArrayWithASeparateCopyIsNeverTakenAsUnified) {
  if (ran_unified()) return;
  const ScopedContext context(ScopedContext::kPrimary);
  const StandInRuntime runtime("acchost");
  const Queue queue = make_queue(0);
  for (const auto& [routine, name] : {std::pair{"ream_gemm", "a"}, {"ream_copy", "from"}}) {
    for (const Place others : {Place::kGpu, Place::kHost}) {
      ValidCall call(routine, others, REAM_FLOAT64);
      call[name] = ValidCall(routine, Place::kHost, REAM_FLOAT64)[name];
      if (others == Place::kHost) call.options.queue = queue.get();
      runtime.map(call[name].view);
      EXPECT_TRUE(call.is_refused(REAM_ERROR_PLACEMENT, name + std::string(" is mapped")));
      runtime.unmap();
    }
  }
}

TEST_P(SharedMemory, ManagedArraysGoToTheThreadsDevice) {
  if (ran_cold({"STAND_IN_GPUS=2"})) return;
  ValidCall sum("ream_nrm2", Place::kManaged, REAM_FLOAT64);
  sum["r"] = ValidCall("ream_nrm2", Place::kHost, REAM_FLOAT64)["r"];
  const ValidCall product = product_on(Place::kManaged);
  const ValidCall copy("ream_copy", Place::kManaged, REAM_FLOAT64);
  EXPECT_EQ(device_that_runs(product), 0);

  void* second = nullptr;
  call_driver("cuDevicePrimaryCtxRetain", &second, 1);
  call_driver("cuCtxPushCurrent_v2", second);
  EXPECT_EQ(device_that_runs(product), 1);
  EXPECT_EQ(device_that_runs(sum), 1);
  EXPECT_EQ(device_that_runs(product_on(Place::kManaged, Variant::kBatchObjects)), 1);
  // Only a strided copy takes a kernel.
  ValidCall transposing = copy;
  std::swap(transposing["from"].view.stride[1], transposing["from"].view.stride[2]);
  EXPECT_EQ(device_that_runs(transposing), 1);
  call_driver("cuCtxPopCurrent_v2", &second);
}

}  // namespace
}  // namespace ream::test
