// Compiles the real solvers for any layout in single precision.
#include "cpu/simd/lane_kernels.hpp"

namespace ream::cpu {

template Outcome LaneKernels::run_as<float>(const LuProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<float>(const SolveProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<float>(const LuSolveProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<float>(const InvProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<float>(const DeterminantProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<float>(const TriangularProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<float>(const CholeskyProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<float>(const DefiniteSolveProblem&, std::int64_t,
                                            std::int64_t);
template void ColumnKernels::run(const Factored<float>&, const Batch&, const Matrices&,
                                 const Matrices&);
template void LaneSolver::run<float>() const;

}  // namespace ream::cpu
