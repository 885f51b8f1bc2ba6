// Times and checks Ream, its peers and the floor on the CPU, where what the caches hold decides
// the figures. They take turns within each repeat, so that a busy spell slows them alike.
#pragma once

#include "contender.hpp"
#include "options.hpp"
#include "results.hpp"
#include "workspace.hpp"

namespace ream::bench {

// The workspace's least size for rows in cache, whose passes draw new matrices from it.
inline constexpr int64_t kMatrixPoolBytes = 16 * kMegabyte;

// A contender's failure or wrong result goes into the row.
Row measure_on_cpu(const Problem& problem, Workspace& workspace, int repeats, Contender& ream,
                   const Peers& peers);

// Notes the number of threads, and the instruction set that Ream chose.
void note_cpu(Results& results);

void run_cpu_sweep(const Options& options, Results& results);

}  // namespace ream::bench
