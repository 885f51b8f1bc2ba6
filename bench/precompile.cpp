#include "precompile.hpp"

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <thread>

#include "parallel.hpp"
#include "ream_contender.hpp"

namespace ream::bench {

void precompile(size_t count, int32_t sm,
                const std::function<void(size_t, const ReamQueue&)>& call) {
  ReamQueue queue;
  try {
    queue = ReamQueue::warm_up(sm);
  } catch (const std::runtime_error& error) {
    std::printf("no shapes warmed: %s\n", error.what());
    return;
  }
  const auto call_once = [&](size_t index) {
    try {
      call(index, queue);
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): its row will report it
    }
  };
  const double ms = milliseconds_of(
      [&] { for_each_index(count, std::thread::hardware_concurrency(), call_once); });
  std::printf("%zu shapes warmed in %.1f s\n", count, ms / 1000);
}

void precompile(const std::vector<Problem>& problems, const Operands& operands, int32_t sm) {
  std::vector<Problem> list;
  for (const Problem& problem : problems) {
    const Problem factoring = problem.with(Op::kLu);
    if (problem.op == Op::kLuSolve && std::ranges::count(list, factoring) == 0) {
      list.push_back(factoring);
    }
    list.push_back(problem);
  }
  // The slowest to compile come first, so that the threads end together.
  std::ranges::stable_sort(list, std::greater(), &Problem::n);
  precompile(list.size(), sm, [&](size_t index, const ReamQueue& queue) {
    ReamContender(queue).start({list[index], operands});
  });
}

}  // namespace ream::bench
