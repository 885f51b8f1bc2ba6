// Compiles the packed kernels of cholesky and of a definite solve.
#include "cpu/simd/packed_kernels.hpp"

namespace ream::cpu {

template Outcome PackedKernels::run_as<float>(const CholeskyProblem&, std::int64_t, std::int64_t);
template Outcome PackedKernels::run_as<double>(const CholeskyProblem&, std::int64_t, std::int64_t);
template Outcome PackedKernels::run_as<float>(const DefiniteSolveProblem&, std::int64_t,
                                              std::int64_t);
template Outcome PackedKernels::run_as<double>(const DefiniteSolveProblem&, std::int64_t,
                                               std::int64_t);

}  // namespace ream::cpu
