// The numeric and mathematical elemental functions.
#include "language/intrinsics/intrinsics.hpp"
#include "language/lower/expressions.hpp"

namespace ream::language {
namespace {

template <Function kFunction, bool kTakesComplex = true>
Array elementary(Call& call) {
  return call.each(
      {call.typed(0, kTakesComplex ? "rc" : "r")},
      [&context = call.context](Operands x) { return apply_function(context, kFunction, x[0]); });
}

template <Function kFunction>
Array of_two_reals(Call& call) {
  call.require_alike(1, 0);
  return call.each({call.typed(0, "r"), call[1]}, [&v = call.v](Operands x) {
    return Scalar{x[0].type, v.call(kFunction, x[0].re, x[1].re)};
  });
}

Array arc_tangent(Call& call) {
  return call.has(1) ? of_two_reals<Function::kAtan2>(call) : elementary<Function::kAtan>(call);
}

Array root(Call& call) {
  return call.each({call.typed(0, "rc")},
                   [&context = call.context](Operands x) { return square_root(context, x[0]); });
}

Array magnitude(Call& call) {
  return call.each({call.typed(0, "irc")}, [&v = call.v](Operands x) {
    if (!x[0].type.is(Category::kComplex)) return Scalar{x[0].type, v.absolute(x[0].re)};
    return Scalar{x[0].type.as(Category::kReal), v.call(Function::kHypot, x[0].re, x[0].im)};
  });
}

// A constant such as z'ff' gives its bits to an integer.
Array converted(Call& call, DataType type, std::string_view takes) {
  const bool are_bits = call[0].type == kBitsType && type.is(Category::kInteger);
  return call.each(
      {are_bits ? call[0] : call.typed(0, takes)},
      [&context = call.context, type](Operands x) { return convert(context, x[0], type); });
}

Array to_real(Call& call) {
  const bool keeps_kind = call[0].type.is(Category::kComplex);
  return converted(call, call.kind(1, Category::kReal, keeps_kind ? call[0].type.bytes : 0), "irc");
}

Array to_complex(Call& call, DataType type) {
  if (!call.has(1)) return converted(call, type, "irc");
  return call.each({call.typed(0, "ir"), call.typed(1, "ir")}, [&v = call.v, type](Operands x) {
    return Scalar{type, v.convert(x[0].re, type.part()), v.convert(x[1].re, type.part())};
  });
}

template <Op kRounding, Category kResult>
Array rounded(Call& call) {
  const DataType type =
      call.kind(1, kResult, kResult == Category::kReal ? call.typed(0, "r").type.bytes : 0);
  return call.each({call.typed(0, "r")}, [&context = call.context, type](Operands x) {
    return convert(context, {x[0].type, context.values.apply(kRounding, x[0].re)}, type);
  });
}

// Compilers let the kinds of these arguments differ.
template <ValueId (*kCombine)(Context&, ValueId, ValueId)>
Array combined(Call& call) {
  std::vector operands{call.typed(0, "ir")};
  DataType type = operands[0].type;
  for (std::size_t i = 1; i < call.size(); ++i) {
    if (i > 1 && !call.has(i)) continue;
    if (!call[i].type.is(type.category)) call.require_alike(i, 0);
    type = common_type(type, operands.emplace_back(call[i]).type);
  }
  return call.each(operands, [&context = call.context, type](Operands x) {
    ValueId result = convert(context, x[0], type).re;
    for (const Scalar& next : x.subspan(1))
      result = kCombine(context, result, convert(context, next, type).re);
    return Scalar{type, result};
  });
}

ValueId lesser(Context& context, ValueId x, ValueId y) {
  return context.values.least(x, y);
}

ValueId greater(Context& context, ValueId x, ValueId y) {
  return context.values.most(x, y);
}

ValueId remainder_of(Context& context, ValueId x, ValueId y) {
  Values& v = context.values;
  return is_real(v.type_of(x)) ? v.apply(Op::kRemainder, x, y)
                               : divide_integers(context, Op::kRemainder, x, y);
}

ValueId modulus_of(Context& context, ValueId x, ValueId y) {
  Values& v = context.values;
  const ValueId zero = v.like(x, 0);
  const ValueId left = remainder_of(context, x, y);
  const ValueId wraps = v.select(v.less(y, zero), v.less(zero, left), v.less(left, zero));
  const ValueId result = v.select(wraps, v.add(left, y), left);
  if (is_real(v.type_of(x)))
    return v.select(v.equal(left, zero), v.apply(Op::kCopySign, zero, y), result);
  // Clamping changes nothing, but shows the range, so that a periodic subscript needs no check.
  return v.range(y).least > 0 && context.knows_sizes ? v.clamp(result, {0, v.range(y).most - 1})
                                                     : result;
}

ValueId with_sign_of(Context& context, ValueId x, ValueId y) {
  Values& v = context.values;
  if (is_real(v.type_of(x))) return v.apply(Op::kCopySign, x, y);
  return v.select(v.less(y, v.like(y, 0)), v.negate(v.absolute(x)), v.absolute(x));
}

ValueId excess_of(Context& context, ValueId x, ValueId y) {
  Values& v = context.values;
  return v.select(v.at_most(x, y), v.like(x, 0), v.subtract(x, y));
}

Array merged(Call& call) {
  Context& context = call.context;
  const Array mask = settled(call.typed(2, "l"));
  const Array denied = call.each(
      {mask}, [&context](Operands x) { return logical(context, context.values.deny(x[0].re)); });
  const Array yes = evaluate_where(call.scope, call.expression(0), mask);
  const Array no = evaluate_where(call.scope, call.expression(1), denied);
  if (yes.type != no.type)
    call.refuse_argument(1, "is ", no.type.name(), ", but tsource is ", yes.type.name(),
                         "; give both one type and kind");
  return call.each({yes, no, mask},
                   [&context](Operands x) { return choose(context, x[2].re, x[0], x[1]); });
}

using enum Category;
using enum Function;

constexpr std::array kNumeric = std::to_array<Intrinsic>({
    {" abs dabs iabs cabs cdabs zabs ", "a", magnitude},
    {" sqrt dsqrt csqrt cdsqrt zsqrt ", "x", root},
    {" min min0 amin1 dmin1 ", "a1, a2, ...", combined<lesser>},
    {" max max0 amax1 dmax1 ", "a1, a2, ...", combined<greater>},
    {" mod amod dmod ", "a, p", combined<remainder_of>},
    {" modulo ", "a, p", combined<modulus_of>},
    {" sign isign dsign ", "a, b", combined<with_sign_of>},
    {" dim idim ddim ", "x, y", combined<excess_of>},
    {" merge ", "tsource, fsource, mask", merged},
    {" real ", "a, kind?", to_real},
    {" float sngl ", "a",
     [](Call& call) { return converted(call, call.context.default_type(kReal), "ir"); }},
    {" dble dfloat dreal ", "a", [](Call& call) { return converted(call, {kReal, 8}, "irc"); }},
    {" int ifix idint ", "a, kind?",
     [](Call& call) { return converted(call, call.kind(1, kInteger), "irc"); }},
    {" logical ", "l, kind?",
     [](Call& call) { return converted(call, call.kind(1, kLogical), "l"); }},
    {" cmplx ", "x, y?, kind?",
     [](Call& call) { return to_complex(call, call.kind(2, kComplex)); }},
    {" dcmplx ", "x, y?", [](Call& call) { return to_complex(call, {kComplex, 8}); }},
    {" nint idnint ", "a, kind?", rounded<Op::kRound, kInteger>},
    {" floor ", "a, kind?", rounded<Op::kFloor, kInteger>},
    {" ceiling ", "a, kind?", rounded<Op::kCeiling, kInteger>},
    {" aint dint ", "a, kind?", rounded<Op::kTruncate, kReal>},
    {" anint dnint ", "a, kind?", rounded<Op::kRound, kReal>},
    {" aimag dimag imag ", "z",
     [](Call& call) {
       return call.each({call.typed(0, "c")},
                        [](Operands x) { return Scalar{x[0].type.as(kReal), x[0].im}; });
     }},
    {" conjg dconjg ", "z",
     [](Call& call) {
       return call.each({call.typed(0, "c")},
                        [&context = call.context](Operands x) { return conjugate(context, x[0]); });
     }},
    {" dprod ", "x, y",
     [](Call& call) {
       return call.each(
           {converted(call, {kReal, 8}, "r"), call.typed(1, "r")},
           [&context = call.context](Operands x) { return multiply(context, x[0], x[1]); });
     }},
    {" exp dexp cexp cdexp zexp ", "x", elementary<kExp>},
    {" log alog dlog clog cdlog zlog ", "x", elementary<kLog>},
    {" log10 alog10 dlog10 ", "x", elementary<kLog10, false>},
    {" sin dsin csin ", "x", elementary<kSin>},
    {" cos dcos ccos ", "x", elementary<kCos>},
    {" tan dtan ", "x", elementary<kTan>},
    {" asin dasin ", "x", elementary<kAsin>},
    {" acos dacos ", "x", elementary<kAcos>},
    {" atan datan ", "x, divisor?", arc_tangent},
    {" atan2 datan2 ", "y, x", of_two_reals<kAtan2>},
    {" hypot ", "x, y", of_two_reals<kHypot>},
    {" sinh dsinh ", "x", elementary<kSinh>},
    {" cosh dcosh ", "x", elementary<kCosh>},
    {" tanh dtanh ", "x", elementary<kTanh>},
    {" asinh ", "x", elementary<kAsinh>},
    {" acosh ", "x", elementary<kAcosh>},
    {" atanh ", "x", elementary<kAtanh>},
    {" erf derf ", "x", elementary<kErf, false>},
    {" erfc derfc ", "x", elementary<kErfc, false>},
    {" gamma dgamma ", "x", elementary<kGamma, false>},
    {" log_gamma ", "x", elementary<kLogGamma, false>},
    {" isnan ", "x", is_not_a_number},
});

}  // namespace

Array is_not_a_number(Call& call) {
  return call.each({call.typed(0, "r")}, [&context = call.context](Operands x) {
    return logical(context, context.values.deny(context.values.equal(x[0].re, x[0].re)));
  });
}

std::span<const Intrinsic> numeric_intrinsics() {
  return kNumeric;
}

}  // namespace ream::language
