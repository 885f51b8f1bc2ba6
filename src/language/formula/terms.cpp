#include "language/formula/terms.hpp"

#include <algorithm>
#include <cmath>

namespace ream::formula {
namespace {

using Sort = Term::Sort;

constexpr const char* kNotWhole =
    " of integers drops its fraction in Fortran; give one of them a decimal point";

void require_numbers(const Token& at, Term x, Term y = {}) {
  if (x.sort == Sort::kLogical || y.sort == Sort::kLogical) {
    refuse(at, at.text, " needs a number, not a logical value; choose numbers with merge");
  }
}

void require_logical(const Token& at, Term x) {
  if (x.sort != Sort::kLogical) refuse(at, at.text, " needs a logical value, such as a > b");
}

Term integer(std::int64_t value) {
  return {.sort = Sort::kInteger, .value = value};
}

Term fold(const Token& at, Op op, std::int64_t x, std::int64_t y) {
  std::int64_t result = 0;
  if (op == Op::kDivide && y == 0) refuse(at, "an integer is divided by 0");
  if (op == Op::kDivide && y != -1) {
    if (x % y != 0) refuse(at, "this quotient", kNotWhole);
    return integer(x / y);
  }
  const bool overflows = op == Op::kAdd        ? __builtin_add_overflow(x, y, &result)
                         : op == Op::kSubtract ? __builtin_sub_overflow(x, y, &result)
                                               : __builtin_mul_overflow(x, y, &result);
  if (overflows) refuse(at, "the integer needs over 64 bits; give it a decimal point");
  return integer(result);
}

template <class Number>
std::optional<Number> read(std::string_view text) {
  Number value{};
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc()) return {};
  return value;
}

}  // namespace

Dtype Terms::type_of(Term x) const {
  return x.sort == Sort::kInteger ? precision_ : builder_[x.node].type;
}

// An integer takes the type of the other term.
Dtype Terms::common_type(Term x, Term y) const {
  if (x.is_integral() != y.is_integral()) return type_of(x.is_integral() ? y : x);
  const Dtype real = std::max(real_type_of(type_of(x)), real_type_of(type_of(y)));
  return is_complex(type_of(x)) || is_complex(type_of(y)) ? complex_type_of(real) : real;
}

NodeId Terms::node_of(Term x, Dtype type) {
  if (x.sort == Sort::kInteger) {
    const Dtype real = real_type_of(type);
    const double value =
        real == Dtype::kFloat32 ? static_cast<float>(x.value) : static_cast<double>(x.value);
    x.node = builder_.constant(value, real);
  }
  return builder_.convert(x.node, type);
}

Term Terms::combine(Op op, Term x, Term y) {
  const Dtype type = common_type(x, y);
  return {.sort = x.is_integral() && y.is_integral() ? Sort::kWhole : Sort::kNumber,
          .node = builder_.add(op, type, node_of(x, type), node_of(y, type))};
}

std::optional<Term> Terms::literal(const Token& number) {
  std::string_view text = number.text;
  if (text.find('_') != std::string_view::npos) {
    refuse(
        number,
        "a number takes no kind here: 1.5 has the precision of what it meets, and 1.5d0 is double");
  }
  if (number.kind == TokenKind::kInteger) {
    const std::optional<std::int64_t> value = read<std::int64_t>(text);
    if (!value) refuse(number, "the number is outside the range of int64");
    return integer(*value);
  }
  constexpr std::size_t kLongest = 128;
  if (text.size() > kLongest) refuse(number, "the number has over ", kLongest, " characters");
  std::array<char, kLongest> respelled{};
  if (const std::size_t letter = text.find_first_of("dD"); letter != std::string_view::npos) {
    std::ranges::copy(text, respelled.begin());
    respelled[letter] = 'e';
    text = {respelled.data(), text.size()};
  }
  // A single is read from the digits, since rounding them to a double first could change it.
  const std::optional<double> value =
      precision_ == Dtype::kFloat32 ? std::optional<double>(read<float>(text)) : read<double>(text);
  if (!value) return {};
  return Term{.node = builder_.constant(*value, precision_)};
}

Term Terms::truth(bool value) {
  return {.sort = Sort::kLogical, .node = builder_.constant(value ? 1 : 0, precision_)};
}

Term Terms::complex(const Token& at, Term real, Term imaginary) {
  for (const Term part : {real, imaginary}) {
    if (part.sort == Sort::kInteger) continue;
    if (part.sort == Sort::kLogical || builder_[part.node].op != Op::kConstant) {
      refuse(at, "the parts of a complex constant must be real constants");
    }
  }
  return join(at, real, imaginary);
}

Term Terms::sign(const Token& at, Term x) {
  require_numbers(at, x);
  if (at.is("+")) return x;
  if (x.sort == Sort::kInteger) return fold(at, Op::kSubtract, 0, x.value);
  if (x.sort == Sort::kWhole) return combine(Op::kSubtract, integer(0), x);
  return {.node = builder_.add(Op::kNegate, type_of(x), x.node)};
}

