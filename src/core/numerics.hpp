// The scalar arithmetic of every small-matrix algorithm, whose roundings docs/numerics.md fixes.
// The host's compiler and NVRTC both compile this file, without contraction, so that the CPU and
// the GPU give the same bits.
#pragma once

#ifndef __CUDACC_RTC__
#include <cmath>
#include <complex>
#endif

namespace ream::numerics {

// Each device has its own complex type and its own way to a few operations with one right answer.
#ifdef __CUDACC_RTC__

template <class Real>
struct alignas(2 * sizeof(Real)) Complex {
  Real re, im;

  friend Real real(Complex x) { return x.re; }
  friend Real imag(Complex x) { return x.im; }
  friend bool operator==(Complex x, Complex y) { return x.re == y.re && x.im == y.im; }
  friend Complex operator+(Complex x, Complex y) { return {x.re + y.re, x.im + y.im}; }
  friend Complex operator-(Complex x) { return {-x.re, -x.im}; }
  friend Complex operator*(Complex x, Real y) { return {x.re * y, x.im * y}; }
};

// The compiler predicates x - y in this form, where it would select a plain difference.
template <class Real>
Real difference(Real x, Real y) {
  return fma(y, Real{-1}, x);
}
template <class Real>
Complex<Real> difference(Complex<Real> x, Complex<Real> y) {
  return {difference(x.re, y.re), difference(x.im, y.im)};
}

// CUDA's scalbn may round twice, so this takes exact steps and then one that rounds.
template <class Real>
Real times_two_to(Real x, int exponent) {
  if (x == 0 || !isfinite(x)) return x;
  constexpr int kLeast = sizeof(Real) == 4 ? -126 : -1022;
  const int own = ilogb(x);
  const int wanted = max(own + exponent, 2 * kLeast);
  const int normal = max(wanted, kLeast);
  return scalbn(scalbn(x, -own), normal) * scalbn(Real{1}, wanted - normal);
}

#else

using std::copysign, std::fabs, std::fma, std::ilogb, std::isfinite, std::isnan, std::log,
    std::sqrt;
using std::imag, std::real;

// Its product and quotient of two complex numbers round differently, and are not used here.
template <class Real>
using Complex = std::complex<Real>;

template <class T>
T difference(T x, T y) {
  return x - y;
}

template <class Real>
Real times_two_to(Real x, int exponent) {
  return std::scalbn(x, exponent);
}

#endif

template <class T>
struct Traits {
  using Real = T;
};
template <class Part>
struct Traits<Complex<Part>> {
  using Real = Part;
};
template <class T>
struct Traits<const T> : Traits<T> {};
template <class T>
using RealOf = Traits<T>::Real;
template <class T>
constexpr bool kIsComplex = sizeof(T) > sizeof(RealOf<T>);

// Between kTiny and kHuge a square neither overflows nor underflows, and kRescale or its
// reciprocal brings any other finite number there.
template <class Real>
struct Range {
  static constexpr bool kSingle = sizeof(Real) == 4;
  static constexpr Real kTiny = kSingle ? 0x1p-60 : 0x1p-500;
  static constexpr Real kHuge = 1 / kTiny;
  static constexpr Real kRescale = kSingle ? 0x1p90 : 0x1p600;
  static constexpr Real kMin = kSingle ? 0x1p-126 : 0x1p-1022;
  static constexpr Real kHalfMax = kSingle ? 0x1.fffffep126 : 0x1.fffffffffffffp1022;
  static constexpr Real kEpsilon = kSingle ? 0x1p-23 : 0x1p-52;
};

constexpr double kLogOf2 = 0x1.62e42fefa39efp-1;  // NOLINT(modernize-use-std-numbers): not in NVRTC

template <class T>
T conjugate(T x) {
  if constexpr (kIsComplex<T>) {
    return {real(x), -imag(x)};
  } else {
    return x;
  }
}

// The size by which LAPACK chooses pivots.
template <class T>
RealOf<T> magnitude(T x) {
  if constexpr (kIsComplex<T>) {
    return fabs(real(x)) + fabs(imag(x));
  } else {
    return fabs(x);
  }
}

template <class T>
bool is_ordinary(T x) {
  return magnitude(x) >= Range<RealOf<T>>::kTiny && magnitude(x) <= Range<RealOf<T>>::kHuge;
}

template <class T>
T multiply(T a, T b) {
  if constexpr (kIsComplex<T>) {
    return {fma(-imag(a), imag(b), real(a) * real(b)), fma(imag(a), real(b), real(a) * imag(b))};
  } else {
    return a * b;
  }
}

// Returns a b + c.
template <class T>
T multiply_add(T a, T b, T c) {
  if constexpr (kIsComplex<T>) {
    return {fma(-imag(a), imag(b), fma(real(a), real(b), real(c))),
            fma(imag(a), real(b), fma(real(a), imag(b), imag(c)))};
  } else {
    return fma(a, b, c);
  }
}

// Returns c - a b, for the column that yields an elimination's next pivot. Rounding the product
// first lets it cancel c exactly, where a fused one would keep the multiplier's rounding error.
template <class T>
T subtract_rounded(T c, T a, T b) {
  return difference(c, multiply(a, b));
}

// Multiplies by alpha or beta. A real one acts on each part alone, so 1 * Inf makes no NaN.
template <class T>
T scale(T scalar, T x) {
  if constexpr (kIsComplex<T>) {
    if (imag(scalar) == 0) return x * real(scalar);
  }
  return multiply(scalar, x);
}

template <class T>
T scale_add(T scalar, T x, T y) {
  if constexpr (kIsComplex<T>) {
    if (imag(scalar) == 0) {
      return {fma(real(scalar), real(x), real(y)), fma(real(scalar), imag(x), imag(y))};
    }
  }
  return multiply_add(scalar, x, y);
}

// Returns 1 / x, given a function that inverts a real number. An x without an imaginary part gets
// the bits of a real one.
template <class T, class Invert>
T reciprocal_by(T x, const Invert& invert) {
  if constexpr (kIsComplex<T>) {
    const bool is_real = imag(x) == 0;
    return T{is_real ? 1 : real(x), -imag(x)} *
           invert(is_real ? real(x) : fma(imag(x), imag(x), real(x) * real(x)));
  } else {
    return invert(x);
  }
}

// Turns the entries under a pivot into multipliers, by one reciprocal as LAPACK does. Powers of two
// keep that reciprocal in range, and a zero pivot acts as 1. The pivot times its reciprocal may
// miss 1, so an entry that equals the pivot or its negative gets exactly 1 or -1, and equal rows
// cancel.
template <class T>
class PivotReciprocal {
  using Real = RealOf<T>;

