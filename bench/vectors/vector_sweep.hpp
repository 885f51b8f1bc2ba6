// The rows of the vector, formula and sparse operations, on either device.
#pragma once

#include "options.hpp"
#include "results.hpp"

namespace ream::bench {

void run_vector_sweep(const Options& options, Results& results);

// Has a new process measure the vector rows after `faulty` and adds its rows. Those of the same
// operation, case and type would fault again, so they fail untried.
void resume_after_fault(const Options& options, size_t faulty, Results& results);

}  // namespace ream::bench
