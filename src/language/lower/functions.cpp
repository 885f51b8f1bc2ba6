// Elementary functions of a complex number, from those of reals. The inverse functions take Kahan's
// products of roots, which put the sign of a zero on the right side of each branch cut.
#include "language/lower/arithmetic.hpp"

namespace ream::language {
namespace {

class ComplexFunctions {
 public:
  ComplexFunctions(Context& context, DataType type)
      : context_(context), v_(context.values), type_(type) {}

  Scalar root(Scalar z) {
    const bool is_single = type_.bytes == 4;
    const ValueId size = v_.most(v_.absolute(z.re), v_.absolute(z.im));
    const ValueId is_tiny = v_.less(size, real(is_single ? 0x1p-100 : 0x1p-900));
    // The square of this keeps the modulus in range.
    const ValueId scale =
        v_.select(is_tiny, real(0x1p30), v_.select(v_.less(real(1), size), real(0.5), real(1)));
    const ValueId x = times(v_.absolute(z.re), times(scale, scale));
    const ValueId modulus = call(Function::kHypot, x, times(z.im, times(scale, scale)));
    const ValueId large =
        v_.divide(v_.apply(Op::kSqrt, times(v_.add(x, modulus), real(0.5))), scale);
    const ValueId small = v_.select(v_.equal(size, real(0)), real(0),
                                    v_.divide(v_.absolute(z.im), v_.add(large, large)));
    const ValueId is_left = v_.less(z.re, real(0));
    return {type_, v_.select(is_left, small, large),
            with_sign(v_.select(is_left, large, small), z.im)};
  }

  Scalar apply(Function function, Scalar z) {
    using enum Function;
    switch (function) {
      case kExp:
        return exponential(z);
      case kLog:
        return logarithm(z);
      case kSinh:
        return {type_, times(call(kSinh, z.re), call(kCos, z.im)),
                times(call(kCosh, z.re), call(kSin, z.im))};
      case kCosh:
        return {type_, times(call(kCosh, z.re), call(kCos, z.im)),
                times(call(kSinh, z.re), call(kSin, z.im))};
      case kTanh:
        return hyperbolic_tangent(z);
      case kCos:
        return apply(kCosh, times_i(z));
      case kSin:
        return over_i(apply(kSinh, times_i(z)));
      case kTan:
        return over_i(apply(kTanh, times_i(z)));
      case kAtan:
        return over_i(apply(kAtanh, times_i(z)));
      case kAsinh:
        return times_i(apply(kAsin, over_i(z)));
      case kAtanh:
        return inverse_hyperbolic_tangent(z);
      case kAsin:
      case kAcos:
      case kAcosh:
        return by_roots(function, z);
      default:
        fail(REAM_ERROR_INTERNAL, "this function takes no complex number");
    }
  }

 private:
  ValueId real(double value) { return v_.number(value, type_.part()); }
  ValueId times(ValueId x, ValueId y) { return v_.multiply(x, y); }
  ValueId with_sign(ValueId x, ValueId sign) { return v_.apply(Op::kCopySign, x, sign); }
  ValueId call(Function function, ValueId x, ValueId y = kNone) { return v_.call(function, x, y); }
  Scalar times_i(Scalar z) { return {type_, v_.negate(z.im), z.re}; }
  Scalar over_i(Scalar z) { return {type_, z.im, v_.negate(z.re)}; }

  Scalar exponential(Scalar z) {
    const ValueId size = call(Function::kExp, z.re);
    return {type_, times(size, call(Function::kCos, z.im)),
            v_.select(v_.equal(z.im, real(0)), z.im, times(size, call(Function::kSin, z.im)))};
  }

  // Near the unit circle, the logarithm of a rounded modulus would have few correct digits.
  Scalar logarithm(Scalar z) {
    const ValueId large = v_.most(v_.absolute(z.re), v_.absolute(z.im));
    const ValueId small = v_.least(v_.absolute(z.re), v_.absolute(z.im));
    const ValueId excess =
        v_.add(times(v_.subtract(large, real(1)), v_.add(large, real(1))), times(small, small));
    const ValueId near = times(call(Function::kLog1p, excess), real(0.5));
    const ValueId far = call(Function::kLog, call(Function::kHypot, z.re, z.im));
    return {type_, v_.select(v_.less(v_.absolute(excess), real(0.5)), near, far),
            call(Function::kAtan2, z.im, z.re)};
  }

  // Past 20 the real part is 1 or -1 to a rounding, and the sine is kept from overflowing.
  Scalar hyperbolic_tangent(Scalar z) {
    const ValueId tangent = call(Function::kTan, z.im);
    const ValueId secant2 = v_.add(times(tangent, tangent), real(1));
    const ValueId sine = call(Function::kSinh, z.re);
    const ValueId denominator = v_.add(times(secant2, times(sine, sine)), real(1));
    const ValueId re =
        v_.divide(times(times(secant2, call(Function::kCosh, z.re)), sine), denominator);
    return {type_, v_.select(v_.less(real(20), v_.absolute(z.re)), with_sign(real(1), z.re), re),
            v_.divide(tangent, denominator)};
  }

  Scalar inverse_hyperbolic_tangent(Scalar z) {
    const ValueId x = v_.absolute(z.re);
    const ValueId gap = v_.subtract(real(1), x);
    const ValueId y2 = times(z.im, z.im);
    const ValueId re =
        call(Function::kLog1p, v_.divide(times(x, real(4)), v_.add(times(gap, gap), y2)));
    const ValueId im =
        call(Function::kAtan2, v_.add(z.im, z.im), v_.subtract(times(gap, v_.add(x, real(1))), y2));
    return {type_, with_sign(times(re, real(0.25)), z.re), times(im, real(0.5))};
  }

  Scalar by_roots(Function function, Scalar z) {
    using enum Function;
    const Scalar less_one{type_, v_.subtract(z.re, real(1)), z.im};
    const Scalar left = root(function == kAcosh ? less_one : negate(context_, less_one));
    const Scalar right = root({type_, v_.add(z.re, real(1)), z.im});
    const Scalar cross = multiply(context_, conjugate(context_, left), right);
    if (function == kAcosh)
      return {type_, call(kAsinh, cross.re), times(call(kAtan2, left.im, right.re), real(2))};
    if (function == kAsin)
      return {type_, call(kAtan2, z.re, multiply(context_, left, right).re),
              call(kAsinh, cross.im)};
    return {type_, times(call(kAtan2, left.re, right.re), real(2)),
            v_.negate(call(kAsinh, cross.im))};
  }

  Context& context_;
  Values& v_;
  DataType type_;
};

}  // namespace

Scalar apply_function(Context& context, Function function, Scalar x) {
  if (x.type.is(Category::kComplex)) return ComplexFunctions(context, x.type).apply(function, x);
  return {x.type, context.values.call(function, x.re)};
}

Scalar square_root(Context& context, Scalar x) {
  if (x.type.is(Category::kComplex)) return ComplexFunctions(context, x.type).root(x);
  return {x.type, context.values.apply(Op::kSqrt, x.re)};
}

}  // namespace ream::language
