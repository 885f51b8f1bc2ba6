// What each operation of a formula does to one element. docs/formulas.md fixes the roundings, and
// simd/steps/elementwise-inl.hpp must match those of the arithmetic bit for bit.
#pragma once

#include <algorithm>

#include "cpu/vectors/steps.hpp"

namespace ream::cpu::plain {

// clang-format off
auto operate(Is<Op::kConvert> /*op*/, auto a) { return a; }
auto operate(Is<Op::kNegate> /*op*/, auto a) { return -a; }
auto operate(Is<Op::kSqrt> /*op*/, auto a) { return std::sqrt(a); }
auto operate(Is<Op::kExp> /*op*/, auto a) { return std::exp(a); }
auto operate(Is<Op::kLog> /*op*/, auto a) { return std::log(a); }
auto operate(Is<Op::kSin> /*op*/, auto a) { return std::sin(a); }
auto operate(Is<Op::kCos> /*op*/, auto a) { return std::cos(a); }
auto operate(Is<Op::kTanh> /*op*/, auto a) { return std::tanh(a); }
auto operate(Is<Op::kFloor> /*op*/, auto a) { return std::floor(a); }
auto operate(Is<Op::kCeiling> /*op*/, auto a) { return std::ceil(a); }
auto operate(Is<Op::kTruncate> /*op*/, auto a) { return std::trunc(a); }
auto operate(Is<Op::kRound> /*op*/, auto a) { return std::round(a); }
auto operate(Is<Op::kAbs> /*op*/, auto a) { return std::abs(a); }
auto operate(Is<Op::kConjugate> /*op*/, auto a) { return conjugate(a); }
auto operate(Is<Op::kReal> /*op*/, auto a) { return a.real(); }
auto operate(Is<Op::kImaginary> /*op*/, auto a) { return a.imag(); }
auto operate(Is<Op::kComplex> /*op*/, auto a, auto b) { return std::complex(a, b); }
auto operate(Is<Op::kAdd> /*op*/, auto a, auto b) { return a + b; }
auto operate(Is<Op::kSubtract> /*op*/, auto a, auto b) { return a - b; }
auto operate(Is<Op::kMultiply> /*op*/, std::floating_point auto a, auto b) { return a * b; }
auto operate(Is<Op::kDivide> /*op*/, auto a, std::floating_point auto b) { return a / b; }
auto operate(Is<Op::kMin> /*op*/, auto a, auto b) { return b < a || std::isnan(b) ? b : a; }
auto operate(Is<Op::kMax> /*op*/, auto a, auto b) { return b > a || std::isnan(b) ? b : a; }
auto operate(Is<Op::kCopySign> /*op*/, auto a, auto b) { return std::copysign(a, b); }
auto operate(Is<Op::kRemainder> /*op*/, auto a, auto b) { return std::fmod(a, b); }
bool operate(Is<Op::kLess> /*op*/, auto a, auto b) { return a < b; }
bool operate(Is<Op::kLessEqual> /*op*/, auto a, auto b) { return a <= b; }
bool operate(Is<Op::kEqual> /*op*/, auto a, auto b) { return a == b; }
auto operate(Is<Op::kScale> /*op*/, auto alpha, auto x) { return scale(alpha, x); }
auto operate(Is<Op::kMerge> /*op*/, auto yes, auto no, auto truth) { return truth != 0 ? yes : no; }
// clang-format on

template <class T>
T operate(Is<Op::kScaleAdd> /*op*/, T alpha, T x, T y) {
  return alpha == T{} ? y : scale_add(alpha, x, y);
}

// A power of one half is a root, except that it makes +0 of -0 and +Inf of -Inf.
template <std::floating_point Real>
Real operate(Is<Op::kPower> /*op*/, Real a, Real b) {
  if (b != Real{0.5}) return std::pow(a, b);
  return std::isinf(a) ? std::abs(a) : std::abs(std::sqrt(a));
}

template <class Real>
std::complex<Real> operate(Is<Op::kMultiply> /*op*/, std::complex<Real> a, std::complex<Real> b) {
  return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

// Smith's quotient as gfortran has it, after a power of two has brought the parts into range.
template <class Real>
std::complex<Real> operate(Is<Op::kDivide> /*op*/, std::complex<Real> a, std::complex<Real> b) {
  const Real largest =
      std::max({std::abs(a.real()), std::abs(a.imag()), std::abs(b.real()), std::abs(b.imag())});
  Real factor = 1;
  if (largest > std::numeric_limits<Real>::max() / 2) factor = Real{0.5};
  if (largest < Range<Real>::kTiny) factor = Range<Real>::kRescale;
  a *= factor;
  b *= factor;
  if (std::abs(b.real()) < std::abs(b.imag())) {
    const Real ratio = b.real() / b.imag();
    return std::complex(a.real() * ratio + a.imag(), a.imag() * ratio - a.real()) /
           (b.real() * ratio + b.imag());
  }
  const Real ratio = b.imag() / b.real();
  return std::complex(a.imag() * ratio + a.real(), a.imag() - a.real() * ratio) /
         (b.imag() * ratio + b.real());
}

// The logarithm's error grows with the power, so singles are raised in double precision.
template <class Real>
std::complex<Real> operate(Is<Op::kPower> /*op*/, std::complex<Real> a, std::complex<Real> b) {
  if (a == Real{0}) {
    if (b == Real{0}) return 1;
    if (b.real() > 0) return 0;
    using Limits = std::numeric_limits<Real>;
    return {b.real() < 0 ? Limits::infinity() : Limits::quiet_NaN(),
            b.imag() == 0 ? 0 : Limits::quiet_NaN()};
  }
  return static_cast<std::complex<Real>>(std::pow(Scalar(a), Scalar(b)));
}

}  // namespace ream::cpu::plain
