#include "core/integers.hpp"
#include "cpu/backend.hpp"
#include "cpu/vectors/program.hpp"
#include "cpu/vectors/scaling.hpp"
#include "cpu/vectors/stream.hpp"

namespace ream::cpu {

Outcome elementwise(const ElementwiseProblem& problem) {
  constexpr std::int64_t kChunk = 1024;
  const std::int64_t count = problem.batch.count;
  const ScalingKernel scaling = scaling_kernel(problem);
  const auto body = [&](std::int64_t first, std::int64_t last) {
    const std::int64_t end = std::min(last * kChunk, count);
    if (scaling != nullptr) {
      run_scaling(scaling, problem, first * kChunk, end);
    } else {
      Program(problem).run(first * kChunk, end);
    }
    return Outcome{};
  };
  const std::int64_t bytes = kChunk * size_of(problem.out.type) * std::ssize(problem.formula);
  return run_stream(ceil_div(count, kChunk), work_of_moving(bytes),
                    RangeTask(body, RangeTask::AsItIs{}));
}

}  // namespace ream::cpu
