// Calls from C on arrays that LLVM's or NVIDIA's runtime has mapped. The runtimes and the driver
// are stand-ins. GCC's own runtime is tested with the Fortran module.
#include <unistd.h>

#include <fstream>
#include <optional>
#include <utility>

#include "faults/runtime.hpp"
#include "faults/with_driver.hpp"
#include "support/driver.hpp"
#include "support/queue.hpp"

namespace ream::test {
namespace {

bool ran_with(const std::string& policy) {
  return ran_alone({"REAM_MAPPED_OPERANDS=" + policy, "CUDA_VISIBLE_DEVICES=0", "REAM_TRACE=0"});
}

ValidCall on_the_host(const char* routine) {
  return {routine, Place::kHost, REAM_FLOAT64};
}

class Mapped : public testing::TestWithParam<std::string> {
 protected:
  // The runtime comes after Ream's first call, and starts the GPU as its first directive would.
  void SetUp() override {
    if (!is_alone()) return;
    replace_driver("libcuda.so.stand-in");
    context_.emplace(ScopedContext::kPrimary);
    require_status(on_the_host("ream_gemm")());
    runtime_ = std::make_unique<StandInRuntime>(GetParam());
    if (GetParam() == "omptarget") load_privately("libkernels.so.stand-in");
  }

  static const char* directive() {
    return GetParam() == "acchost" ? "host_data use_device" : "target data use_device_addr";
  }

  const StandInRuntime& runtime() const { return *runtime_; }
  void leave_context() { context_.reset(); }

