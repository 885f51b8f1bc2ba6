#include "core/integers.hpp"
#include "cuda/extents.hpp"
#include "cuda/runtime/session.hpp"
#include "cuda/tuning/elementwise_plan.hpp"

namespace ream::cuda {

Outcome elementwise(const ElementwiseProblem& problem, const Target& target) {
  Session session(target);
  const ElementwiseShape shape = shape_of(problem);
  const Kernel& kernel = session.context().kernels.get(
      key_of(shape), std::as_bytes(problem.formula),
      [&](Architecture) { return plan_elementwise(shape, problem.formula); });

  kernel::ElementwiseArguments<formula::kMaxInputs> arguments;
  arguments.elements = extents_of(problem.batch);
  arguments.out = strided_of(problem.out);
  std::ranges::transform(problem.inputs, arguments.inputs, source_of);
  // An output of more elements than one grid takes would fill terabytes.
  const std::int64_t count = problem.batch.count;
  const std::int64_t blocks =
      count / kernel.members + ceil_div(count % kernel.members, kernel.threads);
  session.launch(kernel, {blocks}, arguments);
  return session.finish();
}

}  // namespace ream::cuda
