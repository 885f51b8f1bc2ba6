// The tunings that ream-tune found fastest for square matrices on an H100.
#pragma once

#include "cuda/tuning/gemm_plan.hpp"
#include "cuda/tuning/solver_plan.hpp"

namespace ream::cuda {

// The layouts that are tuned apart.
enum class Case { kPacked, kShared, kBatchFirst };

std::optional<GemmTuning> measured_gemm(const KernelShape& shape, Architecture architecture);

// Every shape on every GPU has one: that of the nearest measured square.
SolverTuning measured_solver(const KernelShape& shape);

}  // namespace ream::cuda
