// Measures the problems that the command line chose.
#pragma once

#include "options.hpp"
#include "results.hpp"

namespace ream::bench {

void run_sweep(const Options& options, Results& results);

}  // namespace ream::bench
