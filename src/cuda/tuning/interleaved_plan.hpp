// Plans the products whose members lie side by side, as kernels/interleaved_gemm.cuh computes them.
#pragma once

#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

bool suits_interleaved(const GemmProblem& problem, Architecture architecture);

KernelPlan plan_interleaved_gemm(const KernelShape& shape, Architecture architecture);

}  // namespace ream::cuda
