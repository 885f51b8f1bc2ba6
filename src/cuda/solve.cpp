#include "cuda/info.hpp"
#include "cuda/sides.hpp"
#include "cuda/solver_kernel.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {

void launch(Session& session, const Kernel& kernel, const SolveProblem& problem, Span span) {
  kernel::SolverArguments arguments{};
  arguments.info = array_of(problem.info);
  arguments.latch = latch_unless_info(session, problem);
  launch_solver(session, kernel, problem, span, arguments);
}

Outcome solve(const SolveProblem& problem, const Target& target) {
  return run_with_info(problem, target, [](Session& session, const SolveProblem& part, Span span) {
    if (const Kernel* const kernel = solver_kernel(session, part)) {
      launch(session, *kernel, part, span);
    } else {
      vendor::solve(session, part, span);
    }
  });
}

}  // namespace ream::cuda
