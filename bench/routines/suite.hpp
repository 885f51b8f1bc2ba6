// --suite routines.
#pragma once

#include "options.hpp"
#include "results.hpp"

namespace ream::bench {

// Each routine gets a row for its batch, and each but the yardstick then gets one for a warm call.
void run_routines(const Options& options, Results& results);

// Times ream_compile and a call that waits, which is cold unless the disk cache has its kernel.
Row first_routine_call(const RoutineCase& routine, Device& device);

// Judges the rows of run_routines, or those of --first-call.
void print_routine_verdicts(const Options& options, const Results& results);

}  // namespace ream::bench