 public:
  explicit PivotReciprocal(T pivot) {
    constexpr Real kRescale = Range<Real>::kRescale;
    const Real size = magnitude(pivot);
    lift_ = size != 0 && size < Range<Real>::kTiny ? kRescale : 1;
    const Real drop = kIsComplex<T> && size > Range<Real>::kHuge ? 1 / kRescale : 1;
    if (size == 0) pivot = T{1};
    pivot_ = pivot;
    value_ = reciprocal_by(pivot * (lift_ * drop), [](Real x) { return 1 / x; }) * drop;
  }

  T times(T entry) const {
    if (entry == pivot_) return T{1};
    return entry == -pivot_ ? T{-1} : times_untied(entry);
  }

  // These two have no branch, so that loops over them vectorise.
  int ties(T entry) const { return int{entry == pivot_} + int{entry == -pivot_}; }
  T times_untied(T entry) const { return multiply(entry * lift_, value_); }

 private:
  T pivot_;
  T value_;
  Real lift_;
};

// A number that is prepared once, to divide several others.
template <class T>
struct Divisor {
  T value;

  static Divisor of(T y) { return {y}; }
  T into(T x) const { return x / value; }
};

// A complex quotient is Smith's, as x * weight / denominator, which is exact where a real division
// would be. Scaling keeps the denominator normal and finite.
template <class Real>
struct Divisor<Complex<Real>> {
  Complex<Real> weight;
  Real denominator;

  static Divisor of(Complex<Real> y) {
    const bool flat = fabs(real(y)) >= fabs(imag(y));
    const Real large = flat ? real(y) : imag(y);
    const Real small = flat ? imag(y) : real(y);
    Real scaling = 1;
    if (fabs(large) < Range<Real>::kMin) scaling = 1 / Range<Real>::kEpsilon;
    if (fabs(large) > Range<Real>::kHalfMax) scaling = 0.5;
    const Real ratio = small / large;
    return {(flat ? Complex<Real>{1, -ratio} : Complex<Real>{ratio, -1}) * scaling,
            fma(small * scaling, ratio, large * scaling)};
  }

  Complex<Real> into(Complex<Real> x) const {
    const Complex<Real> product = multiply(x, weight);
    return {real(product) / denominator, imag(product) / denominator};
  }
};

template <class T>
T divide(T x, T y) {
  return Divisor<T>::of(y).into(x);
}

// A determinant is kept as a number near 1 times a power of two, so that it overflows or underflows
// only if its final value does.
template <class T>
class PivotProduct {
  using Real = RealOf<T>;

 public:
  // While each pivot and product is within this factor of 1, the value is their plain product.
  static constexpr Real kModerate = 0x1p30;

  void take(T pivot, bool swapped) {
    value_ = moderated(multiply(value_, moderated(swapped ? -pivot : pivot)));
  }

  void take(const PivotProduct& other) {
    exponent_ += other.exponent_;
    take(other.value_, false);
  }

  T value() const { return is_zero() ? T{} : scaled(value_, exponent_); }

  // Returns the value divided by its modulus, or 0 if it is 0.
  T sign() const {
    const Real size = modulus();
    if constexpr (kIsComplex<T>) {
      return is_zero() ? T{} : T{real(value_) / size, imag(value_) / size};
    } else {
      return is_zero() ? 0 : isnan(size) ? size : copysign(Real{1}, value_);
    }
  }

  Real log_of_modulus() const {
    return static_cast<Real>(log(static_cast<double>(modulus())) + exponent_ * kLogOf2);
  }

 private:
  bool is_zero() const { return magnitude(value_) == 0; }

  Real modulus() const {
    if constexpr (kIsComplex<T>) {
      return sqrt(fma(imag(value_), imag(value_), real(value_) * real(value_)));
    } else {
      return fabs(value_);
    }
  }

  static T scaled(T x, int exponent) {
    if (exponent == 0) return x;
    if constexpr (kIsComplex<T>) {
      return {times_two_to(real(x), exponent), times_two_to(imag(x), exponent)};
    } else {
      return times_two_to(x, exponent);
    }
  }

  // Moves a power of two from x to the exponent, if x is far from 1.
  T moderated(T x) {
    Real size = magnitude(x);
    if constexpr (kIsComplex<T>) {
      size = fabs(real(x)) < fabs(imag(x)) ? fabs(imag(x)) : fabs(real(x));
    }
    if ((size >= 1 / kModerate && size <= kModerate) || size == 0 || !isfinite(size)) return x;
    const int exponent = ilogb(size);
    exponent_ += exponent;
    return scaled(x, -exponent);
  }

  T value_{1};
  int exponent_ = 0;
};

}  // namespace ream::numerics