 private:
  std::optional<ScopedContext> context_;
  std::unique_ptr<StandInRuntime> runtime_;
};

INSTANTIATE_TEST_SUITE_P(, Mapped, testing::Values("acchost", "nvomp", "omptarget"),
                         name_of_driver);

TEST_P(Mapped, EveryOperandIsRefusedUnlessTheQueueIsTheHosts) {
  if (ran_with("")) return;
  const Queue queue = make_queue(REAM_HOST);
  for (const Variant& variant : every_variant()) {
    for (const std::string& name : ValidCall(variant, Place::kHost, REAM_FLOAT64).names()) {
      ValidCall call(variant, Place::kHost, REAM_FLOAT64);
      runtime().map(call[name].view);
      EXPECT_TRUE(call.is_refused(REAM_ERROR_PLACEMENT, name + " is mapped")) << variant;
      EXPECT_TRUE(says(ream_error_message(), directive()));
      call.options.queue = queue.get();
      require_status(call());
      runtime().unmap();
      EXPECT_TRUE(call.is_result(call.contents()));
    }
  }
}

TEST_P(Mapped, SoArePinnedAndManagedArraysWithACopyAndPartsOfArrays) {
  if (ran_with("")) return;
  for (const Place place : {Place::kHost, Place::kPinned, Place::kManaged}) {
    ValidCall call("ream_gemm", place, REAM_FLOAT64);
    for (const int64_t member : {int64_t{0}, ValidCall::kMembers / 2, ValidCall::kMembers - 1}) {
      ream_view part = call["b"].view;
      part.data = static_cast<std::byte*>(part.data) + member * part.stride[0];
      part.extent[0] = 1;
      runtime().map(part);
      EXPECT_TRUE(call.is_refused(REAM_ERROR_PLACEMENT, "b is mapped"));
    }
  }
}

TEST_P(Mapped, SoIsAnyStretchOfALongArrayButNoGapOfASection) {
  if (ran_with("")) return;
  constexpr int64_t kColumns = 64;
  constexpr std::array<int64_t, 2> kExtents{kColumns, 1024};
  std::vector<double> x(kExtents[0] * kExtents[1]);
  const double one = 1;
  const ream_view alpha = ream_scalar(&one, REAM_FLOAT64);
  const ream_view whole = ream_row_major(x.data(), REAM_FLOAT64, 2, kExtents.data());
  ream_view even = whole;
  even.extent[0] /= 2;
  even.stride[0] *= 2;
  for (int64_t column = 0; column < kColumns; ++column) {
    runtime().map(ream_row_major(&x[column * kExtents[1]], REAM_FLOAT64, 1, &kExtents[1]));
    EXPECT_EQ(ream_fill(&alpha, &whole, nullptr), REAM_ERROR_PLACEMENT) << column;
    EXPECT_EQ(ream_fill(&alpha, &even, nullptr) == REAM_SUCCESS, column % 2 == 1) << column;
  }
}

TEST_P(Mapped, SoIsASingleValueBesideArraysAnywhere) {
  if (ran_with("")) return;
  const double two = 2;
  const ream_view value = ream_scalar(&two, REAM_FLOAT64);
  const Queue queue = make_queue(REAM_HOST);
  for (const Place place : {Place::kHost, Place::kGpu}) {
    ValidCall product("ream_gemm", place, REAM_FLOAT64);
    const ream_view* const a = &product["a"].view;
    const ream_view* const b = &product["b"].view;
    const ream_view* const c = &product["c"].view;
    const ream_named_view named{"s", &value};
    const auto expect_refusal = [&](const char* routine, const std::string& name,
                                    const auto& call) {
      runtime().map(value);
      EXPECT_TRUE(is_error(call(nullptr), REAM_ERROR_PLACEMENT, routine, name + " is mapped"));
      const ream_options exempt = options_for(queue);
      if (place == Place::kHost) require_status(call(&exempt));
    };
    expect_refusal("ream_gemm", "alpha", [&](const ream_options* options) {
      return ream_gemm('N', 'N', &value, a, b, nullptr, c, options);
    });
    expect_refusal("ream_gemm", "beta", [&](const ream_options* options) {
      return ream_gemm('N', 'N', nullptr, a, b, &value, c, options);
    });
    expect_refusal("ream_trsm", "alpha", [&](const ream_options* options) {
      return ream_trsm('L', 'L', 'N', 'U', &value, a, c, nullptr, options);
    });
    expect_refusal("ream_scal", "alpha",
                   [&](const ream_options* options) { return ream_scal(&value, c, options); });
    expect_refusal("ream_eval", "s", [&](const ream_options* options) {
      return ream_eval("s", &named, 1, c, options);
    });
  }
  ValidCall sparse = on_the_host("ream_spmv");
  sparse["alpha"].view = value;
  EXPECT_TRUE(sparse.is_refused(REAM_ERROR_PLACEMENT, "alpha is mapped"));
}

TEST_P(Mapped, SoIsAResultBesideDeviceAddresses) {
  if (ran_with("")) return;
  for (const auto& [routine, name] : {std::pair{"ream_lu", "info"}, {"ream_dot", "r"}}) {
    ValidCall call(routine, Place::kGpu, REAM_FLOAT64);
    call[name] = on_the_host(routine)[name];
    runtime().map(call[name].view);
    EXPECT_TRUE(call.is_refused(REAM_ERROR_PLACEMENT, name + std::string(" is mapped")));
    runtime().unmap();
  }
}

TEST_P(Mapped, SoAreTheArraysOfObjectsAndOfFiles) {
  if (ran_with("")) return;
  const std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("ream-mapped-" + std::to_string(getpid()));
  std::ofstream(path) << "%%MatrixMarket matrix array real general\n1 1\n5\n";
  ream_mtx* file = nullptr;
  require_status(ream_mtx_read(&file, path.c_str()));
  std::filesystem::remove(path);

  std::array<int64_t, 2> starts{0, 1};
  double value = 5;
  const auto address = reinterpret_cast<int64_t>(&value);
  const int64_t zero = 0;
  const std::array<int64_t, 2> lengths{1, 2};
  const ream_view values = ream_row_major(&value, REAM_FLOAT64, 1, lengths.data());
  const ream_view row_start = ream_row_major(starts.data(), REAM_INT64, 1, &lengths[1]);
  const ream_view columns = ream_row_major(&zero, REAM_INT64, 1, lengths.data());
  const ream_view pointers = ream_row_major(&address, REAM_INT64, 1, lengths.data());
  const ream_view sizes = ream_row_major(&starts[1], REAM_INT64, 1, lengths.data());

  const Queue queue = make_queue(REAM_HOST);
  const ream_options exempt = options_for(queue);
  ream_csr* m = nullptr;
  ream_batch* batch = nullptr;
  const auto expect_refusal = [&](const char* routine, const ream_view& mapped,
                                  const std::string& name, const auto& call) {
    runtime().map(mapped);
    EXPECT_TRUE(is_error(call(nullptr), REAM_ERROR_PLACEMENT, routine, name + " is mapped"));
    EXPECT_TRUE(m == nullptr && batch == nullptr);
    require_status(call(&exempt));
    require_status(ream_csr_destroy(std::exchange(m, nullptr)));
    require_status(ream_batch_destroy(std::exchange(batch, nullptr)));
  };
  const auto create_csr = [&](const ream_options* options) {
    return ream_csr_create(&m, &row_start, &columns, &values, REAM_SQUARE, options);
  };
  const auto from_pointers = [&](const ream_options* options) {
    return ream_batch_from_pointers(&batch, REAM_FLOAT64, &pointers, &sizes, &sizes, nullptr,
                                    options);
  };
  expect_refusal("ream_csr_create", row_start, "row_start", create_csr);
  expect_refusal("ream_csr_create", values, "values", create_csr);
  expect_refusal("ream_batch_from_pointers", pointers, "pointers", from_pointers);
  expect_refusal("ream_batch_from_pointers", sizes, "rows", from_pointers);
  const ream_view size = ream_scalar(&starts[1], REAM_INT64);
  expect_refusal("ream_batch_from_pointers", size, "rows", [&](const ream_options* options) {
    return ream_batch_from_pointers(&batch, REAM_FLOAT64, &pointers, &size, &size, nullptr,
                                    options);
  });
  expect_refusal("ream_batch_from_pointers", values, "member 0", from_pointers);
  expect_refusal("ream_batch_create", values, "member 0", [&](const ream_options* options) {
    return ream_batch_create(&batch, REAM_FLOAT64, &values, 1, options);
  });
  expect_refusal("ream_mtx_to_dense", values, "a", [&](const ream_options* options) {
    return ream_mtx_to_dense(file, &values, options);
  });
  require_status(ream_mtx_destroy(file));
}

TEST_P(Mapped, AHostQueueCopiesBetweenTheHostsCopyAndADevice) {
  if (ran_with("")) return;
  const Queue queue = make_queue(REAM_HOST);
  for (const char* side : {"from", "to"}) {
    ValidCall call("ream_copy", Place::kGpu, REAM_FLOAT64);
    call[side] = on_the_host("ream_copy")[side];
    runtime().map(call[side].view);
    EXPECT_TRUE(call.is_refused(REAM_ERROR_PLACEMENT, side + std::string(" is mapped")));
    call.options.queue = queue.get();
    require_status(call());
    runtime().unmap();
    EXPECT_TRUE(call.is_result(call.contents()));
  }
}

TEST_P(Mapped, SharedArraysAndSharedValuesAreNotRefused) {
  if (ran_with("")) return;
  ValidCall call = on_the_host("ream_gemm");
  runtime().share(call["c"].view);
  EXPECT_TRUE(call.is_right());

  const double two = 2;
  double x = 3;
  const ream_view alpha = ream_scalar(&two, REAM_FLOAT64);
  const ream_view scaled = ream_scalar(&x, REAM_FLOAT64);
  runtime().share(alpha);
  require_status(ream_scal(&alpha, &scaled, nullptr));
  EXPECT_EQ(x, 6);
}

TEST_P(Mapped, AThreadNeedsNoContextOnceTheRuntimesDeviceRuns) {
  if (ran_with("")) return;
  ValidCall call = on_the_host("ream_gemm");
  runtime().map(call["a"].view);
  require_status(call(), REAM_ERROR_PLACEMENT);
  leave_context();
  EXPECT_TRUE(call.is_refused(REAM_ERROR_PLACEMENT, "a is mapped"));
  // A question about a device that is idle would start it.
  runtime().variable<int>("gpu") = 1;
  EXPECT_EQ(call(), REAM_SUCCESS);
}

TEST_P(Mapped, FollowMovesCheckedViewsAndRefusesOthers) {
  if (ran_with("follow")) return;
  ValidCall call = on_the_host("ream_gemm");
  runtime().map(call["a"].view);
  EXPECT_TRUE(call.is_refused(REAM_ERROR_PLACEMENT, "a is mapped"));
  std::array views{call["a"].view, call["b"].view};
  require_status(ream_check_mapped("mine", "a b", views.data(), 2, nullptr, nullptr));
  const auto address = [](const ream_view& view) { return reinterpret_cast<uintptr_t>(view.data); };
  EXPECT_EQ(address(views[0]), address(call["a"].view) + StandInRuntime::kFarAway);
  EXPECT_EQ(address(views[1]), address(call["b"].view));
}

TEST_P(Mapped, SilentAsksNothing) {
  if (ran_with("silent")) return;
  ValidCall call = on_the_host("ream_gemm");
  runtime().map(call["a"].view);
  EXPECT_TRUE(call.is_right());
  EXPECT_EQ(runtime().variable<int>("questions"), 0);
}

TEST(Runtimes, AreNotAskedBeforeTheyHaveStarted) {
  if (ran_with("")) return;
  replace_driver("libcuda.so.stand-in");
  load_privately("libcuda.so.stand-in");
  const std::array runtimes{StandInRuntime("acchost"), StandInRuntime("nvomp"),
                            StandInRuntime("omptarget")};
  EXPECT_TRUE(on_the_host("ream_gemm").is_right());
  for (const StandInRuntime& runtime : runtimes) EXPECT_EQ(runtime.variable<int>("questions"), 0);
}

TEST(Runtimes, LlvmsIsAskedWithoutCudaWhileItHasKernels) {
  if (ran_with("")) return;
  ValidCall call = on_the_host("ream_gemm");
  const StandInRuntime runtime("omptarget");
  runtime.map(call["a"].view);
  void* const kernels = load_privately("libkernels.so.stand-in");
  EXPECT_TRUE(call.is_refused(REAM_ERROR_PLACEMENT, "a is mapped"));
  dlclose(kernels);
  EXPECT_TRUE(call.is_right());
}

TEST(Runtimes, NvidiasGetsNegativeQueueNumbersWhole) {
  if (ran_with("")) return;
  replace_driver("libcuda.so.stand-in");
  const StandInRuntime runtime("acchost");
  for (const int32_t async : {-2, -1, 7}) {
    ream_queue* queue = nullptr;
    require_status(ream_queue_create_openacc(&queue, async));
    require_status(ream_queue_destroy(queue));
    EXPECT_EQ(runtime.variable<long>("stream_asked"), async);
    EXPECT_EQ(runtime.variable<long>("wait_asked"), async);
  }
}

TEST(Runtimes, AnUnknownPolicyNamesTheChoices) {
  if (ran_with("warn")) return;
  EXPECT_EQ(on_the_host("ream_gemm")(), REAM_ERROR_ARGUMENT);
  EXPECT_TRUE(says(ream_error_message(), "\"warn\", but must be refuse, follow or silent"));
}

}  // namespace
}  // namespace ream::test
