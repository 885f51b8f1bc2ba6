// The paths of products in which each member has an alpha, a beta or a shape of its own.
#pragma once

#include "core/problems.hpp"
#include "cpu/simd/instruction_set.hpp"

namespace ream::cpu {

inline bool has_scalar_arrays(const GemmProblem& problem) {
  return problem.alphas != nullptr || problem.betas != nullptr;
}

inline bool needs_one_by_one(const GemmProblem& problem) {
  if (!problem.is_listed() && !has_scalar_arrays(problem)) return false;
  if (!problem.is_small() || problem.a.cols == 0) return true;
  return problem.is_listed() && (problem.varies() || problem.alpha == 0.0 || !uses_simd() ||
                                 problem.c.rows == 0 || problem.c.cols == 0);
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
