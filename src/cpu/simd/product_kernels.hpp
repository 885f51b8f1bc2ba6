// The families of vector kernels for products. kernels.hpp says what a family is.
#pragma once

#include <limits>

#include "core/pieces.hpp"
#include "cpu/simd/kernels.hpp"

namespace ream::cpu {

// Returns the product that gives the transpose of c. A complex term then has other bits.
inline GemmProblem transposed_product(GemmProblem problem) {
  std::swap(problem.a, problem.b);
  for (Matrices* const operand : {&problem.a, &problem.b, &problem.c})
    *operand = operand->transposed();
  return problem;
}

// Says whether a product does so little with each element of its larger operand that packing that
// would cost as much.
inline bool is_thin(const GemmProblem& problem) {
  constexpr std::int64_t kThinExtent = 8;
  return std::min(problem.c.rows, problem.c.cols) <= kThinExtent;
}

// Returns the bytes from a member's first element to the end of its last. If it runs backwards,
// that is more than any kernel takes.
inline std::int64_t span_of(const Matrices& matrices) {
  const std::int64_t down = (matrices.rows - 1) * matrices.row_stride;
  const std::int64_t across = (matrices.cols - 1) * matrices.col_stride;
  return down < 0 || across < 0 ? std::numeric_limits<std::int64_t>::max()
                                : down + across + size_of(matrices.type);
}

// Returns how far the members of an operand that is a batch object lie from the object's first.
// They must be alike, unevenly spaced, and on the batch's only axis.
inline const std::int64_t* listed_offsets(const Matrices& matrices) {
  const MemberTable& table = *matrices.table;
  return &table
              .offsets[reinterpret_cast<const ListedMatrix*>(matrices.data) - table.members.data()];
}

// products.cpp multiplies in place, with rectangles of the result in registers.
struct RectangleKernels {
  static constexpr const char* kName = "rectangles";
  static constexpr std::int64_t kLongestThinDepth = 512;

  // The narrowest vector holds two elements.
  static bool has_column_vectors(const GemmProblem& problem) {
    const std::int64_t element = size_of(problem.c.type);
    return problem.c.rows > 1 && problem.a.row_stride == element && problem.c.row_stride == element;
  }

  static bool suits_layout(const GemmProblem& problem) {
    const std::int64_t element = size_of(problem.c.type);
    const bool has_row_vectors =
        problem.c.cols > 1 && problem.b.col_stride == element && problem.c.col_stride == element;
    return problem.a.cols > 0 && (has_column_vectors(problem) || has_row_vectors);
  }

  static bool suits_size(const GemmProblem& problem) {
    return std::max(problem.c.rows, problem.c.cols) <= kLongestShortExtent &&
           problem.a.cols <= (is_thin(problem) ? kLongestThinDepth : kLongestShortExtent);
  }

  static bool accepts(const GemmProblem& problem) {
    return suits_size(problem) && suits_layout(problem);
  }

  static int lanes(Dtype type) { return vector_lanes(type); }
  static Outcome run(const GemmProblem& problem, std::int64_t first, std::int64_t last);
};

// products.cpp also has a kernel for each size of square, if all three are packed in one order.
struct SquareKernels {
  static constexpr const char* kName = "squares";
  static constexpr int kLargestComplex = 4;

  static bool accepts(const GemmProblem& problem) {
    const Matrices& c = problem.c;
    const std::int64_t n = c.rows;
    if (n < 2 || n > (is_complex(c.type) ? kLargestComplex : kMaxSmallSize)) return false;
    const auto is_like_c = [&](const Matrices& operand) {
      return operand.row_stride == c.row_stride && operand.col_stride == c.col_stride;
    };
    return c.cols == n && problem.a.cols == n && is_like_c(problem.a) && is_like_c(problem.b) &&
           (has_packed_columns(c) || has_packed_rows(c));
  }

  static int lanes(Dtype type) { return vector_lanes(type); }
  static Outcome run(const GemmProblem& problem, std::int64_t first, std::int64_t last);
};

// With AVX-512, other_products.cpp takes members of any layout that each fit two vectors.
struct PermutedKernels {
  static constexpr const char* kName = "permuted";
  static constexpr std::int64_t kLargestBytes = 128;