Term Terms::arithmetic(const Token& at, Op op, Term x, Term y) {
  require_numbers(at, x, y);
  if (x.sort == Sort::kInteger && y.sort == Sort::kInteger) return fold(at, op, x.value, y.value);
  if (op == Op::kDivide && x.is_integral() && y.is_integral()) refuse(at, "a quotient", kNotWhole);
  const Dtype type = common_type(x, y);
  const Dtype real = real_type_of(type);
  if (op == Op::kMultiply && type != real && !is_complex(type_of(y))) std::swap(x, y);
  if (op == Op::kMultiply && type != real && !is_complex(type_of(x))) {
    return {.node = builder_.add(op, type, node_of(x, real), node_of(y, type))};
  }
  if (op == Op::kDivide && type != real && !is_complex(type_of(y))) {
    return {.node = builder_.add(op, type, node_of(x, type), node_of(y, real))};
  }
  return combine(op, x, y);
}

// Squares and multiplies, from the exponent's lowest bit.
Term Terms::integer_power(const Token& at, Term base, std::int64_t exponent) {
  if (exponent == 0) {
    return base.is_integral() ? integer(1) : Term{.node = node_of(integer(1), type_of(base))};
  }
  const bool is_unit = base.sort == Sort::kInteger && (base.value == 1 || base.value == -1);
  if (exponent < 0 && base.is_integral() && !is_unit) refuse(at, "a negative power", kNotWhole);
  const auto bits = static_cast<std::uint64_t>(exponent);
  std::optional<Term> product;
  for (std::uint64_t left = exponent < 0 ? -bits : bits;; left /= 2) {
    if (left % 2 == 1) product = product ? arithmetic(at, Op::kMultiply, *product, base) : base;
    if (left == 1 && product) {
      return exponent < 0 ? arithmetic(at, Op::kDivide, integer(1), *product) : *product;
    }
    base = arithmetic(at, Op::kMultiply, base, base);
  }
}

Term Terms::power(const Token& at, Term base, Term exponent) {
  require_numbers(at, base, exponent);
  if (exponent.sort == Sort::kInteger) return integer_power(at, base, exponent.value);
  if (base.is_integral() && exponent.is_integral())
    refuse(at, "if negative, this power", kNotWhole);
  // These powers take one rounding at most, so multiplying is more accurate than calling pow.
  const Node node = builder_[exponent.node];
  if (node.op == Op::kConstant && node.value() >= -1 && node.value() <= 2 &&
      node.value() == std::trunc(node.value())) {
    return integer_power(at, {.node = node_of(base, common_type(base, exponent))},
                         static_cast<std::int64_t>(node.value()));
  }
  // A real power of one half differs from the root at -0 and -Inf, and is left to the backend.
  const Dtype type = common_type(base, exponent);
  if (node.op == Op::kConstant && node.value() == 0.5 && is_complex(type)) {
    return function(at, Op::kSqrt, {.node = node_of(base, type)});
  }
  return combine(Op::kPower, base, exponent);
}

void Terms::require_order(const Token& at, Term x, Term y) const {
  if (is_complex(common_type(x, y))) {
    refuse(at, at.text, " needs real numbers, not complex ones; use abs, real or aimag");
  }
}

Term Terms::compare(const Token& at, Term x, Term y) {
  require_numbers(at, x, y);
  const bool equality = at.is("==") || at.is("/=");
  if (!equality) require_order(at, x, y);
  if (at.text.starts_with('>')) std::swap(x, y);
  const Op op = equality ? Op::kEqual : at.text.ends_with('=') ? Op::kLessEqual : Op::kLess;
  const Dtype type = common_type(x, y);
  const Term result{
      .sort = Sort::kLogical,
      .node = builder_.add(op, real_type_of(type), node_of(x, type), node_of(y, type))};
  return at.is("/=") ? deny(at, result) : result;
}

Term Terms::deny(const Token& at, Term x) {
  require_logical(at, x);
  return {.sort = Sort::kLogical, .node = combine(Op::kEqual, x, integer(0)).node};
}

Term Terms::connect(const Token& at, Term x, Term y) {
  require_logical(at, x);
  require_logical(at, y);
  const Op op = at.is(".and.") ? Op::kMin : at.is(".or.") ? Op::kMax : Op::kEqual;
  const Term result{.sort = Sort::kLogical, .node = combine(op, x, y).node};
  return at.is(".neqv.") ? deny(at, result) : result;
}

