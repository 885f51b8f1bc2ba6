#include "ops/solver_arguments.hpp"

#include "core/overlap.hpp"

namespace ream {
namespace {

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

void refuse_factor_size(const Operand& a) {
  fail(REAM_ERROR_LIMIT, "the matrices of ", describe(a), " have over 2^30 rows or columns");
}

void refuse_rectangles(const Operand& a, AxisOrder order) {
  fail(REAM_ERROR_SHAPE, what_it_holds(a, Holds::kMatrices, order), ", but they must be square");
}

void refuse_pivot_count(const Operand& ipiv, const Operand& a, std::int64_t steps,
                        AxisOrder order) {
  fail(REAM_ERROR_SHAPE, what_it_holds(ipiv, Holds::kVectors, order), ", but each matrix of ",
       describe(a), " has ", steps, " pivots");
}

RightHandSides::RightHandSides(const Operand& a, std::int64_t n, const ream_view* b,
                               const ream_view* x, AxisOrder order)
    : b_(check_view("b", b)), x_("x", x), holds_(holds_beside(b_, a)), order_(order) {
  const Operand* const given = x_.get();
  require_same_type(b_, a);
  if (given != nullptr) require_same_type(*given, a);
  const Matrices sides = matrices_of(b_, holds_, order);
  if (sides.rows != n) {
    fail(REAM_ERROR_SHAPE, what_it_holds(b_, holds_, order), ", but the matrices of ", describe(a),
         " are ", n, 'x', n);
  }
  if (given == nullptr) return;
  in_place_ = same_elements(b_, *given);
  const Holds x_holds = holds_beside(*given, a);
  const Matrices solutions = matrices_of(*given, x_holds, order);
  if (x_holds != holds_ || solutions.rows != n || solutions.cols != sides.cols) {
    fail(REAM_ERROR_SHAPE, "beside ", describe(a), ", ", what_it_holds(*given, x_holds, order),
         ", but ", what_it_holds(b_, holds_, order));
  }
}

}  // namespace ream
