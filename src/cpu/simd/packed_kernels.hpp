// Defines the packed kernels, once for each instruction set. Highway includes this file
// again for each, so it has no guard.
#include "cpu/simd/targets.hpp"
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/packed_kernels.hpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include <cstring>
#include <functional>

#include "cpu/panel.hpp"
#include "cpu/simd/kernels.hpp"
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
#include "cpu/simd/stages/packed-inl.hpp"
#include "cpu/simd/stages/results-inl.hpp"
#include "cpu/simd/steps/pivoting-inl.hpp"
#include "cpu/simd/steps/tiny_lu-inl.hpp"
#include "cpu/simd/steps/substitution-inl.hpp"
#include "cpu/simd/steps/inverse-inl.hpp"
#include "cpu/simd/steps/cholesky-inl.hpp"
#include "cpu/simd/kernels/packed-inl.hpp"
#include "cpu/simd/kernels/packed_lu-inl.hpp"
#include "cpu/simd/kernels/packed_cholesky-inl.hpp"
// clang-format on
}  // namespace
}  // namespace ream::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace ream::cpu {

template <class Real, class Problem>
Outcome PackedKernels::run_as(const Problem& problem, std::int64_t first, std::int64_t last) {
  return REAM_FOR_INSTRUCTION_SET(Kernel<Problem>, run_packed<Real>)(problem, first, last);
}

}  // namespace ream::cpu
#endif
