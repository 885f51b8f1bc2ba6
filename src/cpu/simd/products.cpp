// Compiles the products that work in place, once for each instruction set.
#include "cpu/simd/targets.hpp"
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/products.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include <bit>
#include <cstring>
#include <span>

#include "cpu/caches.hpp"
#include "cpu/panel.hpp"
#include "cpu/simd/prefetcher.hpp"
#include "cpu/simd/product_kernels.hpp"

#if (HWY_TARGET & REAM_VECTOR_TARGETS) != 0
HWY_BEFORE_NAMESPACE();
namespace ream::cpu::HWY_NAMESPACE {
namespace {
// clang-format off
#include "cpu/simd/lanes-inl.hpp"
#include "cpu/simd/tiles-inl.hpp"
#include "cpu/simd/stages/blocks-inl.hpp"
#include "cpu/simd/stages/addresses-inl.hpp"
#include "cpu/simd/kernels/register_product-inl.hpp"
#include "cpu/simd/kernels/rectangles-inl.hpp"
#include "cpu/simd/kernels/square_product-inl.hpp"
// clang-format on
}  // namespace
}  // namespace ream::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace ream::cpu {

Outcome RectangleKernels::run(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  return REAM_FOR_INSTRUCTION_SET(Kernel<GemmProblem>, run_rectangles)(problem, first, last);
}

Outcome SquareKernels::run(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  return REAM_FOR_INSTRUCTION_SET(Kernel<GemmProblem>, run_squares)(problem, first, last);
}

}  // namespace ream::cpu
#endif
