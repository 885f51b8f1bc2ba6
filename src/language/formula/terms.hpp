// What Fortran's operators and functions mean: their types, and the nodes that they become.
#pragma once

#include <optional>

#include "core/formula/builder.hpp"
#include "language/syntax/scanner.hpp"

namespace ream::formula {

using language::refuse;
using language::Token;
using language::TokenKind;

// A part of a formula that has been read.
struct Term {
  enum class Sort {
    kInteger,  // An integer constant has a value and no node.
    kWhole,    // An integer that depends on the operands is held as a real.
    kNumber,
    kLogical,
  };

  bool is_integral() const { return sort == Sort::kInteger || sort == Sort::kWhole; }

  Sort sort = Sort::kNumber;
  NodeId node = 0;
  std::int64_t value = 0;
};

// Builds terms, whose constants get the real type `precision`. In each method, `at` is the operator
// or the function's name, to which an error message points.
class Terms {
 public:
  Terms(Builder& builder, Dtype precision) : builder_(builder), precision_(precision) {}

  Dtype type_of(Term x) const;

  Term input(int index, Dtype type) { return {.node = builder_.input(index, type)}; }
  // Returns nothing if the number is real and outside the range of the precision.
  std::optional<Term> literal(const Token& number);
  Term truth(bool value);
  Term complex(const Token& at, Term real, Term imaginary);

  Term sign(const Token& at, Term x);
  // `op` is kAdd, kSubtract, kMultiply or kDivide.
  Term arithmetic(const Token& at, Op op, Term x, Term y);
  Term power(const Token& at, Term base, Term exponent);
  Term compare(const Token& at, Term x, Term y);
  Term deny(const Token& at, Term x);
  // `at` is .and., .or., .eqv. or .neqv.
  Term connect(const Token& at, Term x, Term y);

  // `op` is any that takes one argument.
  Term function(const Token& at, Op op, Term x);
  // These take reals, except that the tangent, sinh and cosh take complex numbers too.
  Term library(const Token& at, Function wanted, Term x, Term y);
  // `op` is one that rounds, and the result is an integer if it `is_whole`.
  Term rounded(const Token& at, Op op, bool is_whole, Term x);
  Term to_double(const Token& at, Term x);
  Term join(const Token& at, Term real, Term imaginary);
  // `op` is kMin, kMax, kCopySign or kRemainder.
  Term of_reals(const Token& at, Op op, Term x, Term y);
  Term modulo(const Token& at, Term x, Term y);
  Term excess(const Token& at, Term x, Term y);
  Term merge(const Token& at, Term if_true, Term if_false, Term mask);

  // Returns the node of the whole formula, converted to the type of out.
  NodeId result(const Token& at, Term x, Dtype out);

 private:
  Dtype common_type(Term x, Term y) const;
  NodeId node_of(Term x, Dtype type);
  Term combine(Op op, Term x, Term y);
  Term integer_power(const Token& at, Term base, std::int64_t exponent);
  Term turned(Term z, bool is_forward);
  Term without_negative_zero(Term x);
  void require_order(const Token& at, Term x, Term y) const;

  Builder& builder_;
  Dtype precision_;
};

}  // namespace ream::formula
