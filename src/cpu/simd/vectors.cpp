#include "cpu/simd/vector_kernels.hpp"

namespace ream::cpu {

StepKernel vector_step(const StepKind& /*kind*/) {
  return nullptr;
}

SumKernel vector_sums(Reduction /*kind*/, Dtype /*type*/) {
  return nullptr;
}

}  // namespace ream::cpu
