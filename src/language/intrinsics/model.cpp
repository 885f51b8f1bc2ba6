// The inquiries about kinds, and the functions that take a real apart into Fortran's model of it.
#include <cfloat>
#include <cmath>

#include "language/intrinsics/intrinsics.hpp"

namespace ream::language {
namespace {

struct Model {
  int digits, least_exponent, most_exponent, precision, range;
};

constexpr Model kSingle{FLT_MANT_DIG, FLT_MIN_EXP, FLT_MAX_EXP, FLT_DIG, -FLT_MIN_10_EXP};
constexpr Model kDouble{DBL_MANT_DIG, DBL_MIN_EXP, DBL_MAX_EXP, DBL_DIG, -DBL_MIN_10_EXP};
constexpr Model kNarrowInteger{31, 0, 0, 0, 9};
constexpr Model kWideInteger{63, 0, 0, 0, 18};

Model model_of(DataType type) {
  if (type.is_floating()) return type.bytes == 4 ? kSingle : kDouble;
  return type.bytes == 4 ? kNarrowInteger : kWideInteger;
}

Array answer(Call& call, std::int64_t value, std::optional<DataType> type = {}) {
  return as_array(integer(call.context, call.v.integer(value), type));
}

template <int Model::* kField, bool kTakesIntegers = false>
Array about_model(Call& call) {
  return answer(call, model_of(call.typed(0, kTakesIntegers ? "irc" : "rc").type).*kField);
}

Array largest(Call& call) {
  const DataType type = call.typed(0, "ir").type;
  if (type.is_floating())
    return as_array(number(call.context, type.bytes == 4 ? FLT_MAX : DBL_MAX, type));
  return as_array({type, call.v.integer(Range::of(type.part()).most, type.part())});
}

template <bool kIsTiny>
Array small_number(Call& call) {
  const DataType type = call.typed(0, "r").type;
  const Model model = model_of(type);
  return as_array(number(
      call.context, std::ldexp(1, kIsTiny ? model.least_exponent - 1 : 1 - model.digits), type));
}

// Compilers differ in the kinds that they have past these, so those get 16, which is refused if
// used.
Array real_kind(Call& call) {
  const std::int64_t precision = call.has(0) ? call.constant(0) : 0;
  const std::int64_t range = call.has(1) ? call.constant(1) : 0;
  const auto suffices = [&](const Model& model) {
    return precision <= model.precision && range <= model.range;
  };
  return answer(call, suffices(kSingle) ? 4 : suffices(kDouble) ? 8 : 16);
}

Array integer_kind(Call& call) {
  const std::int64_t range = call.constant(0);
  return answer(call, range <= 2                      ? 1
                      : range <= 4                    ? 2
                      : range <= kNarrowInteger.range ? 4
                      : range <= kWideInteger.range   ? 8
                                                      : 16);
}

// This works on the bits of one type of real. Exponents are kInt32.
class Parts {
 public:
  Parts(Values& values, DataType type) : v_(values), model_(model_of(type)), type_(type.part()) {}

  ValueId exponent(ValueId x) const {
    const ValueId is_subnormal = v_.less(v_.absolute(x), two_to(model_.least_exponent - 1));
    const ValueId bits =
        v_.cast(v_.absolute(v_.select(is_subnormal, v_.multiply(x, two_to(model_.digits)), x)));
    const ValueId field =
        v_.convert(v_.apply(Op::kShiftRight, bits, v_.like(bits, model_.digits - 1)), Type::kInt32);
    const ValueId found =
        v_.subtract(v_.plus(field, model_.least_exponent - 1),
                    v_.select(is_subnormal, v_.integer(model_.digits), v_.integer(0)));
    return v_.select(v_.equal(x, v_.like(x, 0)), v_.integer(0),
                     v_.select(is_finite(x), found, v_.integer(INT32_MAX)));
  }

  // Takes three steps that are in range. Going down, only the last can round, unless all is lost.
  ValueId scaled(ValueId x, ValueId given) const {
    const int up = model_.most_exponent - 1;
    const int down = model_.least_exponent - 1 + model_.digits;
    ValueId left = v_.convert(v_.clamp(given, {3 * down, 3 * up}), Type::kInt32);
    for (int i = 0; i < 2; ++i) {
      const ValueId step = v_.select(v_.less(v_.integer(up), left), v_.integer(up),
                                     v_.select(v_.less(left, v_.integer(model_.least_exponent - 1)),
                                               v_.integer(down), v_.integer(0)));
      x = v_.multiply(x, varying_two_to(step));
      left = v_.subtract(left, step);
    }
    return v_.multiply(x, varying_two_to(left));
  }

  ValueId fraction(ValueId x) const { return or_nan(x, scaled(x, v_.negate(exponent(x)))); }
  ValueId reciprocal_spacing(ValueId x) const {
    return v_.multiply(v_.absolute(fraction(x)), two_to(model_.digits));
  }