Term Terms::function(const Token& at, Op op, Term x) {
  require_numbers(at, x);
  const Dtype type = type_of(x);
  const Dtype real = real_type_of(type);
  if (type == real) {
    if (op == Op::kConjugate) return x;
    if (op == Op::kReal) return {.node = node_of(x, type)};
    if (op == Op::kImaginary) return {.node = builder_.constant(0, type)};
  }
  const bool gives_real = op == Op::kAbs || op == Op::kReal || op == Op::kImaginary;
  return {.sort = op == Op::kAbs && x.is_integral() ? Sort::kWhole : Sort::kNumber,
          .node = builder_.add(op, gives_real ? real : type, node_of(x, type))};
}

// Returns i z, or -i z.
Term Terms::turned(Term z, bool is_forward) {
  const Dtype real = real_type_of(type_of(z));
  const auto part = [&](Op op, bool is_negated) {
    const NodeId node = builder_.add(op, real, z.node);
    return is_negated ? builder_.add(Op::kNegate, real, node) : node;
  };
  const NodeId re = part(Op::kImaginary, is_forward);
  return {.node = builder_.add(Op::kComplex, type_of(z), re, part(Op::kReal, !is_forward))};
}

Term Terms::library(const Token& at, Function wanted, Term x, Term y) {
  require_numbers(at, x, y);
  const Dtype type = common_type(x, y);
  if (is_complex(type) && wanted == Function::kCosh) return function(at, Op::kCos, turned(x, true));
  if (is_complex(type) && (wanted == Function::kTan || wanted == Function::kSinh)) {
    return turned(function(at, wanted == Function::kTan ? Op::kTanh : Op::kSin, turned(x, true)),
                  false);
  }
  require_order(at, x, y);
  const NodeId first = node_of(x, type);
  return {.node = builder_.call(wanted, type, first, node_of(y, type))};
}

// An integer's zero has no sign.
Term Terms::without_negative_zero(Term x) {
  return x.sort == Sort::kWhole ? combine(Op::kAdd, x, integer(0)) : x;
}

Term Terms::rounded(const Token& at, Op op, bool is_whole, Term x) {
  require_numbers(at, x);
  require_order(at, x, x);
  const Dtype type = type_of(x);
  return without_negative_zero({.sort = is_whole ? Sort::kWhole : Sort::kNumber,
                                .node = builder_.add(op, type, node_of(x, type))});
}

Term Terms::to_double(const Token& at, Term x) {
  return {.node = node_of(function(at, Op::kReal, x), Dtype::kFloat64)};
}

Term Terms::join(const Token& at, Term real, Term imaginary) {
  require_numbers(at, real, imaginary);
  require_order(at, real, imaginary);
  const Dtype type = common_type(real, imaginary);
  return {.node = builder_.add(Op::kComplex, complex_type_of(type), node_of(real, type),
                               node_of(imaginary, type))};
}

Term Terms::of_reals(const Token& at, Op op, Term x, Term y) {
  require_numbers(at, x, y);
  require_order(at, x, y);
  const Term result = combine(op, x, y);
  return op == Op::kMin || op == Op::kMax ? result : without_negative_zero(result);
}

Term Terms::modulo(const Token& at, Term x, Term y) {
  const Term left = of_reals(at, Op::kRemainder, x, y);
  const auto holds = [&](Op op, Term a, Term b) {
    return Term{.sort = Sort::kLogical, .node = combine(op, a, b).node};
  };
  const Term agrees =
      holds(Op::kEqual, holds(Op::kLess, left, integer(0)), holds(Op::kLess, y, integer(0)));
  const Term stays = holds(Op::kMax, agrees, holds(Op::kEqual, left, integer(0)));
  return of_reals(at, Op::kCopySign, merge(at, left, combine(Op::kAdd, left, y), stays), y);
}

Term Terms::excess(const Token& at, Term x, Term y) {
  const Term vanishes = compare({.text = "<=", .at = at.at}, x, y);
  return merge(at, integer(0), combine(Op::kSubtract, x, y), vanishes);
}

Term Terms::merge(const Token& at, Term if_true, Term if_false, Term mask) {
  if (mask.sort != Sort::kLogical) refuse(at, "merge needs a logical value third, such as a > b");
  const bool logical = if_true.sort == Sort::kLogical && if_false.sort == Sort::kLogical;
  if (!logical) require_numbers(at, if_true, if_false);
  const bool whole = if_true.is_integral() && if_false.is_integral();
  const Dtype type = common_type(if_true, if_false);
  return {.sort = logical ? Sort::kLogical
                  : whole ? Sort::kWhole
                          : Sort::kNumber,
          .node = builder_.add(Op::kMerge, type, node_of(if_true, type), node_of(if_false, type),
                               node_of(mask, real_type_of(type)))};
}

NodeId Terms::result(const Token& at, Term x, Dtype out) {
  if (x.sort == Sort::kLogical) refuse(at, "the result is logical; choose numbers with merge");
  if (is_complex(type_of(x)) && !is_complex(out)) {
    refuse(at, "the result is complex, but out is ", name_of(out), "; use real, aimag or abs");
  }
  return node_of(x, out);
}

}  // namespace ream::formula
