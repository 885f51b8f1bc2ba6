// Plans of LU and its uses for square matrices that are a little larger than a warp. They are
// compiled for one size and layout, as the small kernels are, since filling such a matrix up to
// whole leaves would double its cost.
#pragma once

#include "cuda/tuning/solver_plan.hpp"

namespace ream::cuda {

// The next size is whole leaves, and the mid-size kernels are about as quick there.
inline constexpr int kLargestBordered = 3 * kernel::kLeaf - 1;

SolverTuning bordered_tuning(const KernelShape& shape, Architecture architecture);

template <SolverPlanner kPlanner>
KernelPlan plan_bordered(const KernelShape& shape, Architecture architecture) {
  return plan_to_fit(kPlanner, shape, bordered_tuning(shape, architecture), architecture);
}

KernelPlan plan_bordered_solve(const KernelShape& shape, const SolverTuning& tuning);
KernelPlan plan_bordered_inverse(const KernelShape& shape, const SolverTuning& tuning);

}  // namespace ream::cuda
