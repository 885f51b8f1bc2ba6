// What the entry points hand to a backend. Everything here has been checked and is not empty.
#pragma once

#include <algorithm>

#include "core/fault.hpp"

namespace ream {

// Up to this size Ream's own kernels run, and give the same bits on every device.
inline constexpr int kMaxSmallSize = 32;

// A problem's floor_bytes() is the least that it must move: the sum of this over what it reads and
// what it writes.
template <class... Each>
std::int64_t distinct_bytes(const Batch& batch, const Each&... matrices) {
  return (matrices.distinct_bytes(batch) + ...);
}

// c = alpha a b + beta c, with transposes already applied to a and b.
struct GemmProblem {
  Batch batch;
  Matrices a, b, c;
  Scalar alpha = 1;
  Scalar beta = 0;

  bool is_small() const { return std::max({c.rows, c.cols, a.cols}) <= kMaxSmallSize; }
  std::int64_t floor_bytes() const {
    return distinct_bytes(batch, a, b, c) + (beta == 0.0 ? 0 : distinct_bytes(batch, c));
  }
};

// In this and the next two, an info that was left out has a null address.
struct LuProblem {
  Batch batch;
  Matrices a, ipiv, info;
  FaultSite site;

  bool is_small() const { return std::max(a.rows, a.cols) <= kMaxSmallSize; }
  std::int64_t floor_bytes() const { return distinct_bytes(batch, a, a, ipiv, info); }
};

// a x = b, with the transpose already applied to a. In place, x equals b.
struct SolveProblem {
  Batch batch;
  Matrices a, b, x, info;
  FaultSite site;

  bool is_small() const { return a.rows <= kMaxSmallSize; }
  std::int64_t floor_bytes() const { return distinct_bytes(batch, a, b, x, info); }
};

// op(P L U) x = b, with `a` the factors as stored. In place, x equals b.
struct LuSolveProblem {
  Batch batch;
  Matrices a, ipiv, b, x;
  Transpose op = Transpose::kNone;
  FaultSite site;

  bool is_small() const { return a.rows <= kMaxSmallSize; }
  std::int64_t floor_bytes() const { return distinct_bytes(batch, a, ipiv, b, x); }
};

// A copy is a batch of 1 x 1 matrices, in the memory order of `to`.
struct CopyProblem {
  Batch batch;
  Matrices from, to;

  std::int64_t bytes() const { return batch.count * size_of(to.type); }
  bool is_contiguous() const { return from.is_contiguous(batch) && to.is_contiguous(batch); }
};

}  // namespace ream
