#include "cpu/long_products.hpp"

#include "cpu/paths.hpp"
#include "cpu/simd/product_kernels.hpp"
#include "cpu/transposing.hpp"

namespace ream::cpu {
namespace {

bool has_long_side(const GemmProblem& problem) {
  return std::max(problem.c.rows, problem.c.cols) > kLongestShortExtent;
}

// Returns a product's first piece, or its first slice, to see which path would take it.
GemmProblem corner_of(const GemmProblem& problem, std::int64_t depth) {
  GemmProblem corner = problem;
  corner.a = problem.a.block(0, 0, kLongestShortExtent, depth);
  corner.b = problem.b.block(0, 0, depth, kLongestShortExtent);
  corner.c = problem.c.block(0, 0, kLongestShortExtent, kLongestShortExtent);
  return corner;
}

bool suits_rectangles(const GemmProblem& problem) {
  return (RectangleKernels::accepts(problem) && uses_simd()) || suits_transposing(problem);
}

// Along a long side, each term of a slice is a stream of its own, and so they must be fewer.
std::int64_t slice_of(const GemmProblem& problem) {
  return has_long_side(problem) ? kLongestShortExtent : RectangleKernels::kLongestThinDepth;
}

// Exchanges the batch's first axis with the columns of b and c, or with the rows of a and c. That
// pays if those are single, or if the members lie closer together than they do.
std::optional<GemmProblem> folded(const GemmProblem& problem) {
  const bool is_batch_first = problem.c.batch_stride[0] == size_of(problem.c.type);
  const bool as_columns = problem.a.batch_stride[0] == 0 && (problem.c.cols == 1 || is_batch_first);
  const bool as_rows = problem.b.batch_stride[0] == 0 && (problem.c.rows == 1 || is_batch_first);
  if (!as_columns && !as_rows) return {};
  GemmProblem result = as_columns ? problem : transposed_product(problem);
  Batch& batch = result.batch;
  const std::int64_t members = std::exchange(batch.extent[0], result.c.cols);
  batch.count = batch.count / members * batch.extent[0];
  for (Matrices* const operand : {&result.b, &result.c}) {
    operand->cols = members;
    std::swap(operand->col_stride, operand->batch_stride[0]);
  }
  if (batch.extent[0] == 1) {
    --batch.rank;
    for (Axes* const axes :
         {&batch.extent, &result.a.batch_stride, &result.b.batch_stride, &result.c.batch_stride}) {
      axes->front() = 0;
      std::ranges::rotate(*axes, axes->begin() + 1);
    }
  }
  return as_columns ? result : transposed_product(result);
}

}  // namespace

// Only these paths keep the order of a small member's terms.
bool suits_folding(const GemmProblem& problem) {
  if (problem.batch.extent[0] < 2 || problem.is_listed() || problem.has_scalar_arrays())
    return false;
  const std::optional<GemmProblem> one = folded(problem);
  return one && (suits_rectangles(*one) || suits_pieces(*one));
}

Outcome multiply_folded(const GemmProblem& problem, double /*work*/) {
  if (const std::optional<GemmProblem> one = folded(problem)) run(*one);
  return name_path("folded");
}

bool suits_pieces(const GemmProblem& problem) {
  if (!has_long_side(problem) || std::min(problem.c.rows, problem.c.cols) > kLongestShortExtent) {
    return false;
  }
  const GemmProblem piece = corner_of(problem, problem.a.cols);
  return suits_dots(piece) || (problem.a.cols <= kLongestShortExtent && suits_rectangles(piece));
}

Outcome multiply_in_pieces(const GemmProblem& problem, double /*work*/) {
  const bool is_tall = problem.c.rows > kLongestShortExtent;
  const Pieces pieces = cut_long_side(problem, is_tall, kLongestShortExtent);
  run(pieces.whole);
  if (pieces.rest) run(*pieces.rest);
  return name_path("pieces");
}

bool suits_slices(const GemmProblem& problem) {
  return is_thin(problem) && problem.a.cols > slice_of(problem) &&
         suits_rectangles(corner_of(problem, slice_of(problem)));
}

Outcome multiply_in_slices(const GemmProblem& problem, double /*work*/) {
  const std::int64_t depth = slice_of(problem);
  GemmProblem slice = problem;
  for (std::int64_t k = 0; k < problem.a.cols; k += depth, slice.beta = 1) {
    slice.a = problem.a.block(0, k, problem.a.rows, depth);
    slice.b = problem.b.block(k, 0, depth, problem.b.cols);
    run(slice);
  }
  return name_path("slices");
}

bool suits_dots(const GemmProblem& problem) {
  return DotKernels::accepts(problem) && uses_simd();
}

// The kernel takes more rows than columns at a time.
Outcome multiply_by_dots(const GemmProblem& problem, double work) {
  const GemmProblem tall = problem.c.rows < problem.c.cols ? transposed_product(problem) : problem;
  return run_simd<DotKernels>(tall, work);
}

bool suits_reduction(const GemmProblem& problem) {
  constexpr std::int64_t kWorthThreads = 1 << 17;
  return problem.c.rows == 1 && problem.c.cols == 1 && !problem.is_small() &&
         problem.alpha == 1.0 && problem.beta == 0.0 && !problem.b.conjugate &&
         !problem.is_listed() && (problem.a.cols >= kWorthThreads || !suits_dots(problem));
}

Outcome multiply_by_reduction(const GemmProblem& problem, double /*work*/) {
  const auto starts_of = [](const Matrices& vectors) { return vectors.block(0, 0, 1, 1); };
  const std::int64_t depth = problem.a.cols;
  run(ReductionProblem{.kind = problem.a.conjugate ? Reduction::kConjugatedDot : Reduction::kDot,
                       .batch = problem.batch,
                       .elements = {.rank = 1, .extent = {depth}, .count = depth},
                       .x = starts_of(problem.a),
                       .y = starts_of(problem.b),
                       .result = problem.c,
                       .x_stride = {problem.a.col_stride},
                       .y_stride = {problem.b.row_stride}});
  return name_path("reduction");
}

}  // namespace ream::cpu
