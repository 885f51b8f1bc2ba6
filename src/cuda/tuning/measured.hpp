// The tunings that ream-tune found fastest for square matrices on an H100.
#pragma once

#include "cuda/tuning/gemm_plan.hpp"
#include "cuda/tuning/solver_plan.hpp"

namespace ream::cuda {

inline constexpr int kLeastMeasuredSize = 2;

std::optional<GemmTuning> measured_gemm(const KernelShape& shape, Architecture architecture);

// On any GPU, a shape gets the tuning of the smallest measured square that holds it. The solve is
// that with one right-hand side.
SolverTuning measured_lu(const KernelShape& shape);
SolverTuning measured_solve(const KernelShape& shape);
SolverTuning measured_inverse(const KernelShape& shape);
SolverTuning measured_cholesky(const KernelShape& shape);

}  // namespace ream::cuda
