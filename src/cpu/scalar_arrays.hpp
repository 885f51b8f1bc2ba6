// The paths of products in which each member has an alpha, a beta or a shape of its own.
#pragma once

#include "core/problems.hpp"

namespace ream::cpu {

inline bool has_scalar_arrays(const GemmProblem& problem) {
  return problem.alphas != nullptr || problem.betas != nullptr;
}

// A copy of a product that has its own arrays of scalars, and so can be made to stand for some of
// the members.
struct ProductPart : GemmProblem {
  explicit ProductPart(const GemmProblem& whole) : GemmProblem(whole) {
    if (alphas != nullptr) alphas = &(own_alphas = *alphas);
    if (betas != nullptr) betas = &(own_betas = *betas);
  }
  ProductPart(const ProductPart&) = delete;
  ProductPart& operator=(const ProductPart&) = delete;
  ~ProductPart() = default;

  Matrices own_alphas, own_betas;
};

// Runs each member as a product of its own.
Outcome multiply_one_by_one(const GemmProblem& problem, double work);

// Multiplies many small members at once, and then applies each one's scalars.
Outcome multiply_with_scalar_arrays(const GemmProblem& problem, double work);

}  // namespace ream::cpu
