#include "cuda/tuning/warp_plan.hpp"

#include "core/integers.hpp"
#include "cuda/tuning/source.hpp"

namespace ream::cuda {
namespace {

// Returns how many registers of a thread hold one column.
int column_registers(Dtype type, std::int64_t size) {
  return static_cast<int>(ceil_div(size, kernel::kWarp)) * size_of(type) / 4;
}

template <class Problem>
WarpShape warp_shape_with_sizes(const Problem& problem) {
  const Matrices& a = problem.a;
  return {.type = a.type,
          .size = static_cast<std::int16_t>(a.rows),
          .rhs = static_cast<std::int8_t>(problem.x.cols > 1 ? most_rhs_of_a_warp(a) : 1),
          .aligned = are_matrices_aligned(problem)};
}

}  // namespace

int most_rhs_of_a_warp(const Matrices& a) {
  return is_complex(a.type) && column_registers(a.type, a.rows) > 4 ? 2 : 4;
}

WarpShape warp_shape_of(const LuSolveProblem& problem) {
  WarpShape shape = warp_shape_with_sizes(problem);
  shape.transposed = problem.op != Transpose::kNone;
  shape.conjugate = problem.op == Transpose::kConjugate && is_complex(shape.type);
  return shape;
}

WarpShape warp_shape_of(const TriangularProblem& problem) {
  WarpShape shape = warp_shape_with_sizes(problem);
  shape.factors = problem.factors;
  shape.conjugate = problem.a.conjugate;
  shape.unit = problem.unit;
  return shape;
}

KernelPlan plan_warp_substitution(const WarpShape& shape, Architecture /*architecture*/) {
  const int column = column_registers(shape.type, shape.size);
  // Batches of matrices with long columns are short, so each warp must keep more loads under way.
  const bool is_long = column > (is_complex(shape.type) ? 12 : 10);
  const int ahead = shape.rhs > 1 ? 2 : !is_long ? 4 : column <= 20 ? 8 : 5;
  SourceWriter source(
      {"warp_substitute", "warp_substitute", "SolverArguments"},
      {.type = shape.type, .rows = shape.size, .cols = shape.size, .rhs = shape.rhs}, kernel::kWarp,
      1);
  source.constant("kSize", shape.size);
  source.constant("kRhs", shape.rhs);
  source.constant("kAhead", ahead);
  source.flag("kAligned", shape.aligned);
  source.sweeps(shape.factors,
                sweeps_of(shape.factors, shape.transposed, shape.conjugate, shape.unit));
  return source.finish(is_long ? 8 : shape.rhs > 1 ? 12 : 16);
}

}  // namespace ream::cuda
