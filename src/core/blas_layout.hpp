// Fits matrices to what a BLAS takes, on either device.
#pragma once

#include "core/problems.hpp"

namespace ream {

// The scratch that packing aims to stay within. A factorisation needs one whole matrix regardless.
inline constexpr std::int64_t kScratchBytes = std::int64_t{64} << 20;

struct BlasLayout {
  Transpose op = Transpose::kNone;
  int leading = 1;
};

// How a BLAS that needs `alignment` can take the matrices in place, if it can.
std::optional<BlasLayout> blas_layout(const Matrices& matrices, int alignment);

// The leading dimension, if it can take them in place and untransposed.
std::optional<int> column_major_leading(const Matrices& matrices, int alignment);

// Splits a product into ones whose sizes fit 32 bits, and whose operands each either fit the BLAS
// or are small enough to pack. They must run in order: some add to the result of others.
class GemmBlocks {
 public:
  GemmBlocks(const GemmProblem& problem, int alignment);
  std::int64_t count() const;
  GemmProblem operator[](std::int64_t index) const;

 private:
  GemmProblem whole_;
  std::int64_t rows_, cols_, depth_;
};

// How many right-hand sides of `rows` rows to pack at a time.
std::int64_t columns_per_pass(const Matrices& b);

}  // namespace ream
