// Allocation, copies, the kinds of memory, and the counters that show what a call moved.
#include <cstdlib>
#include <limits>

#include "ops/valid_call.hpp"
#include "support/fixture.hpp"
#include "support/solver_steps.hpp"

namespace ream::test {
namespace {

int32_t device_of(const void* address) {
  int32_t device = REAM_DEFAULT_DEVICE;
  require_status(ream_device_of(address, &device));
  return device;
}

REAM_SUITE(Allocate, each_device());

TEST_P(Allocate, GivesAlignedMemoryOnTheDeviceAndCountsIt) {
  for (const int64_t bytes : {1, 100, 1 << 24}) {
    const ream_counters before = counters();
    void* address = nullptr;
    require_status(ream_allocate(&address, bytes, device()));
    EXPECT_EQ(reinterpret_cast<uintptr_t>(address) % 64, 0U);
    EXPECT_EQ(device_of(address), device());
    EXPECT_EQ(device_of(static_cast<std::byte*>(address) + bytes - 1), device());
    require_status(ream_deallocate(address));
    EXPECT_EQ(counters().allocations, before.allocations + 1);
    EXPECT_EQ(counters().deallocations, before.deallocations + 1);
  }
}

TEST_P(Allocate, ZeroBytesAreANullAddress) {
  void* address = &address;
  EXPECT_EQ(ream_allocate(&address, 0, device()), REAM_SUCCESS);
  EXPECT_EQ(address, nullptr);
  EXPECT_EQ(ream_deallocate(nullptr), REAM_SUCCESS);
}

TEST_P(Allocate, BadRequestsAreRefusedAndTheLibraryStaysUsable) {
  void* address = nullptr;
  const auto refused = [&](int64_t bytes, int32_t where, ream_status status, const char* word) {
    return is_error(ream_allocate(&address, bytes, where), status, "ream_allocate", word);
  };
  EXPECT_TRUE(refused(-1, device(), REAM_ERROR_ARGUMENT, "bytes"));
  EXPECT_TRUE(refused(int64_t{1} << 57, device(), REAM_ERROR_MEMORY, "bytes"));
  EXPECT_TRUE(refused(std::numeric_limits<int64_t>::max(), device(), REAM_ERROR_MEMORY, "bytes"));
  EXPECT_TRUE(refused(8, -4, REAM_ERROR_ARGUMENT, "device"));
  EXPECT_TRUE(refused(8, ream_device_count(), REAM_ERROR_DEVICE, "device"));
  EXPECT_EQ(address, nullptr);
  EXPECT_TRUE(is_error(ream_allocate(nullptr, 8, device()), REAM_ERROR_ARGUMENT, "ream_allocate",
                       "address"));
  EXPECT_TRUE(all_are_right(packed(), 4, {5}));
}

TEST_P(Allocate, OnlyLiveAllocationsCanBeFreed) {
  const auto refused = [](void* address) {
    return is_error(ream_deallocate(address), REAM_ERROR_ARGUMENT, "ream_deallocate", "address");
  };
  void* address = nullptr;
  require_status(ream_allocate(&address, 256, device()));
  EXPECT_TRUE(refused(&address));
  EXPECT_TRUE(refused(static_cast<std::byte*>(address) + 64));
  EXPECT_EQ(ream_deallocate(address), REAM_SUCCESS);
  EXPECT_TRUE(refused(address));
}

ream_status with_device_setting(const char* setting, const Call& call) {
  const char* const old = std::getenv("REAM_DEVICE");
  const std::string restored = old != nullptr ? old : "";
  setenv("REAM_DEVICE", setting, 1);
  const ream_status status = call();
  setenv("REAM_DEVICE", restored.c_str(), 1);
  return status;
}

ream_status allocate_by_default(const char* setting, int32_t& device) {
  void* address = nullptr;
  const ream_status status =
      with_device_setting(setting, [&] { return ream_allocate(&address, 8, REAM_DEFAULT_DEVICE); });
  if (status == REAM_SUCCESS) device = device_of(address);
  require_status(ream_deallocate(address));
  return status;
}

TEST_P(Allocate, TheEnvironmentNamesTheDefaultDevice) {
  int32_t found = REAM_DEFAULT_DEVICE;
  require_status(allocate_by_default(on_gpu() ? "gpu:0" : "cpu", found));
  EXPECT_EQ(found, device());
  require_status(allocate_by_default("", found));
  EXPECT_EQ(found, ream_device_count() > 0 ? 0 : REAM_HOST);
  EXPECT_TRUE(is_error(allocate_by_default("gpu:999", found), REAM_ERROR_DEVICE, "ream_allocate",
                       "REAM_DEVICE"));
  for (const char* bad : {"tpu", "gpu:", "gpu:-1", "gpu:0x"}) {
    EXPECT_TRUE(is_error(allocate_by_default(bad, found), REAM_ERROR_ARGUMENT, "ream_allocate",
                         "REAM_DEVICE"));
  }
}

TEST_P(Allocate, ARanksDeviceHeedsTheEnvironment) {
  int32_t found = REAM_DEFAULT_DEVICE;
  const auto choose = [&](const char* setting, int32_t rank) {
    return with_device_setting(setting, [&] { return ream_device_for_rank(rank, &found); });
  };
  const int32_t gpus = ream_device_count();
  require_status(choose(on_gpu() ? "gpu:0" : "cpu", 5));
  EXPECT_EQ(found, device());
  require_status(choose("", 5));
  EXPECT_EQ(found, gpus > 0 ? 5 % gpus : REAM_HOST);
  EXPECT_EQ(choose("gpu", 5), gpus > 0 ? REAM_SUCCESS : REAM_ERROR_DEVICE);
  const std::string routine = "ream_device_for_rank";
  EXPECT_TRUE(is_error(choose("gpu:999", 0), REAM_ERROR_DEVICE, routine, "REAM_DEVICE"));
  EXPECT_TRUE(is_error(choose("cpu", -1), REAM_ERROR_ARGUMENT, routine, "local_rank"));
  EXPECT_TRUE(is_error(ream_device_for_rank(0, nullptr), REAM_ERROR_ARGUMENT, routine, "device"));
}

// From and to.
std::vector<std::pair<Place, Place>> routes(Place place) {
  if (place == Place::kHost) return {{place, place}};
  return {{Place::kHost, place}, {place, Place::kHost}, {place, place}};
}

testing::AssertionResult copies(const Array& from, const Array& to, const Values& expected) {
  const ream_view from_view = from.view();
  const ream_view to_view = to.view();
  require_status(ream_copy(&from_view, &to_view, nullptr));
  if (!from.unchanged()) return testing::AssertionFailure() << "the source changed";
  return same_bits(to.read(), expected);
}

REAM_SUITE(Copy, each_type());

TEST_P(Copy, BetweenAnyTwoLayouts) {
  const Values values = special({3, 11}, {5, 7});
  const Values blank(values.batch, values.core);
  for (const auto& [source, target] : routes(place())) {
    for (int from = 0; from < kLayoutCount; ++from) {
      for (int to = 0; to < kLayoutCount; ++to) {
        EXPECT_TRUE(copies(Array(source, type(), values, Layout{from}),
                           Array(target, type(), blank, Layout{to}), values))
            << kLayoutNames.at(from) << " to " << kLayoutNames.at(to);
      }
    }
  }
}

TEST_P(Copy, RanksZeroToEightAndNoElements) {
  for (const auto& [source, target] : routes(place())) {
    for (const Values& values : {uniform({}, {}), uniform({}, {1000}), uniform({4}, {0, 3}),
                                 uniform({2, 3, 1, 2, 3, 2}, {3, 2})}) {
      EXPECT_TRUE(copies(
          Array(source, type(), values, Layout::kStrided),
          Array(target, type(), Values(values.batch, values.core), Layout::kPaddedRows), values));
    }
  }
}

TEST_P(Copy, AStrideOfZeroRepeatsTheSource) {
  const Values one = uniform({1}, {3, 2});
  for (const auto& [source, target] : routes(place())) {
    const Array from(source, type(), one);
    const Array to(target, type(), Values({500}, one.core));
    ream_view repeated = from.view();
    repeated.extent[0] = 500;
    repeated.stride[0] = 0;
    const ream_view to_view = to.view();
    require_status(ream_copy(&repeated, &to_view, nullptr));
    EXPECT_TRUE(same_bits(to.read(), broadcast(one, {500})));
  }
}

TEST_P(Copy, OddElementsFromEvenOnes) {
  const Array x(place(), type(), vector_of({1, 2, 3, 4, 5, 6}));
  ream_view odd = x.view();
  odd.extent[0] = 3;
  odd.stride[0] *= 2;
  ream_view even = odd;
  even.data = static_cast<std::byte*>(odd.data) + size_of(type());
  require_status(ream_copy(&even, &odd, nullptr));
  EXPECT_TRUE(same_bits(x.read(), vector_of({2, 2, 4, 4, 6, 6})));
}

REAM_SUITE(Transfers, each_device());

TEST_P(Transfers, CopyIntegers) {
  const Values values = matrix_of({{1, -2, 3}, {2147483647, 0, -2147483648.0}});
  for (const ream_type type : {REAM_INT32, REAM_INT64}) {
    for (const auto& [source, target] : routes(place())) {
      EXPECT_TRUE(copies(Array(source, type, values),
                         Array(target, type, Values({}, {2, 3}), Layout::kPaddedRows), values));
    }
  }
}

TEST_P(Transfers, CopyTransposesMoreThanOneScratchChunk) {
  const Values values = Random(REAM_COMPLEX128).uniform({3}, {1201, 1200});
  for (const auto& [source, target] : routes(place())) {
    EXPECT_TRUE(
        copies(Array(source, REAM_COMPLEX128, values, Layout::kPaddedRows),
               Array(target, REAM_COMPLEX128, Values(values.batch, values.core), Layout::kReversed),
               values));
  }
}

ream_counters change_during(const Call& call) {
  ream_counters change = counters();
  require_status(call());
  const ream_counters after = counters();
  for (const auto field :
       {&ream_counters::allocations, &ream_counters::deallocations, &ream_counters::bytes_to_device,
        &ream_counters::bytes_to_host, &ream_counters::bytes_packed,
        &ream_counters::kernel_launches, &ream_counters::vendor_calls,
        &ream_counters::kernels_compiled, &ream_counters::kernels_loaded}) {
    change.*field = after.*field - change.*field;
  }
  return change;
}

ream_counters change_when_warm(const ValidCall& call) {
  require_status(call());
  return change_during(call);
}

void expect_nothing_hidden(const ream_counters& change) {
  EXPECT_EQ(change.allocations, 0);
  EXPECT_EQ(change.deallocations, 0);
  EXPECT_EQ(change.bytes_to_device, 0);
  EXPECT_EQ(change.bytes_to_host, 0);
  EXPECT_EQ(change.kernels_compiled, 0);
  EXPECT_EQ(change.kernels_loaded, 0);
}

REAM_SUITE(Counters, each_type());

TEST_P(Counters, AWarmSmallCallIsOneLaunchAndNothingElse) {
  for (const std::string routine : kDenseRoutines) {
    SCOPED_TRACE(routine);
    const ream_counters change = change_when_warm(ValidCall(routine, place(), type()));
    expect_nothing_hidden(change);
    EXPECT_EQ(change.bytes_packed, 0);
    EXPECT_EQ(change.vendor_calls, 0);
    if (routine != "ream_copy") {
      EXPECT_EQ(change.kernel_launches, on_gpu() ? 1 : 0);
    }
  }
}

TEST_P(Counters, AWarmMidSizeSolverNeedsNoVendor) {
  for (const std::string routine : {"ream_lu", "ream_lu_solve", "ream_solve"}) {
    SCOPED_TRACE(routine);
    ValidCall call(routine, place(), type(), 40);
    const ream_counters change = change_when_warm(call);
    expect_nothing_hidden(change);
    EXPECT_EQ(change.vendor_calls, 0);
    EXPECT_EQ(change.kernel_launches, on_gpu() ? 1 : 0);
  }
}

TEST_P(Counters, AWarmLargeCallReusesItsScratch) {
  for (const std::string routine : {"ream_gemm", "ream_lu", "ream_lu_solve", "ream_solve"}) {
    SCOPED_TRACE(routine);
    ValidCall call(routine, place(), type(), kVendorSize);
    const ream_counters direct = change_when_warm(call);
    expect_nothing_hidden(direct);
    EXPECT_EQ(direct.vendor_calls > 0, on_gpu());
    if (routine == "ream_gemm") {
      EXPECT_EQ(direct.bytes_packed, 0);
    }

    Operand& a = call["a"];
    a.array = Array(place(), type(), uniform({ValidCall::kMembers}, {kVendorSize, kVendorSize}),
                    Layout::kStrided);
    a.view = a.array.view();
    const ream_counters packing = change_when_warm(call);
    expect_nothing_hidden(packing);
    EXPECT_GT(packing.bytes_packed, 0);
  }
}

TEST_P(Counters, AWarmCallOnVectorsAllocatesAndMovesNothing) {
  for (const std::string routine : kVectorRoutines) {
    for (const int64_t n : {4, 150}) {
      SCOPED_TRACE(routine + " of size " + std::to_string(n));
      ValidCall call(routine, place(), type(), n);
      for (const ream_transpose trans : {REAM_NO_TRANS, REAM_TRANS}) {
        call.trans = trans;
        const ream_counters change = change_when_warm(call);
        expect_nothing_hidden(change);
        EXPECT_EQ(change.bytes_packed, 0);
        EXPECT_EQ(change.kernel_launches > 0, on_gpu());
      }
    }
  }
}

TEST_P(Counters, NoScalarsValueCostsAKernelOrACopy) {
  ValidCall call("ream_axpy", place(), type());
  for (const Place where : {Place::kHost, place()}) {
    for (const double value : {2.0, 0.0, 1.0, -0.3}) {
      const Array alpha(where, type(), scalar_of(value));
      call["alpha"].view = alpha.view();
      if (value == 2) require_status(call());
      expect_nothing_hidden(change_during(call));
    }
  }
}

TEST_P(Counters, AMatrixFreesWhatItTook) {
  const auto use = [](ream_transpose trans) {
    ValidCall call("ream_spmv", place(), type(), 150);
    call.trans = trans;
    return call();
  };
  require_status(use(REAM_NO_TRANS));
  require_status(use(REAM_TRANS));
  const ream_counters change = change_during([&] { return use(REAM_TRANS); });
  EXPECT_EQ(change.allocations, change.deallocations);
}

TEST_P(Transfers, CountersNeedTheirSize) {
  ream_counters totals{};
  EXPECT_TRUE(
      is_error(ream_get_counters(&totals), REAM_ERROR_ARGUMENT, "ream_get_counters", "size"));
  EXPECT_TRUE(
      is_error(ream_get_counters(nullptr), REAM_ERROR_ARGUMENT, "ream_get_counters", "counters"));
}

REAM_SUITE(KindsOfMemory, gpu_only());

TEST_P(KindsOfMemory, CopiesAndHostInfoAreCounted) {
  constexpr int64_t kBytes = ValidCall::kMembers * 4 * 4 * sizeof(double);
  ValidCall host("ream_copy", Place::kHost, type());
  ValidCall up("ream_copy", Place::kGpu, type());
  ValidCall down = up;
  up["from"] = host["from"];
  down["to"] = host["to"];
  EXPECT_EQ(change_during(up).bytes_to_device, kBytes);
  EXPECT_EQ(change_during(down).bytes_to_host, kBytes);

  ValidCall lu("ream_lu", Place::kGpu, type());
  lu["info"] = ValidCall("ream_lu", Place::kHost, type())["info"];
  const ream_counters change = change_when_warm(lu);
  EXPECT_EQ(change.bytes_to_host, ValidCall::kMembers * 4);
  EXPECT_EQ(change.allocations, 0);
}

TEST_P(KindsOfMemory, ASumOnTheHostIsAllThatMoves) {
  ValidCall dot("ream_dot", Place::kGpu, type(), 150);
  dot["r"] = ValidCall("ream_dot", Place::kHost, type())["r"];
  ream_counters change = change_when_warm(dot);
  EXPECT_EQ(std::exchange(change.bytes_to_host, 0), ValidCall::kMembers * 8);
  expect_nothing_hidden(change);
}

// Whether the product runs on the GPU.
bool launches(Place inputs, Place output) {
  ValidCall call("ream_gemm", inputs, REAM_FLOAT64);
  call["c"] = ValidCall("ream_gemm", output, REAM_FLOAT64)["c"];
  const bool launched = change_during(call).kernel_launches > 0;
  ValidCall reference("ream_gemm", Place::kHost, REAM_FLOAT64);
  require_status(reference());
  EXPECT_TRUE(same_bits(call["c"].array.read(), reference["c"].array.read()));
  return launched;
}

TEST_P(KindsOfMemory, ManagedMemoryGoesWithTheOtherOperands) {
  EXPECT_TRUE(launches(Place::kManaged, Place::kManaged));
  EXPECT_TRUE(launches(Place::kManaged, Place::kGpu));
  EXPECT_TRUE(launches(Place::kGpu, Place::kManaged));
  EXPECT_FALSE(launches(Place::kManaged, Place::kHost));
  EXPECT_FALSE(launches(Place::kHost, Place::kManaged));
  for (const int64_t n : {4, 40}) EXPECT_TRUE(all_are_right({.place = Place::kManaged}, n, {9}));
  EXPECT_TRUE(solver_steps_are_right({.place = Place::kManaged}, 1031));
}

// A matrix that was made with one kind of vectors in mind meets another.
TEST_P(KindsOfMemory, AManagedMatrixServesEitherDevice) {
  const Arrangement managed{.place = Place::kManaged};
  const Pattern pattern = random_pattern(random_, 301, 255, 9);
  for (const ream_transpose trans : {REAM_NO_TRANS, REAM_TRANS}) {
    const SparseProduct product = random_sparse_product(random_, pattern, trans);
    const CsrArrays arrays(managed, pattern, product.values);
    const Csr m = arrays.matrix(managed);
    for (const Place vectors : {Place::kHost, Place::kGpu, Place::kHost}) {
      require_accurate_spmv(type(), product, run_spmv({.place = vectors}, m.get(), product));
    }
  }
}

TEST_P(KindsOfMemory, PinnedMemoryIsHostMemory) {
  EXPECT_EQ(device_of(allocate(Place::kPinned, 64).get()), REAM_HOST);
  EXPECT_FALSE(launches(Place::kPinned, Place::kPinned));
  EXPECT_FALSE(launches(Place::kPinned, Place::kHost));
  EXPECT_FALSE(launches(Place::kManaged, Place::kPinned));
}

TEST_P(KindsOfMemory, CopiesBetweenAnyTwoKinds) {
  const Values values = uniform({9}, {5, 7});
  const std::array kinds{Place::kHost, Place::kGpu, Place::kManaged, Place::kPinned};
  for (const Place source : kinds) {
    for (const Place target : kinds) {
      for (const Layout layout : {Layout::kColumnMajor, Layout::kStrided}) {
        EXPECT_TRUE(copies(Array(source, type(), values),
                           Array(target, type(), Values({9}, {5, 7}), layout), values));
      }
    }
  }
}

}  // namespace
}  // namespace ream::test
