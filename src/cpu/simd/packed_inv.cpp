// Compiles the packed kernels of inv.
#include "cpu/simd/packed_kernels.hpp"

namespace ream::cpu {

template Outcome PackedKernels::run_as<float>(const InvProblem&, std::int64_t, std::int64_t);
template Outcome PackedKernels::run_as<double>(const InvProblem&, std::int64_t, std::int64_t);

}  // namespace ream::cpu
