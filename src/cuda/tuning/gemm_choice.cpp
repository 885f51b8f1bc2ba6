#include "cuda/tuning/gemm_choice.hpp"

#include "core/integers.hpp"

namespace ream::cuda {
namespace {

constexpr std::int64_t kLongestShortSide = 64;

// A multiprocessor must hold a few blocks, or loading and computing would take turns.
bool fits(Dtype type, std::int64_t rows, std::int64_t depth, std::int64_t cols,
          Architecture architecture) {
  if (std::max({rows, depth, cols}) > kLongestShortSide) return false;
  const std::int64_t bytes = ((rows + cols) * depth + rows * cols) * size_of(type);
  return bytes <= std::min(96 << 10, architecture.shared_limit() * 3 / 4);
}

// Makes the pieces the batch's first axis.
GemmChoice cut(const GemmProblem& problem, bool tall, std::int64_t piece) {
  const std::int64_t length = tall ? problem.c.rows : problem.c.cols;
  const std::int64_t count = length / piece;
  const auto lines = [&](std::int64_t first, std::int64_t most) {
    GemmProblem part = problem;
    for (Matrices* const cut : {tall ? &part.a : &part.b, &part.c}) {
      *cut = tall ? cut->block(first, 0, most, cut->cols) : cut->block(0, first, cut->rows, most);
    }
    return part;
  };
  const auto add_axis = [](Axes& axes, std::int64_t value) {
    std::ranges::rotate(axes, axes.end() - 1);
    axes[0] = value;
  };
  GemmChoice choice;
  GemmProblem& pieces = choice.specialised.emplace(lines(0, piece));
  add_axis(pieces.batch.extent, count);
  ++pieces.batch.rank;
  pieces.batch.count *= count;
  add_axis(pieces.a.batch_stride, tall ? piece * pieces.a.row_stride : 0);
  add_axis(pieces.b.batch_stride, tall ? 0 : piece * pieces.b.col_stride);
  add_axis(pieces.c.batch_stride, piece * (tall ? pieces.c.row_stride : pieces.c.col_stride));
  if (count * piece < length) choice.general = lines(count * piece, piece);
  return choice;
}

bool has_long_depth(const GemmProblem& problem) {
  return std::max(problem.c.rows, problem.c.cols) <= kMaxSmallSize &&
         problem.a.cols > kLongestShortSide;
}

}  // namespace

GemmChoice choose_gemm(const GemmProblem& problem, Architecture architecture) {
  constexpr std::int64_t kPiece = 32;
  const Dtype type = problem.c.type;
  const std::int64_t rows = problem.c.rows;
  const std::int64_t depth = problem.a.cols;
  const std::int64_t cols = problem.c.cols;
  if (problem.varies() || depth == 0 || has_long_depth(problem)) return {{}, problem};
  if (problem.is_small() || fits(type, rows, depth, cols, architecture)) return {problem, {}};
  if (problem.is_listed() || problem.has_factor_arrays()) return {{}, problem};
  if (rows > kLongestShortSide && fits(type, kPiece, depth, cols, architecture)) {
    return cut(problem, true, kPiece);
  }
  if (cols > kLongestShortSide && fits(type, rows, depth, kPiece, architecture)) {
    return cut(problem, false, kPiece);
  }
  return {};
}

std::int64_t depth_of_piece(const GemmProblem& problem) {
  constexpr std::int64_t kBlocksToFill = 1536;
  constexpr std::int64_t kShortestPiece = 256;
  const std::int64_t depth = problem.a.cols;
  if (problem.varies() || !has_long_depth(problem)) return depth;
  const std::int64_t pieces = std::max<std::int64_t>(1, kBlocksToFill / problem.batch.count);
  return std::min(depth, round_up(ceil_div(depth, pieces), kShortestPiece));
}

}  // namespace ream::cuda
