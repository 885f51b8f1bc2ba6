// What the nodes of a formula compute, each named after its formula::Op. docs/formulas.md fixes the
// roundings of the arithmetic, which the CPU matches bit for bit.
#pragma once

#include "cuda/kernels/base/complex_functions.cuh"

namespace ream::kernel::op {

// A long formula calls its costly operations, which would take minutes to compile inline.
template <class Operation, class... Arguments>
__noinline__ auto outlined(Operation operation, Arguments... arguments) {
  return operation(arguments...);
}

template <class To, class From>
To convert(From x) {
  if constexpr (kIsComplex<From>) {
    return from_parts<To>(x.re, x.im);
  } else {
    return from_parts<To>(x);
  }
}

template <class Real>
Complex<Real> complex(Real re, Real im) {
  return {re, im};
}

constexpr auto negate = [](auto x) { return -x; };
constexpr auto conjugate = [](auto z) { return conjugate_if<true>(z); };
constexpr auto real = [](auto z) { return z.re; };
constexpr auto imaginary = [](auto z) { return z.im; };

constexpr auto add = [](auto x, auto y) { return x + y; };
constexpr auto subtract = [](auto x, auto y) { return x + -y; };

constexpr auto multiply = []<class X, class Y>(X x, Y y) {
  if constexpr (kIsComplex<X>) {
    return X{x.re * y.re - x.im * y.im, x.re * y.im + x.im * y.re};
  } else {
    return y * x;
  }
};

// This is Smith's quotient. Powers of two keep its steps in range, and change no other bits.
template <class Real>
Complex<Real> complex_quotient(Complex<Real> x, Complex<Real> y) {
  const Real largest = fmax(fmax(fabs(x.re), fabs(x.im)), fmax(fabs(y.re), fabs(y.im)));
  const Real scaling = largest > Range<Real>::kHalfMax ? Real{0.5}
                       : largest < Range<Real>::kTiny  ? Range<Real>::kRescale
                                                       : Real{1};
  x = x * scaling;
  y = y * scaling;
  const bool steep = fabs(y.re) < fabs(y.im);
  const Real small = steep ? y.re : y.im;
  const Real large = steep ? y.im : y.re;
  const Real ratio = small / large;
  const Real denominator = small * ratio + large;
  return {(steep ? x.re * ratio + x.im : x.im * ratio + x.re) / denominator,
          (steep ? x.im * ratio - x.re : x.im - x.re * ratio) / denominator};
}

constexpr auto divide = []<class X, class Y>(X x, Y y) {
  if constexpr (kIsComplex<Y>) {
    return complex_quotient(x, y);
  } else if constexpr (kIsComplex<X>) {
    return X{x.re / y, x.im / y};
  } else {
    return x / y;
  }
};

constexpr auto floor = [](auto x) { return ::floor(x); };
constexpr auto ceiling = [](auto x) { return ::ceil(x); };
constexpr auto truncate = [](auto x) { return ::trunc(x); };
constexpr auto round = [](auto x) { return ::round(x); };
constexpr auto copy_sign = [](auto x, auto y) { return ::copysign(x, y); };
constexpr auto remainder = [](auto x, auto y) { return ::fmod(x, y); };

constexpr auto minimum = [](auto x, auto y) { return y < x || y != y ? y : x; };
constexpr auto maximum = [](auto x, auto y) { return y > x || y != y ? y : x; };
constexpr auto less = []<class Real>(Real x, Real y) { return static_cast<Real>(x < y); };
constexpr auto less_equal = []<class Real>(Real x, Real y) { return static_cast<Real>(x <= y); };
constexpr auto equal = []<class T>(T x, T y) { return static_cast<RealOf<T>>(x == y); };
constexpr auto merge = [](auto x, auto y, auto mask) { return mask != 0 ? x : y; };

constexpr auto scale = [](auto alpha, auto x) { return kernel::scale(alpha, x); };
constexpr auto scale_add = []<class T>(T alpha, T x, T y) {
  return alpha == T{} ? y : kernel::scale_add(alpha, x, y);
};

constexpr auto abs = []<class T>(T x) {
  if constexpr (kIsComplex<T>) {
    return modulus(x);
  } else {
    return fabs(x);
  }
};

constexpr auto sqrt = []<class T>(T x) {
  if constexpr (kIsComplex<T>) {
    return complex_sqrt(x);
  } else {
    return ::sqrt(x);
  }
};

// The other complex functions work in double precision.
template <auto OfComplex, class OfReal, class T, class... More>
T either(OfReal of_real, T x, More... more) {
  if constexpr (kIsComplex<T>) {
    return convert<T>(OfComplex(convert<Complex<double>>(x), convert<Complex<double>>(more)...));
  } else {
    return of_real(x, more...);
  }
}

constexpr auto exp = [](auto z) { return either<complex_exp>([](auto x) { return ::exp(x); }, z); };
constexpr auto log = [](auto z) { return either<complex_log>([](auto x) { return ::log(x); }, z); };
constexpr auto sin = [](auto z) { return either<complex_sin>([](auto x) { return ::sin(x); }, z); };
constexpr auto cos = [](auto z) { return either<complex_cos>([](auto x) { return ::cos(x); }, z); };
constexpr auto tanh = [](auto z) {
  return either<complex_tanh>([](auto x) { return ::tanh(x); }, z);
};
constexpr auto power = [](auto z, auto w) {
  return either<complex_power>([](auto x, auto y) { return ::pow(x, y); }, z, w);
};

}  // namespace ream::kernel::op
