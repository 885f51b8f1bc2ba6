#include "cuda/launch.hpp"
#include "cuda/tuning/gemm_plan.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {

void launch(Session& session, const Kernel& kernel, const GemmProblem& problem) {
  const kernel::GemmArguments arguments{
      .members = members_of(problem.batch, {0, problem.batch.count}),
      .a = array_of(problem.a),
      .b = array_of(problem.b),
      .c = array_of(problem.c),
      .alpha = {problem.alpha.real(), problem.alpha.imag()},
      .beta = {problem.beta.real(), problem.beta.imag()},
      .reads_c = problem.beta != 0.0};
  launch_blocks(session, kernel, arguments, 1, arguments.reads_c);
}

Outcome gemm(const GemmProblem& problem, const Target& target) {
  Session session(target);
  if (problem.is_small()) {
    launch(session, session.context().kernels.get(shape_of(problem), plan_gemm), problem);
  } else {
    vendor::gemm(session, problem);
  }
  return session.finish();
}

}  // namespace ream::cuda
