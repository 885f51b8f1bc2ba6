// Has Ream compile a run's GPU kernels on every core, rather than one by one between timings.
#pragma once

#include <functional>
#include <vector>

#include "ream_queue.hpp"
#include "workspace.hpp"

namespace ream::bench {

// Has `call` make Ream's calls for each index below `count` on a warm-up queue, which fills the
// disk cache and launches nothing: a kernel that faults must do so in its own row.
void precompile(size_t count, int32_t sm,
                const std::function<void(size_t, const ReamQueue&)>& call);

void precompile(const std::vector<Problem>& problems, const Operands& operands, int32_t sm);

}  // namespace ream::bench
