// The calls for shapes that the command line gives.
#pragma once

#include <vector>

#include "call.hpp"

namespace ream::warmup {

struct Selection {
  std::vector<std::string> operations{"gemm", "lu", "lu_solve", "solve"};
  std::vector<std::string> types{"d"};
  std::vector<std::string> sizes;
  std::vector<std::string> cases{"packed", "shared"};
  std::vector<int> sides{1};
  std::string order = "fortran";
};

// Throws std::invalid_argument for a size that it cannot read.
std::vector<Call> calls_for(const Selection& selection);

}  // namespace ream::warmup
