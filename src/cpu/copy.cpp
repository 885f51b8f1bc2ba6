#include "core/host_copy.hpp"
#include "core/integers.hpp"
#include "cpu/backend.hpp"
#include "cpu/threads.hpp"

namespace ream::cpu {

void copy(const CopyProblem& problem) {
  constexpr std::int64_t kChunk = 4096;
  const std::int64_t count = problem.batch.count;
  const auto body = [&](std::int64_t first, std::int64_t last) {
    copy_scalars(problem.batch, problem.from, problem.to, first * kChunk,
                 std::min(last * kChunk, count) - first * kChunk);
    return Outcome{};
  };
  run_split(ceil_div(count, kChunk), kChunk, RangeTask(body));
}

}  // namespace ream::cpu
