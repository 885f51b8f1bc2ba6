// LU and solves of squares that are past the small kernels but still fit on a multiprocessor.
#pragma once

#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

int largest_mid_size(Dtype type, Architecture architecture);

template <class Problem>
bool is_mid_size(const Problem& problem, Architecture architecture) {
  const Matrices& a = problem.a;
  return a.rows == a.cols && a.rows > kMaxSmallSize &&
         a.rows <= largest_mid_size(a.type, architecture);
}

bool is_mid_size(const LuSolveProblem& problem, Architecture architecture);

// These kernels take strides at run time, so one serves every layout.
struct MidShape {
  Family family{};
  Dtype type = Dtype::kFloat64;
  std::int32_t size = 0;
  bool several_sides = false;
  bool aligned = true;  // every element is, to its whole size
  bool transposed = false;
  bool conjugate = false;
};

MidShape mid_shape_of(const LuProblem& problem);
MidShape mid_shape_of(const SolveProblem& problem);
MidShape mid_shape_of(const LuSolveProblem& problem);

KernelPlan plan_mid(const MidShape& shape, Architecture architecture);

}  // namespace ream::cuda
