#include "cuda/sides.hpp"
#include "cuda/solver_kernel.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {

Outcome lu_solve(const LuSolveProblem& problem, const Target& target) {
  Session session(target);
  if (const Kernel* const kernel = solver_kernel(session, problem)) {
    kernel::SolverArguments arguments{};
    arguments.ipiv = array_of(problem.ipiv);
    arguments.latch = session.arm_latch(problem.site);
    launch_solver(session, *kernel, problem, {0, problem.batch.count}, arguments);
  } else {
    vendor::lu_solve(session, problem);
  }
  return session.finish();
}

}  // namespace ream::cuda
