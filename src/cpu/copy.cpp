#include "core/host_copy.hpp"
#include "core/integers.hpp"
#include "cpu/backend.hpp"
#include "cpu/crosswise.hpp"

namespace ream::cpu {
namespace {

// From this length on, a run along the first axis is copied more quickly as it is.
bool is_worth_crossing(const CopyProblem& problem, std::int64_t bytes) {
  constexpr std::int64_t kLongRun = 16;
  return problem.batch.extent[0] < kLongRun && Crosswise::suits(problem.batch, bytes);
}

}  // namespace

void copy(const CopyProblem& problem) {
  if (const std::int64_t bytes = 2 * size_of(problem.to.type); is_worth_crossing(problem, bytes)) {
    Crosswise(problem.batch, bytes).run(1, [&](const Line& line) {
      CopyProblem part = problem;
      line.cut(part.from);
      line.cut(part.to);
      copy_scalars(line.as_batch(), part.from, part.to, 0, line.count);
    });
    return;
  }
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
