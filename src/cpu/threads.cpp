#include "cpu/threads.hpp"

#include <omp.h>

#include <algorithm>
#include <exception>
#include <mutex>

#include "core/activity.hpp"
#include "core/float_mode.hpp"
#include "core/partition.hpp"
#include "core/process.hpp"

namespace ream::cpu {
namespace {

// What pays for waking a thread: some tens of microseconds.
constexpr double kWorkPerThread = 1e5;
// Loading, storing and looping over an item, in multiply-adds.
constexpr double kItemOverhead = 16;

int threads_for(std::int64_t count, double work) {
  if (count < 2) return 1;
  const auto items = static_cast<double>(count);
  const double worth = std::min(items, items * (work + kItemOverhead) / kWorkPerThread);
  if (worth < 2 || work >= kBlasThreadsFrom) return 1;
  return static_cast<int>(std::min<double>(worth, available_threads()));
}

}  // namespace

int available_threads() {
  return is_forked_child() || omp_in_parallel() != 0 ? 1 : omp_get_max_threads();
}

bool has_fma() {
#if defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
  return true;
#endif
}

Outcome run_split(std::int64_t count, double work, const RangeTask& task) {
  const int parts = threads_for(count, work);
  note_kernel("CPU, ", parts, parts == 1 ? " thread" : " threads");
  if (parts == 1) return task(0, count);
  std::mutex mutex;
  Outcome first;
  std::exception_ptr error;
  trace::Record* const record = trace::current();
  if (record != nullptr) record->threaded = true;
#pragma omp parallel for num_threads(parts) schedule(static, 1)
  for (int part = 0; part < parts; ++part) {
    const DefaultFloatMode mode;
    const trace::Working working(record);
    try {
      const BatchPart range = split_batch(count, parts, part);
      const Outcome outcome = task(range.first, range.first + range.count);
      const std::scoped_lock lock(mutex);
      if (outcome && (!first || outcome->member < first->member)) first = outcome;
    } catch (...) {
      const std::scoped_lock lock(mutex);
      error = std::current_exception();
    }
  }
  if (error) std::rethrow_exception(error);
  return first;
}

}  // namespace ream::cpu
