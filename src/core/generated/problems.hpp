// The problems that follow from a description. Include "core/problems.hpp". scripts/generate makes
// this file from api/operations.toml.
#pragma once

#include "core/fault.hpp"

namespace ream {

// Factors each m x n matrix in place as P L U, like LAPACK's getrf.
struct LuProblem {
  Batch batch;
  Matrices a, ipiv, info;
  bool pivot = true;
  FaultSite site;

  static constexpr std::array kOperands{&LuProblem::a, &LuProblem::ipiv, &LuProblem::info};

  bool is_listed() const { return a.is_listed(); }
  bool varies() const { return a.varies(); }
  bool is_small() const { return std::max(a.rows, a.cols) <= kMaxSmallSize; }
  std::int64_t floor_bytes() const {
    return 2 * a.distinct_bytes(batch) + ipiv.distinct_bytes(batch) + info.distinct_bytes(batch);
  }
};

// Inverts each matrix through its LU factors, in place unless x is given.
struct InvProblem {
  Batch batch;
  Matrices a, x, info;
  FaultSite site;

  static constexpr std::array kOperands{&InvProblem::a, &InvProblem::x, &InvProblem::info};

  bool is_in_place() const { return x.data == a.data; }
  bool is_small() const { return std::max(a.rows, a.cols) <= kMaxSmallSize; }
  std::int64_t floor_bytes() const {
    return a.distinct_bytes(batch) + x.distinct_bytes(batch) + info.distinct_bytes(batch);
  }
};

// Factors one triangle of each Hermitian matrix in place as L L^H or U^H U, like potrf.
struct CholeskyProblem {
  Batch batch;
  Matrices a, info;
  FaultSite site;

  static constexpr std::array kOperands{&CholeskyProblem::a, &CholeskyProblem::info};

  bool is_small() const { return std::max(a.rows, a.cols) <= kMaxSmallSize; }
  std::int64_t floor_bytes() const {
    return 2 * a.triangle_bytes(batch) + info.distinct_bytes(batch);
  }
};

}  // namespace ream
