#pragma once

#include "matrix.cuh"

namespace ream::kernel {

// A product of pivots, kept as a number near 1 times a power of two. docs/numerics.md fixes its
// roundings, and cpu/determinant.hpp must match them bit for bit.
template <class T>
class Determinant {
  using Real = RealOf<T>;

 public:
  void take(T pivot, bool swapped) {
    value_ = moderated(multiply(value_, moderated(swapped ? -pivot : pivot)));
  }

  // Into x, or its sign into x and its logarithm into b if that has an address.
  void store(const SolverArguments& arguments, Index member) const {
    const Matrix<T> result(arguments.members, arguments.x, member);
    const bool is_zero = magnitude(value_) == 0;
    if (arguments.b.data == nullptr) {
      result.set(0, 0, is_zero ? T{} : times_two_to(value_, exponent_));
      return;
    }
    Real size = magnitude(value_);
    if constexpr (kIsComplex<T>) {
      size = sqrt(fused(value_.im, value_.im, value_.re * value_.re));
      result.set(0, 0, is_zero ? T{} : T{value_.re / size, value_.im / size});
    } else {
      result.set(0, 0, is_zero ? 0 : size != size ? size : with_sign_of(Real{1}, value_));
    }
    constexpr double kLogOf2 = 0x1.62e42fefa39efp-1;
    Matrix<Real>(arguments.members, arguments.b, member)
        .set(0, 0, static_cast<Real>(log(static_cast<double>(size)) + exponent_ * kLogOf2));
  }

 private:
  // In exact steps and then one that rounds, since CUDA's scalbn may round twice.
  static Real part_times_two_to(Real x, int exponent) {
    if (x == 0 || !isfinite(x)) return x;
    constexpr int kLeast = Range<Real>::kSingle ? -126 : -1022;
    const int own = ilogb(x);
    const int wanted = max(own + exponent, 2 * kLeast);
    const int normal = max(wanted, kLeast);
    return scalbn(scalbn(x, -own), normal) * scalbn(Real{1}, wanted - normal);
  }

  static T times_two_to(T x, int exponent) {
    if (exponent == 0) return x;
    if constexpr (kIsComplex<T>) {
      return {part_times_two_to(x.re, exponent), part_times_two_to(x.im, exponent)};
    } else {
      return part_times_two_to(x, exponent);
    }
  }

  T moderated(T x) {
    constexpr Real kLargest = 0x1p30;
    Real size = magnitude(x);
    if constexpr (kIsComplex<T>)
      size = absolute(x.re) < absolute(x.im) ? absolute(x.im) : absolute(x.re);
    if ((size >= 1 / kLargest && size <= kLargest) || size == 0 || !isfinite(size)) return x;
    const int exponent = ilogb(size);
    exponent_ += exponent;
    return times_two_to(x, -exponent);
  }

  T value_ = from_parts<T>(1);
  int exponent_ = 0;
};

}  // namespace ream::kernel
