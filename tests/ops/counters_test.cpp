// What a call allocates, moves, compiles and launches.
#include <utility>

#include "ops/valid_call.hpp"

namespace ream::test {
namespace {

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
  for (const std::string routine :
       {"ream_lu", "ream_lu_solve", "ream_solve", "ream_inv", "ream_det"}) {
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

TEST(GetCounters, NeedsTheirSize) {
  ream_counters totals{};
  EXPECT_TRUE(
      is_error(ream_get_counters(&totals), REAM_ERROR_ARGUMENT, "ream_get_counters", "size"));
  EXPECT_TRUE(
      is_error(ream_get_counters(nullptr), REAM_ERROR_ARGUMENT, "ream_get_counters", "counters"));
}

REAM_SUITE(CountedCopies, gpu_only());

TEST_P(CountedCopies, CopiesAndHostInfoAreCounted) {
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

TEST_P(CountedCopies, ASumOnTheHostIsAllThatMoves) {
  ValidCall dot("ream_dot", Place::kGpu, type(), 150);
  dot["r"] = ValidCall("ream_dot", Place::kHost, type())["r"];
  ream_counters change = change_when_warm(dot);
  EXPECT_EQ(std::exchange(change.bytes_to_host, 0), ValidCall::kMembers * 8);
  expect_nothing_hidden(change);
}

}  // namespace
}  // namespace ream::test