  static bool accepts(const GemmProblem& problem) {
    // Fewer members do not pay for the tables.
    constexpr std::int64_t kLeastMembers = 32;
    if (problem.batch.count < kLeastMembers || instruction_set() != InstructionSet::kAvx512)
      return false;
    const Matrices& c = problem.c;
    // A complex element must not straddle two pairs of lanes.
    const bool has_pairs = (c.row_stride | c.col_stride | c.batch_stride[0]) % size_of(c.type) == 0;
    if (std::max({span_of(problem.a), span_of(problem.b), span_of(c)}) > kLargestBytes ||
        !has_pairs || problem.a.cols == 0 || !problem.is_small() || problem.has_scalar_arrays())
      return false;
    // Each term takes two permutations, so other kernels are quicker for many, and squares for any.
    constexpr std::int64_t kLongestDepth = 6;
    constexpr std::int64_t kLongestForRectangles = 4;
    if (!RectangleKernels::suits_layout(problem)) return problem.a.cols <= kLongestDepth;
    return span_of(c) <= kLargestBytes / 2 && problem.a.cols <= kLongestForRectangles &&
           !SquareKernels::accepts(problem);
  }

  static int lanes(Dtype type) { return vector_lanes(type); }
  static Outcome run(const GemmProblem& problem, std::int64_t first, std::int64_t last);
};

// other_products.cpp takes any layout with a member to a lane.
struct LaneProductKernels {
  static constexpr const char* kName = "simd";

  // Says whether all three operands are batch-first.
  static bool has_streams(const GemmProblem& problem) {
    const std::int64_t element = size_of(problem.c.type);
    return problem.a.batch_stride[0] == element && problem.b.batch_stride[0] == element &&
           problem.c.batch_stride[0] == element && problem.a.cols > 0;
  }

  // Says whether the streams run on through the short gaps between the batch's lines.
  static bool masks_gaps(const GemmProblem& problem) {
    constexpr std::int64_t kLongestMaskedLine = 256;
    const std::int64_t line = problem.batch.extent[0];
    const std::int64_t element = size_of(problem.c.type);
    const std::int64_t pitch = problem.c.batch_stride[1];
    return problem.batch.rank > 1 && line < kLongestMaskedLine && has_streams(problem) &&
           problem.a.batch_stride[1] == pitch && problem.b.batch_stride[1] == pitch &&
           pitch % element == 0 && pitch >= line * element && pitch <= 3 * line * element &&
           instruction_set() == InstructionSet::kAvx512;
  }

  // A thin operand may be long, if it is no larger than the largest square.
  static bool accepts(const GemmProblem& problem) {
    const Matrices& c = problem.c;
    const std::int64_t depth = problem.a.cols;
    const std::int64_t edge = has_streams(problem) ? kLongestShortExtent : kMaxSmallSize;
    return (suits_lanes(problem.batch) || masks_gaps(problem)) &&
           std::max({c.rows * depth, depth * c.cols, c.rows * c.cols}) <= edge * edge;
  }

  static int lanes(Dtype type) { return vector_lanes(type); }
  static Outcome run(const GemmProblem& problem, std::int64_t first, std::int64_t last);
};

// other_products.cpp also takes a contiguous column of c where a has contiguous rows, and a row of
// c likewise, and short inner products. It loads 16 bytes of a line at a time.
struct RowKernels {
  static constexpr const char* kName = "rows";

  static bool accepts(const GemmProblem& problem) {
    constexpr std::int64_t kLeastBytes = 16;
    const Matrices& c = problem.c;
    const std::int64_t element = size_of(c.type);
    const bool has_column =
        c.cols == 1 && c.row_stride == element && problem.a.col_stride == element;
    const bool has_row = c.rows == 1 && c.col_stride == element && problem.b.row_stride == element;
    if (problem.a.cols < 2 || problem.a.cols * element < kLeastBytes) return false;
    if (c.rows * c.cols > 1)
      return (has_column || has_row) && RectangleKernels::suits_size(problem);
    return problem.a.col_stride == element && problem.b.row_stride == element &&
           problem.is_small() && suits_lanes(problem.batch);
  }

  static int lanes(Dtype type) { return vector_lanes(type); }
  static Outcome run(const GemmProblem& problem, std::int64_t first, std::int64_t last);
};

// other_products.cpp also takes thin products in which a has contiguous rows and b contiguous
// columns. They must not be small, since these kernels alone give other bits than the plain loops.
struct DotKernels {
  static constexpr const char* kName = "dots";

  static bool accepts(const GemmProblem& problem) {
    const std::int64_t element = size_of(problem.c.type);
    return problem.a.cols > kMaxSmallSize && problem.a.col_stride == element &&
           problem.b.row_stride == element && is_thin(problem) &&
           std::max(problem.c.rows, problem.c.cols) <= kLongestShortExtent;
  }

  static int lanes(Dtype type) { return vector_lanes(type); }
  static Outcome run(const GemmProblem& problem, std::int64_t first, std::int64_t last);
};

}  // namespace ream::cpu
