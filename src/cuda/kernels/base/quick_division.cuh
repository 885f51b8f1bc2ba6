// Reciprocals and quotients of numbers between kTiny and kHuge. They are correctly rounded, so they
// give the bits of core/numerics.hpp, but without the branches of a division that takes any number.
#pragma once

#include "cuda/kernels/base/arithmetic.cuh"
#include "cuda/kernels/base/intrinsics.cuh"

namespace ream::kernel {

inline float quick_reciprocal(float x) {
  const float estimate = estimate_reciprocal(x);
  return fma(estimate, fma(-x, estimate, 1.0F), estimate);
}

// Newton's last step rounds correctly unless x is all ones and the estimate falls short, so the
// estimate's last bit is set.
inline double quick_reciprocal(double x) {
  const double estimate = __hiloint2double(__double2hiint(estimate_reciprocal(x)), 1);
  const double error = fma(-x, estimate, 1.0);
  const double near = fma(estimate, fma(error, error, error), estimate);
  return fma(near, fma(-x, near, 1.0), near);
}

template <class Real>
Complex<Real> quick_reciprocal(Complex<Real> x) {
  return reciprocal_by(x, [](Real real) { return quick_reciprocal(real); });
}

template <class T>
struct QuickDivisor {
  T value;
  T reciprocal;

  static QuickDivisor of(T y) { return {y, quick_reciprocal(y)}; }

  // One correction by the exact remainder is enough, given a correctly rounded reciprocal.
  T into(T x) const {
    const T near = x * reciprocal;
    return copysign(fma(fma(-value, near, x), reciprocal, near), near);
  }

  bool is_exact_for(T x) const { return is_ordinary(value) & ((x == 0) | is_ordinary(x)); }
};

template <class Real>
struct QuickDivisor<Complex<Real>> {
  Complex<Real> weight;
  QuickDivisor<Real> denominator;

  static QuickDivisor of(Complex<Real> y) {
    const auto smith = Divisor<Complex<Real>>::of(y);
    return {smith.weight, QuickDivisor<Real>::of(smith.denominator)};
  }

  Complex<Real> into(Complex<Real> x) const {
    const Complex<Real> product = multiply(x, weight);
    return {denominator.into(product.re), denominator.into(product.im)};
  }

  bool is_exact_for(Complex<Real> x) const {
    const Complex<Real> product = multiply(x, weight);
    return denominator.is_exact_for(product.re) & denominator.is_exact_for(product.im);
  }
};

// This is the usual division, with the interface of the quick one.
template <class T>
struct ExactDivisor : Divisor<T> {
  static ExactDivisor of(T y) { return {Divisor<T>::of(y)}; }
  bool is_exact_for(T /*x*/) const { return true; }
};

// This is the usual division out of line, for code that would otherwise hold many copies of it.
template <class T>
struct CarefulDivisor {
  T value;

  static CarefulDivisor of(T y) { return {y}; }
  T into(T x) const { return quotient(x, value); }
  bool is_exact_for(T /*x*/) const { return true; }

 private:
  static __noinline__ T quotient(T x, T y) { return divide(x, y); }
};

}  // namespace ream::kernel
