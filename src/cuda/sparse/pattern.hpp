// A sparse matrix's pattern, as its kernels take it.
#pragma once

#include "core/vector_problems.hpp"
#include "cuda/kernels/vector_arguments.cuh"
#include "cuda/tuning/source.hpp"

namespace ream::cuda {

inline constexpr EntryPoint kInspectPattern{"pattern", "inspect_pattern", "InspectArguments"};
inline constexpr EntryPoint kCutTiles{"pattern", "cut_tiles", "TilingArguments"};
inline constexpr EntryPoint kCountDigits{"pattern", "count_digits", "SortArguments"};
inline constexpr EntryPoint kSumCounts{"pattern", "sum_counts", "SortArguments"};
inline constexpr EntryPoint kMoveByDigit{"pattern", "move_by_digit", "SortArguments"};
inline constexpr EntryPoint kIndexColumns{"pattern", "index_columns", "TransposeArguments"};
inline constexpr EntryPoint kCountScattered{"bands", "count_scattered", "BandArguments"};
inline constexpr EntryPoint kCountWideBands{"bands", "count_wide_bands", "BandArguments"};
inline constexpr EntryPoint kNameBands{"bands", "name_bands", "BandArguments"};
inline constexpr EntryPoint kLinkBands{"bands", "link_bands", "BandArguments"};

// One pass of the radix sort launches these in turn. Each is written for its number of threads.
inline constexpr std::array<StagingShape, 3> kSortPass{
    {{&kCountDigits, Dtype::kInt64, kernel::kWarp},
     {&kSumCounts, Dtype::kInt64, kernel::kDigits},
     {&kMoveByDigit, Dtype::kInt64, kernel::kWarp}}};

inline kernel::Indices indices_of(const Matrices& vector) {
  return {reinterpret_cast<char*>(vector.data), vector.row_stride, vector.type == Dtype::kInt64};
}

inline kernel::Pattern pattern_of(const CsrPattern& pattern) {
  return {.starts = indices_of(pattern.row_start),
          .columns = indices_of(pattern.columns),
          .rows = pattern.rows,
          .cols = pattern.cols,
          .entries = pattern.columns.rows,
          .base = pattern.base};
}

}  // namespace ream::cuda
