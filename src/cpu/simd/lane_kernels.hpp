// Defines the kernels for any layout, once for each instruction set. Highway includes this file
// again for each, so it has no guard.
#include "cpu/simd/targets.hpp"
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/lane_kernels.hpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include <bit>
#include <cstring>

#include "cpu/determinant.hpp"
#include "cpu/factored.hpp"
#include "cpu/simd/kernels.hpp"
#include "cpu/simd/lane_solver.hpp"
#include "cpu/simd/prefetcher.hpp"
#include "cpu/unsolved.hpp"

#if (HWY_TARGET & REAM_VECTOR_TARGETS) != 0
HWY_BEFORE_NAMESPACE();
namespace ream::cpu::HWY_NAMESPACE {
namespace {
// clang-format off
#include "cpu/simd/lanes-inl.hpp"
#include "cpu/simd/tiles-inl.hpp"
#include "cpu/simd/stages/blocks-inl.hpp"
#include "cpu/simd/stages/pieces-inl.hpp"
#include "cpu/simd/stages/groups-inl.hpp"
#include "cpu/simd/stages/windows-inl.hpp"
#include "cpu/simd/stages/matrices-inl.hpp"
#include "cpu/simd/stages/results-inl.hpp"
#include "cpu/simd/stages/right_hand_sides-inl.hpp"
#include "cpu/simd/steps/pivoting-inl.hpp"
#include "cpu/simd/steps/tiny_lu-inl.hpp"
#include "cpu/simd/steps/blocked_lu-inl.hpp"
#include "cpu/simd/steps/elimination-inl.hpp"
#include "cpu/simd/steps/substitution-inl.hpp"
#include "cpu/simd/steps/tiny_solve-inl.hpp"
#include "cpu/simd/steps/inverse-inl.hpp"
#include "cpu/simd/steps/cholesky-inl.hpp"
#include "cpu/simd/steps/determinant-inl.hpp"
#include "cpu/simd/kernels/triangular-inl.hpp"
#include "cpu/simd/kernels/solvers-inl.hpp"
#include "cpu/simd/kernels/cholesky-inl.hpp"
#include "cpu/simd/kernels/columns-inl.hpp"
#include "cpu/simd/kernels/routine_solvers-inl.hpp"
// clang-format on

}  // namespace
}  // namespace ream::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace ream::cpu {

template <class T, class Problem>
Outcome LaneKernels::run_as(const Problem& problem, std::int64_t first, std::int64_t last) {
  return REAM_FOR_INSTRUCTION_SET(Kernel<Problem>, run_tiles<T>)(problem, first, last);
}

template <class T>
void ColumnKernels::run(const Factored<T>& system, const Batch& batch, const Matrices& b,
                        const Matrices& x) {
  REAM_FOR_INSTRUCTION_SET(decltype(&run<T>), solve_in_lanes<T>)(system, batch, b, x);
}

template <class T>
void LaneSolver::run() const {
  using Solve = void (*)(const LaneSolver&);
  REAM_FOR_INSTRUCTION_SET(Solve, solve_groups<T>)(*this);
}

}  // namespace ream::cpu
#endif
