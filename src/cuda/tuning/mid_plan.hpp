// The kernels that give a block to each matrix of up to size 256. They take sizes and strides at
// run time, so one serves every layout and 16 sizes.
#pragma once

#include "core/integers.hpp"
#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

inline constexpr int kLargestMidSize = 256;

struct MidShape {
  const EntryPoint* entry = nullptr;
  Dtype type = Dtype::kFloat64;
  std::int32_t size = 0;     // This is a multiple of kLeaf, as is the next.
  std::int16_t columns = 0;  // The kernel wants a spare tile of so many columns.
  Factors factors = Factors::kLu;
  bool transposed = false;  // The factors are those of the transposed matrix.
  bool unit = false;
  bool aligned = true;  // Every element is aligned to its whole size.
  bool pivoting = true;
  bool has_vector = false;  // One right-hand side lies beside the matrix.
};

template <class Problem>
MidShape mid_shape_of(const EntryPoint& entry, const Problem& problem, std::int64_t columns = 0) {
  constexpr std::int64_t kMostColumns = 64;
  const auto whole_leaves = [](std::int64_t count) {
    return static_cast<std::int16_t>(round_up<std::int64_t>(count, kernel::kLeaf));
  };
  return {.entry = &entry,
          .type = problem.a.type,
          .size = whole_leaves(std::max(problem.a.rows, problem.a.cols)),
          .columns = whole_leaves(std::min(columns, kMostColumns)),
          .aligned = are_matrices_aligned(problem)};
}

struct MidLayout {
  bool on_chip = true;  // The matrix is in shared memory, and not in scratch.
  int leading = 0;
  int columns = 0;  // The spare tile has so many, which may be fewer than the shape wants.
  int threads = 0;
  int blocks = 0;  // A multiprocessor holds this many.
};

// Returns whether the GPU has room for the kernel, which must be so before it is laid out.
bool fits(const MidShape& shape, Architecture architecture);

MidLayout mid_layout_of(const MidShape& shape, Architecture architecture);

KernelPlan plan_mid(const MidShape& shape, Architecture architecture);

}  // namespace ream::cuda
