// Compiles the products once for each instruction set.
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

#include "core/pieces.hpp"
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
#include "cpu/simd/lane_product-inl.hpp"
#include "cpu/simd/register_product-inl.hpp"
#include "cpu/simd/rectangles-inl.hpp"
#include "cpu/simd/square_product-inl.hpp"
// clang-format on

GemmKernel gemm_of(const GemmProblem& problem) {
  return with_floating_type(problem.c.type, [&]<class T>() -> GemmKernel {
    constexpr std::int64_t kElement = sizeof(T);
    const Matrices& a = problem.a;
    const Matrices& b = problem.b;
    const Matrices& c = problem.c;
    if (a.cols > 0 && !a.conjugate && !b.conjugate) {
      if (const GemmKernel kernel = square_kernel<T>(problem)) return kernel;
      // The narrowest vector holds two elements.
      if (c.rows > 1 && a.row_stride == kElement && c.row_stride == kElement) {
        return multiply_columns<T>;
      }
      if (c.cols > 1 && b.col_stride == kElement && c.col_stride == kElement) {
        return multiply_rows<T>;
      }
    }
    return problem.is_small() && suits_lanes(problem.batch) ? multiply_in_lanes<T> : nullptr;
  });
}

}  // namespace
}  // namespace ream::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace ream::cpu {

GemmKernel gemm_kernel(const GemmProblem& problem) {
  using Chooser = GemmKernel (*)(const GemmProblem&);
  const Chooser choose = REAM_FOR_INSTRUCTION_SET(Chooser, gemm_of);
  return choose != nullptr ? choose(problem) : nullptr;
}

}  // namespace ream::cpu
#endif
