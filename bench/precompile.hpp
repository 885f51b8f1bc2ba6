// Has Ream compile a sweep's GPU kernels on every core, rather than one by one between timings.
#pragma once

#include <vector>

#include "device.hpp"
#include "workspace.hpp"

namespace ream::bench {

// Leaves rubbish in the workspace's outputs.
void precompile(const std::vector<Problem>& problems, Device& device, Workspace& workspace);

}  // namespace ream::bench
