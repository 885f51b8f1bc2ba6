#include "ops/solver_arguments.hpp"

#include "core/overlap.hpp"

namespace ream {
namespace {

// A square matrix of this size would fill terabytes; the limit keeps pivots in 32 bits.
constexpr std::int64_t kMaxFactorSize = std::int64_t{1} << 30;

Holds holds_beside(const Operand& side, const Operand& a) {
  return side.rank == 1 || side.rank == a.rank - 1 ? Holds::kVectors : Holds::kMatrices;
}

std::string what_it_holds(const Operand& side, Holds holds, AxisOrder order) {
  const Matrices matrices = matrices_of(side, holds, order);
  return holds == Holds::kVectors
             ? concat(describe(side), " holds vectors of length ", matrices.rows)
             : concat(describe(side), " holds ", matrices.rows, 'x', matrices.cols, " matrices");
}

}  // namespace

Matrices factor_matrices(const Operand& a, AxisOrder order) {
  require_floating(a);
  const Matrices matrices = matrices_of(a, Holds::kMatrices, order);
  if (std::max(matrices.rows, matrices.cols) > kMaxFactorSize) {
    fail(REAM_ERROR_LIMIT, "the matrices of ", describe(a), " have over 2^30 rows or columns");
  }
  return matrices;
}

Matrices square_matrices(const Operand& a, AxisOrder order) {
  const Matrices matrices = factor_matrices(a, order);
  if (matrices.rows != matrices.cols) {
    fail(REAM_ERROR_SHAPE, what_it_holds(a, Holds::kMatrices, order), ", but they must be square");
  }
  return matrices;
}

Matrices pivot_matrices(const Operand& ipiv, const Operand& a, std::int64_t steps,
                        AxisOrder order) {
  require_type(ipiv, Dtype::kInt32);
  const Matrices matrices = matrices_of(ipiv, Holds::kVectors, order);
  if (matrices.rows != steps) {
    fail(REAM_ERROR_SHAPE, what_it_holds(ipiv, Holds::kVectors, order), ", but each matrix of ",
         describe(a), " has ", steps, " pivots");
  }
  return matrices;
}

Matrices info_matrices(const OptionalOperand& info) {
  const Operand* const operand = info.get();
  if (operand != nullptr) require_type(*operand, Dtype::kInt32);
  return {.data = operand != nullptr ? operand->data : nullptr, .type = Dtype::kInt32};
}

RightHandSides::RightHandSides(const Operand& a, std::int64_t n, const ream_view* b,
                               const ream_view* x, AxisOrder order)
    : b_(check_view("b", b)),
      x_(x != nullptr ? check_view("x", x) : b_),
      in_place_(same_elements(b_, x_)),
      holds_(holds_beside(b_, a)),
      order_(order) {
  require_same_type(b_, a);
  require_same_type(x_, a);
  const Matrices sides = matrices_of(b_, holds_, order);
  if (sides.rows != n) {
    fail(REAM_ERROR_SHAPE, what_it_holds(b_, holds_, order), ", but the matrices of ", describe(a),
         " are ", n, 'x', n);
  }
  const Holds x_holds = holds_beside(x_, a);
  const Matrices solutions = matrices_of(x_, x_holds, order);
  if (x_holds != holds_ || solutions.rows != n || solutions.cols != sides.cols) {
    fail(REAM_ERROR_SHAPE, "beside ", describe(a), ", ", what_it_holds(x_, x_holds, order),
         ", but ", what_it_holds(b_, holds_, order));
  }
}

Argument RightHandSides::input(Matrices& matrices) const {
  matrices = matrices_of(b_, holds_, order_);
  return {&b_, holds_, Access::kRead, &matrices};
}

Argument RightHandSides::output(Matrices& matrices) const {
  matrices = matrices_of(solution(), holds_, order_);
  return {&solution(), holds_, Access::kWrite, &matrices};
}

}  // namespace ream
