#include "core/pieces.hpp"

namespace ream {

Pieces cut_long_side(const GemmProblem& problem, bool tall, std::int64_t piece) {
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
  GemmProblem pieces = lines(0, piece);
  add_axis(pieces.batch.extent, count);
  ++pieces.batch.rank;
  pieces.batch.count *= count;
  add_axis(pieces.a.batch_stride, tall ? piece * pieces.a.row_stride : 0);
  add_axis(pieces.b.batch_stride, tall ? 0 : piece * pieces.b.col_stride);
  add_axis(pieces.c.batch_stride, piece * (tall ? pieces.c.row_stride : pieces.c.col_stride));
  if (count * piece == length) return {pieces, {}};
  return {pieces, lines(count * piece, piece)};
}

}  // namespace ream