  ValueId spacing(ValueId x) const {
    const ValueId least = v_.integer(model_.least_exponent - 1);
    const ValueId power = v_.select(v_.equal(x, v_.like(x, 0)), least,
                                    v_.most(v_.plus(exponent(x), -model_.digits), least));
    return or_nan(x, varying_two_to(power));
  }

  ValueId next(ValueId x, ValueId goes_up) const {
    const ValueId zero = v_.like(x, 0);
    const ValueId from = v_.select(v_.equal(x, zero), v_.select(goes_up, zero, v_.negate(zero)), x);
    const ValueId bits = v_.cast(from);
    const ValueId grows = v_.apply(Op::kXor, goes_up, v_.less(bits, v_.like(bits, 0)));
    const ValueId stays = v_.either(v_.deny(v_.equal(x, x)), v_.both(grows, v_.deny(is_finite(x))));
    return v_.select(stays, x,
                     v_.cast(v_.add(bits, v_.select(grows, v_.like(bits, 1), v_.like(bits, -1)))));
  }

  ValueId is_finite(ValueId x) const { return v_.less(v_.absolute(x), v_.like(x, HUGE_VAL)); }

 private:
  ValueId two_to(int power) const { return v_.number(std::ldexp(1, power), type_); }
  ValueId or_nan(ValueId x, ValueId result) const {
    return v_.select(is_finite(x), result, v_.like(x, NAN));
  }

  ValueId varying_two_to(ValueId power) const {
    const ValueId field = v_.convert(v_.plus(power, model_.most_exponent - 1),
                                     type_ == Type::kFloat32 ? Type::kInt32 : Type::kInt64);
    return v_.cast(v_.apply(Op::kShiftLeft, field, v_.like(field, model_.digits - 1)));
  }

  Values& v_;
  Model model_;
  Type type_;
};

template <ValueId (Parts::*kFunction)(ValueId) const>
Array of_parts(Call& call) {
  return call.each({call.typed(0, "r")}, [&context = call.context](Operands x) {
    const ValueId result = (Parts(context.values, x[0].type).*kFunction)(x[0].re);
    if (context.values.type_of(result) == Type::kBool) return logical(context, result);
    return is_real(context.values.type_of(result)) ? Scalar{x[0].type, result}
                                                   : integer(context, result);
  });
}

template <bool kTakesFraction>
Array scale(Call& call) {
  return call.each({call.typed(0, "r"), call.typed(1, "i")}, [&v = call.v](Operands x) {
    const Parts parts(v, x[0].type);
    return Scalar{x[0].type,
                  parts.scaled(kTakesFraction ? parts.fraction(x[0].re) : x[0].re, x[1].re)};
  });
}

Array nearest(Call& call) {
  return call.each({call.typed(0, "r"), call.typed(1, "r")}, [&v = call.v](Operands x) {
    return Scalar{x[0].type,
                  Parts(v, x[0].type).next(x[0].re, v.less(v.like(x[1].re, 0), x[1].re))};
  });
}

Array storage_size(Call& call) {
  const DataType type = call.typed(0, "ircl").type;
  return answer(call, (type.is(Category::kComplex) ? 16 : 8) * type.bytes,
                call.kind(1, Category::kInteger));
}

constexpr std::array kModelFunctions = std::to_array<Intrinsic>({
    {" kind ", "x", [](Call& call) { return answer(call, call[0].type.bytes); }},
    {" selected_real_kind ", "p?, r?, radix?", real_kind},
    {" selected_int_kind ", "r", integer_kind},
    {" huge ", "x", largest},
    {" tiny ", "x", small_number<true>},
    {" epsilon ", "x", small_number<false>},
    {" digits ", "x", about_model<&Model::digits, true>},
    {" range ", "x", about_model<&Model::range, true>},
    {" precision ", "x", about_model<&Model::precision>},
    {" minexponent ", "x", about_model<&Model::least_exponent>},
    {" maxexponent ", "x", about_model<&Model::most_exponent>},
    {" radix ", "x", [](Call& call) { return answer(call, FLT_RADIX); }},
    {" bit_size ", "i",
     [](Call& call) { return answer(call, 8 * call.typed(0, "i").type.bytes, call[0].type); }},
    {" storage_size ", "a, kind?", storage_size},
    {" exponent ", "x", of_parts<&Parts::exponent>},
    {" fraction ", "x", of_parts<&Parts::fraction>},
    {" spacing ", "x", of_parts<&Parts::spacing>},
    {" rrspacing ", "x", of_parts<&Parts::reciprocal_spacing>},
    {" scale ", "x, i", scale<false>},
    {" set_exponent ", "x, i", scale<true>},
    {" nearest ", "x, s", nearest},
});

}  // namespace

Array is_a_finite_number(Call& call) {
  return of_parts<&Parts::is_finite>(call);
}

std::span<const Intrinsic> model_intrinsics() {
  return kModelFunctions;
}

}  // namespace ream::language
