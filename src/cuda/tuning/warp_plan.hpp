// The kernel in which a warp takes a few right-hand sides through mid-size factors.
#pragma once

#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

// The kernel takes strides at run time, so one serves every layout.
struct WarpShape {
  Dtype type = Dtype::kFloat64;
  std::int16_t size = 0;
  std::int8_t rhs = 1;
  Factors factors = Factors::kLu;
  bool transposed = false;
  bool conjugate = false;
  bool unit = false;
  bool aligned = true;  // Every element is aligned to its whole size.
};

// Returns how many right-hand sides of these matrices fit a warp's registers.
int most_rhs_of_a_warp(const Matrices& a);

WarpShape warp_shape_of(const LuSolveProblem& problem);
WarpShape warp_shape_of(const TriangularProblem& problem);

KernelPlan plan_warp_substitution(const WarpShape& shape, Architecture architecture);

}  // namespace ream::cuda
