// A sparse matrix's pattern, as its kernels take it.
#pragma once

#include "core/vector_problems.hpp"
#include "cuda/kernels/vector_arguments.cuh"

namespace ream::cuda {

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
