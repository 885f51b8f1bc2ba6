// The arguments and the path of routines.
#include "cuda/extents.hpp"
#include "cuda/paths.hpp"
#include "cuda/tuning/routine/plan.hpp"

namespace ream::cuda {
namespace {

void prepare_routine(const RoutineProblem& problem, Warmup& warmup) {
  const RoutineShape shape(problem);
  warmup.prepare(key_of(shape.head, plan_routine), std::as_bytes(shape.layouts()),
                 [&](Architecture gpu) { return plan_routine(problem.program(), shape, gpu); });
}

void launch_routine(Session& session, const RoutineProblem& problem, Span span) {
  const RoutineShape shape(problem);
  const Kernel& kernel = session.context().kernels.get(
      key_of(shape.head, plan_routine), std::as_bytes(shape.layouts()),
      [&](Architecture gpu) { return plan_routine(problem.program(), shape, gpu); });

  kernel::RoutineArguments<kernel::kMostRoutineWords> arguments;
  arguments.members = members_of(problem.batch, span);
  if (shape.head.batch_rank > 0) arguments.axes = extents_of(problem.batch);
  arguments.info = array_of(problem.info);
  arguments.latch =
      problem.program().failures.empty() ? kernel::Latch{} : latch_unless_info(session, problem);
  shape.pack(problem, arguments.words);
  if (kernel.scratch_bytes == 0) {
    launch_blocks(session, kernel, arguments);
    return;
  }
  // The room does not depend on the batch, so a graph can capture a larger one than the first.
  constexpr std::int64_t kScratchBytes = std::int64_t{64} << 20;
  const std::int64_t most = std::max<std::int64_t>(1, kScratchBytes / kernel.scratch_bytes);
  arguments.scratch = reinterpret_cast<char*>(
      session.workspace().scratch(most * kernel.scratch_bytes, "the arrays of a routine"));
  session.launch(kernel, {std::min(most, ceil_div(span.count(), kernel.members))}, arguments);
}

}  // namespace

Outcome run(const RoutineProblem& problem, const Target& target) {
  static constexpr std::array kPaths{
      Path<RoutineProblem>{"routine", nullptr, prepare_routine, launch_routine}};
  return run_paths(kPaths, problem, target);
}

}  // namespace ream::cuda
