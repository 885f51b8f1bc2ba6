// Mixed calls from eight threads leave memory, handles and kernels where the first round left them.
// REAM_SOAK_CALLS sets their number.
#include <malloc.h>

#include <algorithm>
#include <filesystem>
#include <future>

#include "ops/valid_call.hpp"
#include "support/queue.hpp"

namespace ream::test {
namespace {

constexpr int kThreads = 8;

// Such a call's result depends on how often it has run.
bool updates_in_place(const Variant& variant) {
  constexpr std::array kInPlace{"ream_lu", "ream_cholesky", "ream_scal", "ream_axpy", "ream_spmv"};
  return variant.form == Variant::kFactorArrays ||
         std::ranges::count(kInPlace, variant.routine) != 0;
}

// One thread's arrays, and what its calls first gave.
class Worker {
 public:
  Worker(Place place, int number)
      : how_{.place = place},
        device_(place == Place::kGpu ? 0 : REAM_HOST),
        random_(how_.type, number),
        sparse_(random_sparse_product(random_, random_pattern(random_, 30, 30, 4), REAM_TRANS)),
        matrix_(place, how_.type, random_.uniform({}, {3, 3})) {
    for (const Variant& variant : variants_) {
      calls_.emplace_back(variant, place, how_.type, 4);
      larger_.emplace_back(variant, place, how_.type, 33);
      require_status(larger_.back()());
      require_status(calls_.back()());
      first_.push_back(calls_.back().contents());
    }
  }

  // Half of the threads have a queue.
  void work(int64_t count, bool on_a_queue) {
    const Queue queue = make_queue(device_);
    for (int64_t i = 0; i < count; ++i) {
      ValidCall& call = (i % 1000 == 0 ? larger_ : calls_)[random_.below(std::ssize(calls_))];
      call.options.queue = on_a_queue ? queue.get() : nullptr;
      call.options.index_base = random_.below(50) == 0 ? 2 : 0;
      require_status(call(), call.options.index_base == 2 ? REAM_ERROR_ARGUMENT : REAM_SUCCESS);
      if (i % 200 == 0) make_and_destroy();
    }
    require_status(ream_wait(queue.get()));
    for (size_t i = 0; i < calls_.size(); ++i) {
      if (updates_in_place(variants_[i])) continue;
      const std::vector<Values> last = calls_[i].contents();
      for (size_t j = 0; j < last.size(); ++j)
        require_same(last[j], first_[i][j], variants_[i].routine);
    }
  }

 private:
  void make_and_destroy() const {
    make_queue(device_);
    void* address = nullptr;
    require_status(ream_allocate(&address, 1000, device_));
    require_status(ream_deallocate(address));
    require_status(ream_batch_destroy(list_of(how_.type, {matrix_.view()}).release()));
    require_accurate_spmv(how_.type, sparse_, run_spmv(how_, sparse_));
  }

  Arrangement how_;
  int32_t device_;
  Random random_;
  SparseProduct sparse_;
  Array matrix_;
  std::vector<Variant> variants_ = every_variant();
  std::vector<ValidCall> calls_;
  std::vector<ValidCall> larger_;
  std::vector<std::vector<Values>> first_;
};

// On new threads, so that what a thread leaves behind counts too.
void work(std::vector<Worker>& workers, int64_t calls) {
  std::vector<std::future<void>> threads(kThreads);
  for (int i = 0; i < kThreads; ++i) {
    threads[i] =
        std::async(std::launch::async, &Worker::work, &workers[i], calls / kThreads, i % 2);
  }
  for (std::future<void>& thread : threads) thread.get();
}

struct Holdings {
  struct mallinfo2 heap = mallinfo2();
  ream_counters totals = counters();
  int64_t files = std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
};

REAM_SUITE(Soak, each_device());

TEST_P(Soak, NothingGrows) {
  constexpr int kRounds = 10;
  // Under a byte a call, in the usual run.
  constexpr size_t kHeapNoise = 256 << 10;
  const char* setting = std::getenv("REAM_SOAK_CALLS");
  const int64_t calls = setting != nullptr ? std::stoll(setting) : on_gpu() ? 20'000 : 1'000'000;
  std::vector<Worker> workers;
  workers.reserve(kThreads);
  for (int i = 0; i < kThreads; ++i) workers.emplace_back(place(), i);

  work(workers, std::max<int64_t>(calls / kRounds, 5000));
  const Holdings before;
  for (int round = 0; round < kRounds; ++round) work(workers, calls / kRounds);
  const Holdings after;

  EXPECT_LE(after.heap.uordblks + after.heap.hblkhd,
            before.heap.uordblks + before.heap.hblkhd + kHeapNoise);
  EXPECT_EQ(after.totals.allocations - after.totals.deallocations,
            before.totals.allocations - before.totals.deallocations);
  EXPECT_EQ(after.totals.kernels_compiled + after.totals.kernels_loaded,
            before.totals.kernels_compiled + before.totals.kernels_loaded);
  EXPECT_EQ(after.files, before.files);
}

}  // namespace
}  // namespace ream::test
