#include "core/integers.hpp"
#include "cpu/paths.hpp"
#include "cpu/vectors/program.hpp"
#include "cpu/vectors/scaling.hpp"
#include "cpu/vectors/stream.hpp"
#include "cpu/vectors/tiles.hpp"

namespace ream::cpu {
namespace {

constexpr std::int64_t kChunkElements = 1024;

template <void (*kRun)(const ElementwiseProblem&, std::int64_t, std::int64_t)>
Outcome run_stretches(const ElementwiseProblem& problem, double work) {
  const std::int64_t count = problem.batch.count;
  const auto body = [&](std::int64_t first, std::int64_t last) {
    kRun(problem, first * kChunkElements, std::min(last * kChunkElements, count));
    return Outcome{};
  };
  return run_stream(ceil_div(count, kChunkElements), work * kChunkElements, RangeTask(body));
}

void run_program(const ElementwiseProblem& problem, std::int64_t first, std::int64_t last) {
  Program(problem).run(first, last);
}

constexpr std::array<Path<ElementwiseProblem>, 3> kElementwisePaths{
    {{"scaling", suits_scaling, run_stretches<run_scaling>},
     {"tiles", suits_tiles, run_in_tiles},
     {"formula", nullptr, run_stretches<run_program>}}};

}  // namespace

Outcome run(const ElementwiseProblem& problem) {
  const std::int64_t bytes = size_of(problem.out.type) * std::ssize(problem.formula);
  return run_paths(kElementwisePaths, problem, work_of_moving(bytes));
}

}  // namespace ream::cpu
