// The kernels that take sizes and strides at run time, a block to a member. One serves every size,
// so a batch of many sizes costs one compile.
#pragma once

#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

struct GeneralShape {
  const EntryPoint* entry = nullptr;
  Dtype type = Dtype::kFloat64;
  std::int16_t square = 0;  // A block computes a square of a product with this edge at a time.
  bool aligned = true;      // Every element is aligned to its whole size.
  bool pivoting = true;
};

inline constexpr std::int16_t kSmallSquare = 32;
inline constexpr std::int16_t kLargestSquare = 64;

template <class Problem>
GeneralShape general_shape_of(const EntryPoint& entry, const Problem& problem) {
  const Matrices& a = problem.a;
  bool pivoting = true;
  if constexpr (requires { problem.pivot; }) pivoting = problem.pivot;
  return {&entry, a.type, std::max(a.rows, a.cols) <= kSmallSquare ? kSmallSquare : kLargestSquare,
          are_matrices_aligned(problem), pivoting};
}

GeneralShape general_shape_of(const EntryPoint& entry, const GemmProblem& problem);

// Returns the shape of the kernel that factors these matrices again after the vendor, if they are
// too large for one block to do that.
std::optional<GeneralShape> refactoring_shape_of(const Matrices& a);

KernelPlan plan_general(const GeneralShape& shape, Architecture architecture);

// This plan also has optional shared memory, for the leaves of tall matrices.
KernelPlan plan_general_solver(const GeneralShape& shape, Architecture architecture);

}  // namespace ream::cuda
