#pragma once

#include <numbers>

#include "core/problems.hpp"
#include "cpu/arithmetic.hpp"

namespace ream::cpu {

// A product of pivots, kept as a number near 1 times a power of two. docs/numerics.md fixes its
// roundings, and cuda/kernels/determinant.cuh must match them bit for bit.
template <class T>
class Determinant {
  using Real = RealOf<T>;

 public:
  void take(T pivot, bool swapped) {
    value_ = moderated(multiply(value_, moderated(swapped ? -pivot : pivot)));
  }

  void store(const DeterminantProblem& problem, std::int64_t member) const {
    T& result = *reinterpret_cast<T*>(problem.value.member(problem.batch, member));
    const bool is_zero = magnitude(value_) == 0;
    if (problem.logabs.data == nullptr) {
      result = is_zero ? T{} : times_two_to(value_, exponent_);
      return;
    }
    Real size = magnitude(value_);
    if constexpr (std::floating_point<T>) {
      result = is_zero ? 0 : std::isnan(size) ? size : std::copysign(Real{1}, value_);
    } else {
      size = std::sqrt(std::fma(value_.imag(), value_.imag(), value_.real() * value_.real()));
      result = is_zero ? T{} : value_ / size;
    }
    *reinterpret_cast<Real*>(problem.logabs.member(problem.batch, member)) =
        static_cast<Real>(std::log(double{size}) + exponent_ * std::numbers::ln2);
  }

 private:
  static T times_two_to(T x, int exponent) {
    if (exponent == 0) return x;
    if constexpr (std::floating_point<T>) {
      return std::scalbn(x, exponent);
    } else {
      return {std::scalbn(x.real(), exponent), std::scalbn(x.imag(), exponent)};
    }
  }

  T moderated(T x) {
    constexpr Real kLargest = 0x1p30;
    const Real size = std::max(std::abs(std::real(x)), std::abs(std::imag(x)));
    if ((size >= 1 / kLargest && size <= kLargest) || size == 0 || !std::isfinite(size)) return x;
    const int exponent = std::ilogb(size);
    exponent_ += exponent;
    return times_two_to(x, -exponent);
  }

  T value_{1};
  int exponent_ = 0;
};

}  // namespace ream::cpu
