#include "language/lower/arithmetic.hpp"

#include <algorithm>
#include <cmath>

#include "language/lower/arrays.hpp"

namespace ream::language {
namespace {

bool is_complex(const Scalar& x) {
  return x.type.is(Category::kComplex);
}

template <class Operation>
Scalar each_part(Scalar x, const Operation& operation) {
  x.re = operation(x.re);
  if (is_complex(x)) x.im = operation(x.im);
  return x;
}

template <class Operation>
Scalar part_by_part(Context& context, Scalar x, Scalar y, const Operation& operation) {
  const DataType type = common_type(x.type, y.type);
  x = convert(context, x, type);
  y = convert(context, y, type);
  return {type, operation(x.re, y.re), is_complex(x) ? operation(x.im, y.im) : kNone};
}

// This is Smith's method.
Scalar divide_complex(Values& v, Scalar x, Scalar y) {
  const ValueId is_steep = v.less(v.absolute(y.re), v.absolute(y.im));
  const ValueId large = v.select(is_steep, y.im, y.re);
  const ValueId small = v.select(is_steep, y.re, y.im);
  const ValueId ratio = v.divide(small, large);
  const ValueId denominator = v.add(v.multiply(small, ratio), large);
  const ValueId re = v.multiply(x.re, ratio);
  const ValueId im = v.multiply(x.im, ratio);
  return {x.type, v.divide(v.select(is_steep, v.add(re, x.im), v.add(im, x.re)), denominator),
          v.divide(v.select(is_steep, v.subtract(im, x.re), v.subtract(x.im, re)), denominator)};
}

// These two square and multiply, from the lowest bit of the exponent's magnitude.
Scalar constant_power(Context& context, Scalar base, std::uint64_t bits) {
  std::optional<Scalar> product;
  for (; bits != 0; bits /= 2) {
    if (bits % 2 == 1) product = product ? multiply(context, *product, base) : base;
    if (bits > 1) base = multiply(context, base, base);
  }
  return product ? *product : number(context, 1, base.type);
}

Scalar varying_power(Context& context, Scalar base, Scalar exponent) {
  Values& v = context.values;
  const Array product = variable_holding(context, number(context, 1, base.type));
  const Array square = variable_holding(context, base);
  const Array left = variable_holding(context, {exponent.type, v.absolute(exponent.re)});
  const Array proceeds = variable_holding(context, logical(context, v.truth(true)));
  const Emitter::LoopShape shape{
      .counts = {v.integer(8 * exponent.type.bytes)},
      .written = {product.variable, square.variable, left.variable, proceeds.variable},
      .proceeds = proceeds.variable};
  context.loop(shape, [&](const Indices& /*trip*/) {
    const ValueId bits = left.scalar().re;
    const ValueId one = v.like(bits, 1);
    const Scalar so_far = product.scalar();
    const Scalar factor = square.scalar();
    store(context, product, {},
          choose(context, v.equal(v.both(bits, one), one), multiply(context, so_far, factor),
                 so_far));
    store(context, square, {}, multiply(context, factor, factor));
    const ValueId rest = v.apply(Op::kShiftRight, bits, one);
    store(context, left, {}, {exponent.type, rest});
    store(context, proceeds, {}, logical(context, v.less(v.like(rest, 0), rest)));
  });
  return product.scalar();
}

Scalar integer_power(Context& context, Scalar base, Scalar exponent) {
  Values& v = context.values;
  const std::optional known = v.integer_of(exponent.re);
  const auto bits = static_cast<std::uint64_t>(known.value_or(0));
  const Scalar magnitude = known ? constant_power(context, base, *known < 0 ? -bits : bits)
                                 : varying_power(context, base, exponent);
  const ValueId is_negative = v.less(exponent.re, v.like(exponent.re, 0));
  if (v.integer_of(is_negative) == 0) return magnitude;
  const Scalar one = number(context, 1, base.type);
  if (base.type.is_floating())
    return choose(context, is_negative, divide(context, one, magnitude), magnitude);
  const ValueId zero = v.like(base.re, 0);
  context.require(v.deny(v.both(is_negative, v.equal(base.re, zero))),
                  "it divides an integer by zero");
  const ValueId vanishes = v.both(is_negative, v.deny(v.equal(v.absolute(base.re), one.re)));
  return {base.type, v.select(vanishes, zero, magnitude.re)};
}

void require_category(const Token& symbol, Scalar x, bool wants_logical) {
  if (wants_logical ? x.type.is(Category::kLogical) : x.type.is_number()) return;
  const bool is_equality = symbol.is("==") || symbol.is("/=");
  refuse(symbol, symbol.text, " needs ", wants_logical ? "logical values" : "numbers", ", not ",
         x.type.name(),
         wants_logical ? "; compare the number, as in x > 0"
         : is_equality ? "; compare logicals with .eqv."
                       : "; choose numbers with merge");
}

Scalar compare(Context& context, const Token& symbol, Scalar x, Scalar y) {
  Values& v = context.values;
  if (symbol.is("==")) return logical(context, are_equal(context, x, y));
  if (symbol.is("/=")) return logical(context, v.deny(are_equal(context, x, y)));
  const DataType type = common_type(x.type, y.type);
  if (type.is(Category::kComplex))
    refuse(symbol, symbol.text, " needs real numbers, not complex ones; use abs, real or aimag");
  if (symbol.text.starts_with('>')) std::swap(x, y);
  const Op op = symbol.text.ends_with('=') ? Op::kLessEqual : Op::kLess;
  return logical(context, v.apply(op, convert(context, x, type).re, convert(context, y, type).re));
}

}  // namespace

DataType common_type(DataType x, DataType y) {
  if (x.is_floating() != y.is_floating()) return x.is_floating() ? x : y;
  return {std::max(x.category, y.category), std::max(x.bytes, y.bytes)};
}

Scalar number(Context& context, double value, DataType type) {
  Values& v = context.values;
  return {type, v.number(value, type.part()),
          type.is(Category::kComplex) ? v.number(0, type.part()) : kNone};
}

Scalar logical(const Context& context, ValueId value) {
  return {context.default_type(Category::kLogical), value};
}

Scalar integer(Context& context, ValueId value, std::optional<DataType> type) {
  const DataType wanted = type.value_or(context.default_type(Category::kInteger));
  return {wanted, context.values.convert(value, wanted.part())};
}

Scalar convert(Context& context, Scalar x, DataType to) {
  Values& v = context.values;
  if (x.type.is_floating() && to.is(Category::kInteger)) {
    const double limit = std::ldexp(1, 8 * to.bytes - 1);
    const ValueId whole = v.apply(Op::kTruncate, x.re);
    context.require(
        v.both(v.at_most(v.like(whole, -limit), whole), v.less(whole, v.like(whole, limit))),
        "it converts a real that no integer can hold");
  }
  Scalar result{to, v.convert(x.re, to.part())};
  if (is_complex(result))
    result.im = is_complex(x) ? v.convert(x.im, to.part()) : v.number(0, to.part());
  return result;
}

Scalar choose(Context& context, ValueId condition, Scalar yes, Scalar no) {
  Values& v = context.values;
  return {yes.type, v.select(condition, yes.re, no.re),
          is_complex(yes) ? v.select(condition, yes.im, no.im) : kNone};
}

Scalar negate(Context& context, Scalar x) {
  return each_part(x, [&](ValueId part) { return context.values.negate(part); });
}

Scalar conjugate(Context& context, Scalar x) {
  if (is_complex(x)) x.im = context.values.negate(x.im);
  return x;
}

Scalar add(Context& context, Scalar x, Scalar y) {
  return part_by_part(context, x, y,
                      [&](ValueId a, ValueId b) { return context.values.add(a, b); });
}

Scalar subtract(Context& context, Scalar x, Scalar y) {
  return part_by_part(context, x, y,
                      [&](ValueId a, ValueId b) { return context.values.subtract(a, b); });
}

Scalar multiply(Context& context, Scalar x, Scalar y) {
  Values& v = context.values;
  const DataType type = common_type(x.type, y.type);
  // A real is made complex first, as compilers do. That decides the sign of a zero part, and so the
  // side of a branch cut.
  x = convert(context, x, type);
  y = convert(context, y, type);
  if (!is_complex(x)) return {type, v.multiply(x.re, y.re)};
  return {type, v.subtract(v.multiply(x.re, y.re), v.multiply(x.im, y.im)),
          v.add(v.multiply(x.re, y.im), v.multiply(x.im, y.re))};
}

Scalar multiply_add(Context& context, Scalar a, Scalar b, Scalar c) {
  Values& v = context.values;
  if (!a.type.is_floating()) return add(context, multiply(context, a, b), c);
  const ValueId re = v.apply(Op::kFma, a.re, b.re, c.re);
  if (!is_complex(a)) return {a.type, re};
  return {a.type, v.apply(Op::kFma, v.negate(a.im), b.im, re),
          v.apply(Op::kFma, a.im, b.re, v.apply(Op::kFma, a.re, b.im, c.im))};
}

ValueId divide_integers(Context& context, Op op, ValueId x, ValueId y) {
  Values& v = context.values;
  const ValueId is_zero = v.equal(y, v.like(y, 0));
  context.require(v.deny(is_zero), "it divides an integer by zero");
  // The lowest integer over -1 does not fit, so that quotient is a negation.
  const ValueId negates = v.equal(y, v.like(y, -1));
  const ValueId divisor = v.select(v.either(is_zero, negates), v.like(y, 1), y);
  if (op == Op::kRemainder) return v.apply(op, x, divisor);
  return v.select(negates, v.negate(x), v.divide(x, divisor));
}

Scalar divide(Context& context, Scalar x, Scalar y) {
  Values& v = context.values;
  const DataType type = common_type(x.type, y.type);
  x = convert(context, x, type);
  y = convert(context, y, type);
  if (is_complex(x)) return divide_complex(v, x, y);
  return {type, type.is_floating() ? v.divide(x.re, y.re)
                                   : divide_integers(context, Op::kDivide, x.re, y.re)};
}

Scalar power(Context& context, Scalar x, Scalar y) {
  Values& v = context.values;
  const DataType type = common_type(x.type, y.type);
  x = convert(context, x, type);
  if (y.type.is(Category::kInteger)) return integer_power(context, x, y);
  // These powers take one rounding at most.
  const double exponent = is_complex(y) ? NAN : v.real_of(y.re).value_or(NAN);
  if (exponent >= -1 && exponent <= 2 && exponent == std::trunc(exponent)) {
    return integer_power(context, x, number(context, exponent, {}));
  }
  if (!is_complex(x)) return {type, v.call(Function::kPow, x.re, convert(context, y, type).re)};
  const Scalar zero = number(context, 0, type);
  const Scalar usual = apply_function(
      context, Function::kExp, multiply(context, y, apply_function(context, Function::kLog, x)));
  const ValueId vanishes = v.both(are_equal(context, x, zero), v.less(v.like(y.re, 0), y.re));
  return choose(context, are_equal(context, y, zero), number(context, 1, type),
                choose(context, vanishes, zero, usual));
}

ValueId are_equal(Context& context, Scalar x, Scalar y) {
  Values& v = context.values;
  const Scalar parts =
      part_by_part(context, x, y, [&](ValueId a, ValueId b) { return v.equal(a, b); });
  return is_complex(parts) ? v.both(parts.re, parts.im) : parts.re;
}

Scalar apply_prefix(Context& context, const Token& symbol, Scalar x) {
  require_category(symbol, x, symbol.is(".not."));
  if (symbol.is(".not.")) return {x.type, context.values.deny(x.re)};
  return symbol.is("-") ? negate(context, x) : x;
}

Scalar apply_operator(Context& context, const Token& symbol, Scalar x, Scalar y) {
  Values& v = context.values;
  const bool are_strings = x.type.is(Category::kCharacter) && y.type.is(Category::kCharacter);
  if (are_strings && (symbol.is("==") || symbol.is("/="))) return compare(context, symbol, x, y);
  const bool is_logical = symbol.text.starts_with('.');
  require_category(symbol, x, is_logical);
  require_category(symbol, y, is_logical);
  if (is_logical) {
    const Op op = symbol.is(".and.") ? Op::kAnd : symbol.is(".or.") ? Op::kOr : Op::kXor;
    const ValueId result = v.apply(op, x.re, y.re);
    return {common_type(x.type, y.type), symbol.is(".eqv.") ? v.deny(result) : result};
  }
  if (symbol.is("+")) return add(context, x, y);
  if (symbol.is("-")) return subtract(context, x, y);
  if (symbol.is("*")) return multiply(context, x, y);
  if (symbol.is("/")) return divide(context, x, y);
  return symbol.is("**") ? power(context, x, y) : compare(context, symbol, x, y);
}

}  // namespace ream::language
