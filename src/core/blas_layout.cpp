#include "core/blas_layout.hpp"

#include <utility>

#include "core/integers.hpp"

namespace ream {
namespace {

// Well inside 32 bits, since libraries round sizes up.
constexpr std::int64_t kMaxBlasSize = std::int64_t{1} << 30;

// Three packed blocks of this many double complex elements fit in kScratchBytes.
constexpr std::int64_t kPackedSide = 1024;
constexpr std::int64_t kPackedElements = kPackedSide * kPackedSide;

// Shrinks a block that has to be packed to kPackedElements.
void limit(std::int64_t& height, std::int64_t& width) {
  height = std::min(height, std::max(kPackedSide, kPackedElements / width));
  width = std::min(width, kPackedElements / height);
}

}  // namespace

std::optional<int> column_major_leading(const Matrices& matrices, int alignment) {
  if (matrices.conjugate || (alignment > 1 && matrices.alignment(alignment) < alignment)) return {};
  const int size = size_of(matrices.type);
  if (matrices.rows > 1 && matrices.row_stride != size) return {};
  const std::int64_t bytes = matrices.cols > 1 ? matrices.col_stride : matrices.rows * size;
  const std::int64_t leading = bytes / size;
  if (bytes % size != 0 || leading < matrices.rows || !std::in_range<int>(leading)) return {};
  return static_cast<int>(leading);
}

std::optional<BlasLayout> blas_layout(const Matrices& matrices, int alignment) {
  if (const auto leading = column_major_leading(matrices, alignment)) {
    return BlasLayout{.op = Transpose::kNone, .leading = *leading};
  }
  Matrices stored = matrices.transposed();
  stored.conjugate = false;
  if (const auto leading = column_major_leading(stored, alignment)) {
    return BlasLayout{.op = matrices.conjugate ? Transpose::kConjugate : Transpose::kPlain,
                      .leading = *leading};
  }
  return {};
}

GemmBlocks::GemmBlocks(const GemmProblem& problem, int alignment) : whole_(problem) {
  const auto result = blas_layout(problem.c, alignment);
  if (result && result->op != Transpose::kNone) {
    whole_.a = problem.b.transposed();
    whole_.b = problem.a.transposed();
    whole_.c = problem.c.transposed();
  }
  rows_ = std::min(whole_.c.rows, kMaxBlasSize);
  cols_ = std::min(whole_.c.cols, kMaxBlasSize);
  depth_ = std::min(whole_.a.cols, kMaxBlasSize);
  if (!blas_layout(whole_.a, alignment)) limit(rows_, depth_);
  if (!blas_layout(whole_.b, alignment)) limit(depth_, cols_);
  if (!result) limit(rows_, cols_);
}

std::int64_t GemmBlocks::count() const {
  return ceil_div(whole_.c.rows, rows_) * ceil_div(whole_.c.cols, cols_) *
         ceil_div(whole_.a.cols, depth_);
}

GemmProblem GemmBlocks::operator[](std::int64_t index) const {
  const std::int64_t layers = ceil_div(whole_.a.cols, depth_);
  const std::int64_t down = ceil_div(whole_.c.rows, rows_);
  const std::int64_t inner = index % layers * depth_;
  const std::int64_t row = index / layers % down * rows_;
  const std::int64_t col = index / layers / down * cols_;
  GemmProblem part = whole_;
  part.a = whole_.a.block(row, inner, rows_, depth_);
  part.b = whole_.b.block(inner, col, depth_, cols_);
  part.c = whole_.c.block(row, col, rows_, cols_);
  if (inner > 0) part.beta = 1;
  return part;
}

std::int64_t columns_per_pass(const Matrices& b) {
  return std::clamp<std::int64_t>(kPackedElements / b.rows, 1, b.cols);
}

}  // namespace ream
