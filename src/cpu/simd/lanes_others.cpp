// Compiles the complex solvers for any layout.
#include "cpu/simd/lane_kernels.hpp"

namespace ream::cpu {

using C64 = std::complex<float>;
using C128 = std::complex<double>;

template Outcome LaneKernels::run_as<C64>(const LuProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C64>(const SolveProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C64>(const LuSolveProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C64>(const InvProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C64>(const DeterminantProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C64>(const CholeskyProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C64>(const TriangularProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C64>(const DefiniteSolveProblem&, std::int64_t, std::int64_t);
template void ColumnKernels::run(const Factored<C64>&, const Batch&, const Matrices&,
                                 const Matrices&);
template void LaneSolver::run<C64>() const;

template Outcome LaneKernels::run_as<C128>(const LuProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C128>(const SolveProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C128>(const LuSolveProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C128>(const InvProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C128>(const DeterminantProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C128>(const CholeskyProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C128>(const TriangularProblem&, std::int64_t, std::int64_t);
template Outcome LaneKernels::run_as<C128>(const DefiniteSolveProblem&, std::int64_t, std::int64_t);
template void ColumnKernels::run(const Factored<C128>&, const Batch&, const Matrices&,
                                 const Matrices&);
template void LaneSolver::run<C128>() const;

}  // namespace ream::cpu
