// Compiles Cholesky's factorisation once for each instruction set.
#include "cpu/simd/targets.hpp"
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/cholesky.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include <bit>
#include <cstring>

#include "cpu/panel.hpp"
#include "cpu/simd/kernels.hpp"
#include "cpu/simd/prefetcher.hpp"

#if (HWY_TARGET & REAM_VECTOR_TARGETS) != 0
HWY_BEFORE_NAMESPACE();
namespace ream::cpu::HWY_NAMESPACE {
namespace {
// clang-format off
#include "cpu/simd/lanes-inl.hpp"
#include "cpu/simd/stages-inl.hpp"
#include "cpu/simd/packed_stage-inl.hpp"
#include "cpu/simd/packed-inl.hpp"
#include "cpu/simd/cholesky-inl.hpp"
// clang-format on

CholeskyKernel cholesky_of(Dtype type) {
  return with_floating_type(type, []<class T>() -> CholeskyKernel { return cholesky<T>; });
}

}  // namespace
}  // namespace ream::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace ream::cpu {

CholeskyKernel cholesky_kernel(Dtype type) {
  using Chooser = CholeskyKernel (*)(Dtype);
  const Chooser choose = REAM_FOR_INSTRUCTION_SET(Chooser, cholesky_of);
  return choose != nullptr ? choose(type) : nullptr;
}

}  // namespace ream::cpu
#endif
