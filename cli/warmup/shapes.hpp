// The calls for shapes that the command line gives.
#pragma once

#include <vector>

#include "call.hpp"

namespace ream::warmup {

struct Selection {
  std::vector<std::string> operations{"gemm", "gemv", "lu",      "lu_solve", "solve",
                                      "inv",  "det",  "slogdet", "cholesky", "cholesky_solve",
                                      "trsm"};
  std::vector<std::string> types{"d"};
  std::vector<std::string> sizes;
  std::vector<std::string> cases{"packed", "shared"};
  std::vector<int> sides{1};
  std::vector<std::string> extras;  // any of mask, alphas and betas
  std::string order = "fortran";
};

// Throws std::invalid_argument for a size that it cannot read.
std::vector<Call> calls_for(const Selection& selection);

}  // namespace ream::warmup
