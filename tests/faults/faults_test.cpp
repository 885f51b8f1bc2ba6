// What Ream does when a part of CUDA is missing, too old or out of memory.
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <climits>
#include <fstream>
#include <thread>

#include "faults/with_driver.hpp"
#include "support/driver.hpp"
#include "support/queue.hpp"

namespace ream::test {
namespace {

constexpr const char* kHowToFindIt = "add its folder to LD_LIBRARY_PATH, or set CUDA_HOME";

// The host works, and each way of asking for a GPU is an error that gives the reason.
void expect_only_the_host(const std::string& reason) {
  EXPECT_EQ(ream_device_count(), 0);
  EXPECT_TRUE(all_are_right({}, 4, {5}));
  void* address = nullptr;
  unsetenv("REAM_DEVICE");
  for (const int32_t device : {int32_t{REAM_DEFAULT_DEVICE}, int32_t{REAM_PINNED_HOST}}) {
    require_status(ream_allocate(&address, 8, device));
    int32_t found = 0;
    require_status(ream_device_of(address, &found));
    EXPECT_EQ(found, REAM_HOST);
    ream_view view = ream_scalar(address, REAM_FLOAT64);
    require_status(ream_check_mapped("mine", "a", &view, 1, nullptr, nullptr));
    require_status(ream_deallocate(address));
  }

  ream_queue* queue = nullptr;
  EXPECT_TRUE(is_error(ream_allocate(&address, 8, 0), REAM_ERROR_DEVICE, "ream_allocate", reason));
  EXPECT_TRUE(is_error(ream_queue_create(&queue, 0, nullptr), REAM_ERROR_DEVICE,
                       "ream_queue_create", reason));
  setenv("REAM_DEVICE", "gpu", 1);
  EXPECT_TRUE(is_error(ream_allocate(&address, 8, REAM_DEFAULT_DEVICE), REAM_ERROR_DEVICE,
                       "ream_allocate", reason));
  EXPECT_TRUE(says(ream_error_message(), "REAM_DEVICE"));
  hide_libraries({"libnvrtc", "libcublas", "libcusolver"});  // which are slow to load
  EXPECT_TRUE(says(ream_system_report(), reason));
}

TEST(Driver, WithoutOneTheHostWorks) {
  if (ran_alone()) return;
  hide_libraries({"libcuda."});
  expect_only_the_host("no NVIDIA driver was found");
}

TEST(Driver, BesideAnOldOneTheHostWorks) {
  if (ran_alone()) return;
  replace_driver("libcuda.so.old");
  expect_only_the_host("Ream needs CUDA 12 or later");

  // To the host, a GPU's memory looks like this.
  void* const unreadable = mmap(nullptr, 8, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  int32_t found = 0;
  EXPECT_TRUE(is_error(ream_device_of(unreadable, &found), REAM_ERROR_DEVICE, "ream_device_of",
                       "Ream needs CUDA 12 or later"));
}

// Until the driver is loaded, every call looks for it in the loader's list, which has a lock.
TEST(Driver, AForkWhileAThreadLooksForItLeavesTheChildWorking) {
  if (ran_alone()) return;
  const auto look = [] {
    int32_t device = 0;
    return ream_device_of(&device, &device);
  };
  require_status(look());
  const std::jthread looking([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) look();
  });
  for (int round = 0; round < 100; ++round) {
    const pid_t child = fork();
    if (child == 0) {
      alarm(20);
      _exit(look());
    }
    int status = -1;
    ASSERT_EQ(waitpid(child, &status, 0), child);
    ASSERT_EQ(status, 0) << "in round " << round;
  }
}

TEST(CheckMapped, TakesTheOptionsOfAMaskedCall) {
  const int32_t active = 1;
  const ream_view mask = ream_scalar(&active, REAM_INT32);
  ValidCall call("ream_lu", Place::kHost, REAM_FLOAT64);
  call.options.mask = &mask;
  EXPECT_EQ(ream_check_mapped("mine", "a", &call["a"].view, 1, nullptr, &call.options),
            REAM_SUCCESS);
}

using Missing = WithDriver;
INSTANTIATE_TEST_SUITE_P(, Missing, testing::Values("stand_in", "gpu"), name_of_driver);

TEST_P(Missing, HiddenDevicesLeaveTheHostWorking) {
  if (ran_alone({"CUDA_VISIBLE_DEVICES="})) return;
  expect_only_the_host("the CUDA driver sees no GPU; CUDA_VISIBLE_DEVICES is \"\"");
}

// NVRTC's version is a part of a kernel's key, so the cache is no use without it.
TEST_P(Missing, NvrtcIsAskedForWhateverTheCacheHolds) {
  if (ran_cold()) {
    ran_cold();  // with what the first run left in the cache
    return;
  }
  const bool is_cached = !std::filesystem::is_empty(std::getenv("REAM_CACHE_DIR"));
  hide_libraries({"libnvrtc"});
  EXPECT_TRUE(
      ValidCall("ream_gemm", Place::kGpu, REAM_FLOAT64).is_refused(REAM_ERROR_DEVICE, "libnvrtc"));
  EXPECT_TRUE(says(ream_error_message(), kHowToFindIt));

  hide_libraries({});
  expect_small_products_to_work();
  EXPECT_EQ(counters().kernels_loaded, is_cached ? 1 : 0);
  EXPECT_EQ(counters().kernels_compiled, is_cached ? 0 : 1);
}

TEST_P(Missing, CublasAndCusolverAreAskedForBeforeAnyWork) {
  if (ran_cold()) return;
  hide_libraries({"libcublas", "libcusolver"});
  const int64_t n = kVendorSize;
  for (const auto& [routine, library] : {std::pair("ream_gemm", "libcublas"),
                                         {"ream_lu_solve", "libcublas"},
                                         {"ream_lu", "libcusolver"},
                                         {"ream_solve", "libcusolver"},
                                         {"ream_inv", "libcusolver"},
                                         {"ream_det", "libcusolver"},
                                         {"ream_cholesky", "libcusolver"}}) {
    const ValidCall call(routine, Place::kGpu, REAM_COMPLEX128, n);
    EXPECT_TRUE(call.is_refused(REAM_ERROR_DEVICE, library));
    EXPECT_TRUE(says(ream_error_message(), kHowToFindIt));
    EXPECT_EQ(counters().kernel_launches, 0) << routine << " of size " << n;
  }
  expect_small_products_to_work();
}

using StandIn = WithDriver;
INSTANTIATE_TEST_SUITE_P(, StandIn, testing::Values("stand_in"), name_of_driver);

TEST_P(StandIn, ALibraryThatDoesNotLoadIsNamedByItsPath) {
  if (ran_cold()) return;
  const std::filesystem::path broken = folder_ / "lib" / "libnvrtc.so.12";
  std::filesystem::create_directories(broken.parent_path());
  std::ofstream(broken) << "This is no library.";
  setenv("CUDA_HOME", folder_.c_str(), 1);

  hide_libraries({"libnvrtc"}, folder_);
  EXPECT_TRUE(ValidCall("ream_gemm", Place::kGpu, REAM_FLOAT64)
                  .is_refused(REAM_ERROR_DEVICE, broken.string()));
}

// Has the driver refuse each of a call's requests for memory in turn, until the call succeeds.
// `needs` are some of what the errors must name on the way.
void run_out_of_memory(const std::string& routine, const Call& call,
                       const std::vector<std::string>& needs) {
  // A failed call keeps some of what it got, so the next meets the limit at a later request.
  constexpr int kTriesOfEachLimit = 4;
  std::string messages;
  for (int attempt = 0;; ++attempt) {
    const int64_t launches = counters().kernel_launches;
    call_driver("stand_in_grant", attempt / kTriesOfEachLimit);
    const ream_status status = call();
    call_driver("stand_in_grant", INT_MAX);
    if (status == REAM_SUCCESS) break;
    ASSERT_TRUE(is_error(status, REAM_ERROR_MEMORY, routine, "free some memory"));
    EXPECT_EQ(counters().kernel_launches, launches) << ream_error_message();
    messages += ream_error_message() + std::string("\n");
  }
  for (const std::string& need : needs) EXPECT_TRUE(says(messages, need));
  int blocks = 0;
  call_driver("stand_in_count_blocks", &blocks);
  EXPECT_EQ(blocks, counters().allocations - counters().deallocations) << routine << " leaks";
}

TEST_P(StandIn, MemoryMayRunOutAtAnyRequest) {
  if (ran_cold()) return;
  void* address = nullptr;
  run_out_of_memory("ream_allocate", [&] { return ream_allocate(&address, 512, 0); },
                    {"start a context", "512 bytes on GPU 0"});
  ream_queue* queue = nullptr;
  run_out_of_memory("ream_queue_create", [&] { return ream_queue_create(&queue, 0, nullptr); },
                    {"stream"});

  const std::array<int64_t, 2> extents{8, 8};
  const ream_view matrix = ream_row_major(address, REAM_FLOAT64, 2, extents.data());
  ream_batch* batch = nullptr;
  run_out_of_memory("ream_batch_create",
                    [&] { return ream_batch_create(&batch, REAM_FLOAT64, &matrix, 1, nullptr); },
                    {"table"});

  const std::array<double, 64> values{};
  const ream_view transposed = ream_column_major(values.data(), REAM_FLOAT64, 2, extents.data());
  run_out_of_memory("ream_copy", [&] { return ream_copy(&transposed, &matrix, nullptr); },
                    {"staging"});

  ValidCall lu("ream_lu", Place::kGpu, REAM_FLOAT64);
  lu["info"].passed = false;
  run_out_of_memory("ream_lu", std::cref(lu),
                    {"load the kernel", "GPU 0 for the record", "pinned memory for the record"});
  const ValidCall dot("ream_dot", Place::kGpu, REAM_FLOAT64, 100);
  run_out_of_memory("ream_dot", std::cref(dot), {"partial sums", "counters"});
}

// The graph would clear the record of faults, and a call before its first replay would find
// rubbish.
TEST_P(StandIn, ACaptureIsRefusedACallThatMustSetUpItsQueue) {
  if (ran_cold()) return;
  const Queue queue = make_queue(0);
  ValidCall lu("ream_lu", Place::kGpu, REAM_FLOAT64);
  lu["info"].passed = false;
  const ValidCall dot("ream_dot", Place::kGpu, REAM_FLOAT64, 100);
  for (ValidCall call : {lu, dot}) {
    call.options = options_for(queue);
    call_driver("stand_in_capture", 1);
    EXPECT_EQ(call(), REAM_ERROR_DEVICE);
    EXPECT_TRUE(says(ream_error_message(), "has been made on its queue before"));
    call_driver("stand_in_capture", 0);
    require_status(call());
    call_driver("stand_in_capture", 1);
    EXPECT_EQ(call(), REAM_SUCCESS) << ream_error_message();
  }
}

}  // namespace
}  // namespace ream::test
