#pragma once

#include <cmath>
#include <complex>
#include <cstring>

namespace ream::cpu {

// A sum of products.
template <class T>
struct RowSum {
  void add(T a, T b) { sum = std::fma(a, b, sum); }
  T plus(const RowSum& other) const { return sum + other.sum; }

  T sum = 0;
};

// Keeps the four products of parts apart until the end, and works on them two at a time.
template <class Real>
struct RowSum<std::complex<Real>> {
  using Pair [[gnu::vector_size(2 * sizeof(Real))]] = Real;

  void add(const std::complex<Real>& a, const std::complex<Real>& b) {
    Pair left;
    Pair right;
    std::memcpy(&left, &a, sizeof(Pair));
    std::memcpy(&right, &b, sizeof(Pair));
    straight += left * right;
    crossed += left * Pair{right[1], right[0]};
  }

  std::complex<Real> plus(const RowSum& other) const {
    const Pair re = straight + other.straight;
    const Pair im = crossed + other.crossed;
    return {re[0] - re[1], im[0] + im[1]};
  }

  Pair straight{};
  Pair crossed{};
};

}  // namespace ream::cpu
