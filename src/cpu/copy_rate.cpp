#include <atomic>
#include <vector>

#include "core/host_copy.hpp"
#include "core/trace/words.hpp"
#include "cpu/backend.hpp"
#include "cpu/threads.hpp"

namespace ream::cpu {
namespace {

double measure(bool threaded) {
  constexpr std::int64_t kCount = std::int64_t{8} << 20;
  constexpr std::int64_t kBytes = kCount * size_of(Dtype::kFloat64);
  const trace::Working outside_the_call(nullptr);
  std::vector<std::byte> memory(2 * kBytes);
  CopyProblem problem;
  problem.batch = {.rank = 1, .extent = {kCount}, .count = kCount};
  problem.from = {
      .data = memory.data(), .type = Dtype::kFloat64, .batch_stride = {size_of(Dtype::kFloat64)}};
  problem.to = problem.from;
  problem.to.data += kBytes;
  double best = 0;
  for (int repeat = 0; repeat < 3; ++repeat) {
    const trace::Seconds start = trace::now();
    threaded ? copy(problem) : copy_scalars(problem.batch, problem.from, problem.to, 0, kCount);
    best = std::max(best, 2.0 * kBytes / (trace::now() - start));
  }
  return best;
}

}  // namespace

double copy_rate(bool threaded) {
  static std::array<std::atomic<double>, 2> rates{};  // of one thread, and of them all
  const int threads = threaded ? available_threads() : 1;
  std::atomic<double>& rate = rates[threads > 1 ? 1 : 0];
  // Threads that come while another measures get no rate, and do not wait for one.
  double unknown = 0;
  if (!rate.compare_exchange_strong(unknown, -1)) return std::max(unknown, 0.0);
  try {
    rate = measure(threads > 1);
  } catch (const std::bad_alloc&) {
    return 0;
  }
  trace::add({trace::Kind::kCalibration, concat(threads, threads > 1 ? " threads" : " thread",
                                                " at ", trace::rate_text(rate))});
  return rate;
}

}  // namespace ream::cpu
