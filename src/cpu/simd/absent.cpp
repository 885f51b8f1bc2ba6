// A build without Highway has only the plain loops.
#include "cpu/simd/kernels.hpp"
#include "cpu/simd/supported.hpp"
#include "cpu/simd/vector_kernels.hpp"

namespace ream::cpu {

bool is_supported(InstructionSet set) {
  return set == InstructionSet::kPortable;
}

const SolverKernels* solver_kernels(Dtype /*type*/) {
  return nullptr;
}

SingleKernel<LuProblem> single_kernel(const LuProblem& /*problem*/) {
  return nullptr;
}

SingleKernel<SolveProblem> single_kernel(const SolveProblem& /*problem*/) {
  return nullptr;
}

CholeskyKernel cholesky_kernel(Dtype /*type*/) {
  return nullptr;
}

GemmKernel gemm_kernel(const GemmProblem& /*problem*/) {
  return nullptr;
}

StepKernel vector_step(const StepKind& /*kind*/) {
  return nullptr;
}

ScalingKernel vector_scaling(Op /*op*/, Dtype /*type*/) {
  return nullptr;
}

SumKernel vector_sums(Reduction /*kind*/, Dtype /*type*/) {
  return nullptr;
}

}  // namespace ream::cpu
