// A build without Highway has only the plain loops. The kernels of matrices need nothing here,
// since their paths then decline.
#include "cpu/simd/instruction_set.hpp"
#include "cpu/simd/listing.hpp"
#include "cpu/simd/routine_kernels.hpp"
#include "cpu/simd/vector_kernels.hpp"
#include "cpu/sparse/columns.hpp"
#include "cpu/transposition.hpp"

namespace ream::cpu {

bool is_supported(InstructionSet set) {
  return set == InstructionSet::kPortable;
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

int list_set_flags(std::span<const std::int32_t> /*flags*/, int /*first*/,
                   std::int32_t* /*numbers*/) {
  fail(REAM_ERROR_INTERNAL, "this build has no vector kernels");
}

void find_offsets(const Batch& /*batch*/, const Axes& /*strides*/, std::int64_t /*origin*/,
                  std::span<const std::int32_t> /*numbers*/, std::int64_t* /*offsets*/) {
  fail(REAM_ERROR_INTERNAL, "this build has no vector kernels");
}

const interpreter::VectorKernels* interpreter::choose_vector_kernels() {
  return nullptr;
}

void multiply_columns(const SpmvProblem& /*problem*/, const SparseColumns& /*part*/) {
  fail(REAM_ERROR_INTERNAL, "this build has no vector kernels");
}

void transpose(const Transposition& /*matrices*/, int /*element_bytes*/) {
  fail(REAM_ERROR_INTERNAL, "this build has no vector kernels");
}

}  // namespace ream::cpu
