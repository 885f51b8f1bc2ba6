#pragma once

#include <ream/ream.h>

#include <string>

namespace ream::cli {

// Returns the Fortran that runs a module's routines over a batch. It holds the module's source.
std::string batched_modules(const ream_module* module, const ream_dialect& dialect);

}  // namespace ream::cli
