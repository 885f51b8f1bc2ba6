// Checks that the factorisations and solvers have in common.
#pragma once

#include "ops/dispatch.hpp"

namespace ream {

// The matrices of `a`, which must be floating and have sizes that pivots and info can hold.
Matrices factor_matrices(const Operand& a, AxisOrder order);
Matrices square_matrices(const Operand& a, AxisOrder order);

Matrices pivot_matrices(const Operand& ipiv, const Operand& a, std::int64_t steps, AxisOrder order);

// Has a null address if info was left out.
Matrices info_matrices(const OptionalOperand& info);

// A solver's b and its optional x, checked against the square matrices of a.
class RightHandSides {
 public:
  RightHandSides(const Operand& a, std::int64_t n, const ream_view* b, const ream_view* x,
                 AxisOrder order);

  // Each fills in `matrices` too. In place, both name the one operand b.
  Argument input(Matrices& matrices) const;
  Argument output(Matrices& matrices) const;

 private:
  const Operand& solution() const { return in_place_ ? b_ : x_; }

  Operand b_;
  Operand x_;
  bool in_place_;
  Holds holds_;
  AxisOrder order_;
};

}  // namespace ream
