// Which kernels compute a product, if any of Ream's do.
#pragma once

#include <optional>

#include "cuda/tuning/general_plan.hpp"

namespace ream::cuda {

// A product that is cut into pieces may have both parts.
struct GemmChoice {
  std::optional<GemmProblem> specialised;  // for plan_gemm
  std::optional<GemmProblem> general;
};

// With neither part if the product is the vendor's.
GemmChoice choose_gemm(const GemmProblem& problem, Architecture architecture);

// The usual case, which needs no choice.
inline bool is_plain_and_small(const GemmProblem& problem) {
  return problem.is_small() && !problem.is_listed() && !problem.has_factor_arrays();
}

// How much of the inner size a block of the general kernel takes. If that is less than all, a
// second kernel adds up the pieces.
std::int64_t depth_of_piece(const GemmProblem& problem);

}  // namespace ream::cuda
