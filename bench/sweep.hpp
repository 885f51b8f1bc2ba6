// Measures the problems that the command line chose.
#pragma once

#include "options.hpp"
#include "results.hpp"

namespace ream::bench {

// Opens the device that the options name, and notes what it is.
std::unique_ptr<Device> open_device(const Options& options, Results& results);

void run_sweep(const Options& options, Results& results);

}  // namespace ream::bench
