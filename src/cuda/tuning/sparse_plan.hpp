#pragma once

#include "core/vector_problems.hpp"
#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

// A tile has up to kTileCapacity entries and row ends. It may take kTileSlack entries more than its
// share so as to start with a row, and so a matrix with no longer rows needs no second kernel.
inline constexpr int kTileCapacity = 1024;
inline constexpr int kTileSlack = 64;

inline constexpr EntryPoint kSpmvTiles{"spmv_tiles", "spmv_tiles", "SpmvArguments"};
inline constexpr EntryPoint kSpmvJoin{"spmv_join", "spmv_join", "SpmvArguments"};
inline constexpr EntryPoint kSpmvRows{"spmv_rows", "spmv_rows", "SpmvArguments"};
inline constexpr EntryPoint kSpmvBands{"spmv_bands", "spmv_bands", "SpmvArguments"};

struct SparseShape {
  const EntryPoint* entry = nullptr;  // This is one of the four above.
  Dtype type = Dtype::kFloat64;
  Dtype start = Dtype::kInt32;
  Dtype column = Dtype::kInt32;
  std::int32_t alignment = 0;  // Every value and every element of x and y has this.
  std::int32_t batch_rank = 0;
  bool dense = false;  // the pattern's arrays, the values and x have no gaps
  bool transposed = false;
  bool conjugate = false;
  bool across = false;  // neighbouring members are closer than neighbouring elements
};

// Returns the type of the indices that Ream makes for a transpose.
Dtype transposed_index_type(const CsrPattern& pattern);

SparseShape shape_of(const SpmvProblem& problem, const EntryPoint& entry);

// Returns whether a thread to a row is better than tiles, for a matrix whose rows are short.
bool prefers_rows(const SpmvProblem& problem);

// Returns whether a transpose is large enough to fill a GPU with bands, and small enough for their
// 32-bit indices.
bool may_have_bands(const CsrPattern& pattern);

// Returns how many sums a block of spmv_bands has room for.
int band_capacity(Dtype type, Architecture architecture);

KernelPlan plan_sparse(const SparseShape& shape, Architecture architecture);

}  // namespace ream::cuda
