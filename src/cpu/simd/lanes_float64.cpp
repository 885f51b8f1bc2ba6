// Compiles the real solvers for any layout in double precision.
#include "cpu/simd/lane_kernels.hpp"

namespace ream::cpu {

template Outcome LaneKernels::run_as<double>(const LuProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<double>(const SolveProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<double>(const LuSolveProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<double>(const InvProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<double>(const DeterminantProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<double>(const TriangularProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<double>(const CholeskyProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<double>(const DefiniteSolveProblem&, std::int64_t,
                                             std::int64_t);
template void ColumnKernels::run(const Factored<double>&, const Batch&, const Matrices&,
                                 const Matrices&);
template void LaneSolver::run<double>() const;

}  // namespace ream::cpu
