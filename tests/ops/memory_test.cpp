// Allocation, and where a call runs on each kind of memory.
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

REAM_SUITE(KindsOfMemory, gpu_only());

// Whether the product runs on the GPU.
bool launches(Place inputs, Place output) {
  ValidCall call("ream_gemm", inputs, REAM_FLOAT64);
  call["c"] = ValidCall("ream_gemm", output, REAM_FLOAT64)["c"];
  const int64_t before = counters().kernel_launches;
  require_status(call());
  const bool launched = counters().kernel_launches > before;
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

}  // namespace
}  // namespace ream::test
