// Calls on a real GPU whose memory is all taken.
#include "ops/valid_call.hpp"
#include "support/queue.hpp"

namespace ream::test {
namespace {

// Takes every byte that the driver will give.
std::vector<Memory> fill_the_gpu() {
  std::vector<Memory> ballast;
  for (int64_t bytes = int64_t{1} << 36; bytes > 0;) {
    void* address = nullptr;
    const ream_status status = ream_allocate(&address, bytes, 0);
    if (status == REAM_SUCCESS) {
      ballast.emplace_back(static_cast<std::byte*>(address), ream_deallocate);
    } else {
      require_status(status, REAM_ERROR_MEMORY);
      bytes /= 2;
    }
  }
  return ballast;
}

testing::AssertionResult lacks_memory(ream_status status, const char* routine) {
  return is_error(status, REAM_ERROR_MEMORY, routine, "free some memory");
}

// The driver may have room of its own for streams and modules.
testing::AssertionResult works_or_lacks_memory(ream_status status, const char* routine) {
  return status == REAM_SUCCESS ? testing::AssertionSuccess() : lacks_memory(status, routine);
}

REAM_SUITE(Full, gpu_only());

// One test, since filling the GPU is what takes the time.
TEST_P(Full, CallsSayThatMemoryIsShortAndWorkOnceItIsFreed) {
  // The vendor's libraries start on a queue. Without one, there is only a cuBLAS handle.
  const Queue started = make_queue(0);
  ASSERT_TRUE(all_are_right({.place = place(), .queue = started.get()}, kVendorSize, {2}));
  require_status(ValidCall("ream_gemm", place(), type(), kVendorSize)());

  const ValidCall warm("ream_gemm", place(), type());
  require_status(warm());
  ValidCall cold("ream_inv", place(), type());
  ValidCall on_host("ream_inv", Place::kHost, type());
  require_status(on_host());
  ValidCall lu("ream_lu", place(), type(), kVendorSize);
  ValidCall lu_solve("ream_lu_solve", place(), type(), kVendorSize);
  const Array member(place(), type(), uniform({}, {4, 4}));
  const ream_view member_view = member.view();
  const SparseProduct sparse =
      random_sparse_product(random_, random_pattern(random_, 99, 99, 5), REAM_NO_TRANS);
  const CsrArrays arrays(packed(), sparse.pattern, sparse.values);
  ream_batch* batch = nullptr;
  const auto make_batch = [&] {
    return ream_batch_create(&batch, type(), &member_view, 1, nullptr);
  };

  std::vector<Memory> ballast = fill_the_gpu();
  void* address = nullptr;
  EXPECT_TRUE(lacks_memory(ream_allocate(&address, 1024, 0), "ream_allocate"));
  EXPECT_EQ(warm(), REAM_SUCCESS) << ream_error_message();
  EXPECT_TRUE(lacks_memory(make_batch(), "ream_batch_create"));
  ream_csr* m = nullptr;
  EXPECT_TRUE(lacks_memory(arrays.create(packed(), &m, arrays.cols), "ream_csr_create"));
  ream_queue* queue = nullptr;
  EXPECT_TRUE(works_or_lacks_memory(ream_queue_create(&queue, 0, nullptr), "ream_queue_create"));
  const ream_status cold_status = cold();
  EXPECT_TRUE(works_or_lacks_memory(cold_status, "ream_inv"));
  // These come last, since they free the scratch that they have outgrown.
  EXPECT_TRUE(lacks_memory(lu_solve(), "ream_lu_solve"));
  const ream_status lu_status = lu();  // cuSOLVER has its own ideas of why it cannot start
  EXPECT_TRUE(is_error(lu_status, lu_status == REAM_ERROR_DEVICE ? lu_status : REAM_ERROR_MEMORY,
                       "ream_lu", "memory"));
  ballast.clear();

  EXPECT_TRUE(address == nullptr && batch == nullptr && m == nullptr);
  EXPECT_TRUE(lu["a"].array.unchanged() && lu["ipiv"].array.unchanged());
  EXPECT_TRUE(lu_solve["x"].array.unchanged());
  if (cold_status != REAM_SUCCESS) {
    EXPECT_TRUE(cold["x"].array.unchanged());
    require_status(cold());
  }
  EXPECT_TRUE(same_bits(cold["x"].array.read(), on_host["x"].array.read()));
  EXPECT_TRUE(all_are_right(packed(), kVendorSize, {2}));
  EXPECT_TRUE(spmv_is_right(packed(), sparse));
  require_status(make_batch());
  require_status(ream_batch_destroy(batch));
  require_status(ream_queue_destroy(queue));
  make_queue(0);
}

}  // namespace
}  // namespace ream::test
