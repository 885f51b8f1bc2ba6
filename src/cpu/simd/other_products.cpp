// Compiles the products that do not suit rectangles as they lie, once for each instruction set.
#include "cpu/simd/targets.hpp"
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/other_products.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include <bit>
#include <cstring>
#include <numeric>
#include <span>

#include "cpu/caches.hpp"
#include "cpu/panel.hpp"
#include "cpu/simd/prefetcher.hpp"
#include "cpu/simd/product_kernels.hpp"
#include "cpu/sparse/arrays.hpp"
#include "cpu/sparse/columns.hpp"
#include "cpu/transposition.hpp"

#if (HWY_TARGET & REAM_VECTOR_TARGETS) != 0
HWY_BEFORE_NAMESPACE();
namespace ream::cpu::HWY_NAMESPACE {
namespace {
// clang-format off
#include "cpu/simd/lanes-inl.hpp"
#include "cpu/simd/tiles-inl.hpp"
#include "cpu/simd/stages/blocks-inl.hpp"
#include "cpu/simd/stages/addresses-inl.hpp"
#include "cpu/simd/stages/pieces-inl.hpp"
#include "cpu/simd/stages/groups-inl.hpp"
#include "cpu/simd/stages/windows-inl.hpp"
#include "cpu/simd/stages/matrices-inl.hpp"
#include "cpu/simd/steps/product-inl.hpp"
#include "cpu/simd/kernels/register_product-inl.hpp"
#include "cpu/simd/kernels/dots-inl.hpp"
#include "cpu/simd/kernels/lane_product-inl.hpp"
#include "cpu/simd/kernels/permuted_product-inl.hpp"
#include "cpu/simd/kernels/sparse_columns-inl.hpp"
#include "cpu/simd/kernels/stream_product-inl.hpp"
#include "cpu/simd/kernels/transposition-inl.hpp"
#include "cpu/simd/kernels/row_product-inl.hpp"
// clang-format on
}  // namespace
}  // namespace ream::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace ream::cpu {

Outcome LaneProductKernels::run(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  return REAM_FOR_INSTRUCTION_SET(Kernel<GemmProblem>, run_lane_products)(problem, first, last);
}

Outcome PermutedKernels::run(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  return REAM_FOR_INSTRUCTION_SET(Kernel<GemmProblem>, run_permuted)(problem, first, last);
}

Outcome RowKernels::run(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  return REAM_FOR_INSTRUCTION_SET(Kernel<GemmProblem>, run_row_products)(problem, first, last);
}

Outcome DotKernels::run(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  return REAM_FOR_INSTRUCTION_SET(Kernel<GemmProblem>, run_dots)(problem, first, last);
}

void multiply_columns(const SpmvProblem& problem, const SparseColumns& part) {
  REAM_FOR_INSTRUCTION_SET(decltype(&multiply_columns), run_sparse_columns)(problem, part);
}

void transpose(const Transposition& matrices, int element_bytes) {
  REAM_FOR_INSTRUCTION_SET(decltype(&transpose), transpose_elements)(matrices, element_bytes);
}

}  // namespace ream::cpu
#endif
