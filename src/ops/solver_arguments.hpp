// Checks that the factorisations and solvers have in common.
#pragma once

#include "ops/dispatch.hpp"

namespace ream {

[[noreturn]] void refuse_factor_size(const Operand& a);
[[noreturn]] void refuse_rectangles(const Operand& a, AxisOrder order);
[[noreturn]] void refuse_pivot_count(const Operand& ipiv, const Operand& a, std::int64_t steps,
                                     AxisOrder order);

// Each of these checks an operand and sets its matrices.

// `a` must be floating and have sizes that pivots and info can hold.
inline void set_factors(Matrices& matrices, const Operand& a, AxisOrder order,
                        Transpose op = Transpose::kNone) {
  // A square matrix of this size would fill terabytes; the limit keeps pivots in 32 bits.
  constexpr std::int64_t kMaxFactorSize = std::int64_t{1} << 30;
  require_floating(a);
  set_matrices(matrices, a, Holds::kMatrices, order, op);
  if (std::max(matrices.rows, matrices.cols) > kMaxFactorSize) refuse_factor_size(a);
}

inline void set_squares(Matrices& matrices, const Operand& a, AxisOrder order,
                        Transpose op = Transpose::kNone) {
  set_factors(matrices, a, order, op);
  if (matrices.rows != matrices.cols) refuse_rectangles(a, order);
}

inline void set_pivots(Matrices& matrices, const Operand& ipiv, const Operand& a,
                       std::int64_t steps, AxisOrder order) {
  require_type(ipiv, Dtype::kInt32);
  set_matrices(matrices, ipiv, Holds::kVectors, order);
  if (matrices.rows != steps) refuse_pivot_count(ipiv, a, steps, order);
}

// The address stays null if info was left out.
inline void set_info(Matrices& matrices, const OptionalOperand& info) {
  matrices.type = Dtype::kInt32;
  if (const Operand* const operand = info.get()) {
    require_type(*operand, Dtype::kInt32);
    matrices.data = operand->data;
  }
}

inline void set_site(FaultSite& site, const char* routine, FaultKind kind, const Options& options,
                     std::int64_t rows) {
  site.routine = routine;
  site.kind = kind;
  site.index_base = options.index_base;
  site.rows = rows;
}

// A solver's b and its optional x, checked against the square matrices of a.
class RightHandSides {
 public:
  RightHandSides(const Operand& a, std::int64_t n, const ream_view* b, const ream_view* x,
                 AxisOrder order);

  // Each fills in `matrices` too. In place, both name the one operand b.
  Argument input(Matrices& matrices) const {
    set_matrices(matrices, b_, holds_, order_);
    return {&b_, holds_, Access::kRead, &matrices};
  }

  Argument output(Matrices& matrices) const {
    set_matrices(matrices, solution(), holds_, order_);
    return {&solution(), holds_, Access::kWrite, &matrices};
  }

  // For after broadcast(). In place, this spares b a second round of checks and a second question
  // to the GPU's driver.
  void drop_if_in_place(Argument& input) const {
    if (in_place_) input.operand = nullptr;
  }

 private:
  const Operand& solution() const { return in_place_ ? b_ : *x_.get(); }

  Operand b_;
  OptionalOperand x_;
  bool in_place_ = true;
  Holds holds_;
  AxisOrder order_;
};

}  // namespace ream
