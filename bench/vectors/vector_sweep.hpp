// The rows of the vector, formula and sparse operations, on either device.
#pragma once

#include "options.hpp"
#include "results.hpp"

namespace ream::bench {

void run_vector_sweep(const Options& options, Results& results);

}  // namespace ream::bench
