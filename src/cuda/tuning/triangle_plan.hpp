// The kernels that find mid-size Cholesky factors with only their triangles in shared memory. They
// take sizes and strides at run time, so one serves every layout and 8 sizes.
#pragma once

#include "core/integers.hpp"
#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

struct TriangleShape {
  Dtype type = Dtype::kFloat64;
  std::int8_t strips = 0;
  bool interleaved = false;
  bool solves = false;  // One right-hand side lies under the matrix, as one more row.
  bool aligned = true;  // Every element is aligned to its whole size.
};

template <class Problem>
TriangleShape triangle_shape_of(const Problem& problem) {
  constexpr bool kSolves = requires { problem.b; };
  return {.type = problem.a.type,
          .strips = static_cast<std::int8_t>(
              ceil_div(problem.a.rows + (kSolves ? 1 : 0), kernel::kStrip)),
          .interleaved = classify(problem.batch, problem.a).interleaved,
          .solves = kSolves,
          .aligned = are_matrices_aligned(problem)};
}

bool fits(const TriangleShape& shape, Architecture architecture);

KernelPlan plan_triangle(const TriangleShape& shape, Architecture architecture);

}  // namespace ream::cuda
