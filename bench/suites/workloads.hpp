// The calls that science codes make, which are the rows of --suite apps.
#pragma once

#include <vector>

#include "problem.hpp"

namespace ream::bench {

// `scale` multiplies each batch, and the width of a product that has none.
std::vector<Problem> workloads(double scale);

}  // namespace ream::bench
