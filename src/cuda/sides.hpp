#pragma once

#include "cuda/launch.hpp"

namespace ream::cuda {

// Launches a solver's kernel. Blocks share out a member's right-hand sides only as far as it takes
// to fill the GPU, since each of them loads, or even factors, the matrix again.
template <class Problem>
void launch_solver(const Session& session, const Kernel& kernel, const Problem& problem, Span span,
                   kernel::SolverArguments arguments) {
  constexpr std::int64_t kBlocksToFill = 4096;
  arguments.members = members_of(problem.batch, span);
  arguments.a = array_of(problem.a);
  arguments.b = array_of(problem.b);
  arguments.x = array_of(problem.x);
  arguments.columns = problem.x.cols;
  arguments.index_base = problem.site.index_base;
  const std::int64_t groups = ceil_div(problem.x.cols, sides_at_a_time(problem.x.cols));
  const std::int64_t blocks = ceil_div(span.count(), kernel.members);
  launch_blocks(session, kernel, arguments, std::min(groups, ceil_div(kBlocksToFill, blocks)));
}

}  // namespace ream::cuda
