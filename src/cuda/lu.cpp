#include "cuda/info.hpp"
#include "cuda/solver_kernel.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {

void launch(Session& session, const Kernel& kernel, const LuProblem& problem, Span span) {
  kernel::SolverArguments arguments{};
  arguments.members = members_of(problem.batch, span);
  arguments.a = array_of(problem.a);
  arguments.ipiv = array_of(problem.ipiv);
  arguments.info = array_of(problem.info);
  arguments.index_base = problem.site.index_base;
  arguments.latch = latch_unless_info(session, problem);
  launch_blocks(session, kernel, arguments);
}

Outcome lu(const LuProblem& problem, const Target& target) {
  return run_with_info(problem, target, [](Session& session, const LuProblem& part, Span span) {
    if (const Kernel* const kernel = solver_kernel(session, part)) {
      launch(session, *kernel, part, span);
    } else {
      vendor::lu(session, part, span);
    }
  });
}

}  // namespace ream::cuda
