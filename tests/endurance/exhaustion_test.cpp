// The host's memory runs out at each allocation of a call in turn, and stays out until the call
// ends.
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <new>
#include <thread>

#include "ops/valid_call.hpp"

namespace {

// How many more of this thread's allocations succeed, if it is not negative.
thread_local int64_t granted = -1;
thread_local bool has_refused = false;

void* take(std::size_t bytes, std::size_t alignment) {
  void* address = nullptr;
  has_refused |= granted == 0;
  if (granted == 0 || posix_memalign(&address, alignment, bytes) != 0) throw std::bad_alloc();
  if (granted > 0) --granted;
  return address;
}

}  // namespace

// Not inlined, or GCC takes the pairing of new with free for a mistake.
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  return take(bytes, alignof(std::max_align_t));
}
[[gnu::noinline]] void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return take(bytes, std::max(static_cast<std::size_t>(alignment), sizeof(void*)));
}
[[gnu::noinline]] void operator delete(void* address) noexcept {
  std::free(address);
}
[[gnu::noinline]] void operator delete(void* address, std::size_t /*bytes*/) noexcept {
  std::free(address);
}
[[gnu::noinline]] void operator delete(void* address, std::align_val_t /*alignment*/) noexcept {
  std::free(address);
}

namespace ream::test {
namespace {

// Each try has a new thread, which has no scratch yet. Returns how many ran out of memory.
int run_out_at_each_step(const std::string& routine, const Call& call,
                         ream_status usual = REAM_SUCCESS) {
  for (int step = 0;; ++step) {
    bool ran_out = false;
    std::thread([&] {
      granted = step;
      const ream_status status = call();
      granted = -1;
      ran_out = has_refused;
      if (status == usual) return;
      EXPECT_TRUE(ran_out && is_error(status, REAM_ERROR_MEMORY, routine, "memory"))
          << "at allocation " << step << ", status " << status << ": " << ream_error_message();
    }).join();
    if (!ran_out) return step;
  }
}

// Destroying must need no memory.
template <class Object>
void make(const std::string& routine, ream_status (*destroy)(Object*),
          const std::function<ream_status(Object**)>& create) {
  const int failures = run_out_at_each_step(routine, [&] {
    Object* object = nullptr;
    const ream_status status = create(&object);
    return status == REAM_SUCCESS ? destroy(object) : status;
  });
  EXPECT_GT(failures, 0) << routine;
}

REAM_SUITE(NoHostMemory, each_device());

TEST_P(NoHostMemory, InAnOperation) {
  int failures = 0;
  for (const int64_t n : {4, 30, on_gpu() ? 33 : 100}) {
    for (const Variant& variant : every_variant()) {
      const std::string& routine = variant.routine;
      ValidCall call(variant, place(), type(), n);
      // NVIDIA's compiler makes no promise of this kind, so it runs first.
      if (on_gpu()) require_status(call());
      failures += run_out_at_each_step(routine, [&] { return call(); });
      call.options.index_base = 2;
      failures += run_out_at_each_step(routine, [&] { return call(); }, REAM_ERROR_ARGUMENT);
    }
    EXPECT_TRUE(all_are_right(packed(), n, {5}));
  }
  EXPECT_GT(failures, 0);
}

TEST_P(NoHostMemory, WhileAnObjectIsMadeLeavesNothingBehind) {
  const Array matrix(place(), type(), uniform({}, {3, 3}));
  const ream_view member = matrix.view();
  const Pattern pattern = random_pattern(random_, 9, 9, 3);
  const CsrArrays arrays(packed(), pattern, uniform({}, {std::ssize(pattern.columns)}));
  const std::array sparse{arrays.row_start.view(), arrays.columns.view(), arrays.values.view()};
  arrays.matrix(packed());
  const int64_t held = counters().allocations - counters().deallocations;
  make<void>("ream_allocate", ream_deallocate,
             [&](void** address) { return ream_allocate(address, 100, device()); });
  make<ream_queue>("ream_queue_create", ream_queue_destroy,
                   [&](ream_queue** queue) { return ream_queue_create(queue, device(), nullptr); });
  make<ream_batch>("ream_batch_create", ream_batch_destroy, [&](ream_batch** batch) {
    return ream_batch_create(batch, type(), &member, 1, nullptr);
  });
  make<ream_csr>("ream_csr_create", ream_csr_destroy, [&](ream_csr** m) {
    return ream_csr_create(m, sparse.data(), &sparse[1], &sparse[2], REAM_SQUARE, nullptr);
  });
  EXPECT_EQ(counters().allocations - counters().deallocations, held);
}

TEST(NoHostMemoryForAFile, IsAnError) {
  const std::string path = testing::TempDir() + "ream-exhaustion-" + std::to_string(getpid());
  std::ofstream(path) << "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n3 1 2.5\n1 1 4\n";
  make<ream_mtx>("ream_mtx_read", ream_mtx_destroy,
                 [&](ream_mtx** mtx) { return ream_mtx_read(mtx, path.c_str()); });
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace ream::test
