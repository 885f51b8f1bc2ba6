#include "precompile.hpp"

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <thread>

#include "parallel.hpp"
#include "ream_contender.hpp"

namespace ream::bench {
namespace {

// A kernel depends on the strides' alignment, and batch-first strides on the batch's remainder.
constexpr int64_t kShortBatch = 4096;
constexpr int64_t kRemainderPeriod = 64;

// The slowest to compile come first, so that the threads end together.
std::vector<Problem> short_problems(const std::vector<Problem>& problems) {
  std::vector<Problem> list;
  for (Problem problem : problems) {
    if (problem.n > kLargestCompiledSize) continue;
    problem.batch = std::min(problem.batch, kShortBatch + problem.batch % kRemainderPeriod);
    const Problem factoring = problem.with(Op::kLu);
    if (problem.op == Op::kLuSolve && std::ranges::count(list, factoring) == 0) {
      list.push_back(factoring);
    }
    list.push_back(problem);
  }
  std::ranges::stable_sort(list, std::greater(), &Problem::n);
  return list;
}

// Pivots that are in range at every size.
Buffer first_row_pivots(Device& device) {
  constexpr int64_t kCount = (kShortBatch + kRemainderPeriod) * kLargestCompiledSize;
  Buffer pivots = device.allocate(kCount * kIndexBytes);
  device.upload(pivots.get(), Pivots(kCount, 1).data(), kCount * kIndexBytes);
  return pivots;
}

}  // namespace

// The calls race on the outputs, which nobody reads. Only pivots steer a kernel's addresses, so
// lu_solve gets some that stay put.
void precompile(const std::vector<Problem>& problems, Device& device, Workspace& workspace) {
  const std::vector<Problem> list = short_problems(problems);
  const Buffer pivots = first_row_pivots(device);
  device.wait();
  const auto call_once = [&](size_t index) {
    Call call{list[index], workspace.operands()};
    if (call.problem.op == Op::kLuSolve) call.operands.pivots = pivots.get();
    device.bind_thread();
    try {
      ReamContender().start(call);
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): its row will report it
    }
  };
  const double ms = milliseconds_of(
      [&] { for_each_index(list.size(), std::thread::hardware_concurrency(), call_once); });
  std::printf("%zu shapes warmed in %.1f s\n", list.size(), ms / 1000);
}

}  // namespace ream::bench
