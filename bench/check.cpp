// The bounds are those of Higham, Accuracy and Stability of Numerical Algorithms, chapters 3, 8
// and 9. They hold for any order of summation, so they suit every library.
#include "check.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>
#include <stdexcept>

namespace ream::bench {
namespace {

using Real = long double;

Real magnitude(Wide value) {
  return std::abs(value.real()) + std::abs(value.imag());
}

// Bounds the relative error of an inner product of length n followed by a division. The factor
// beyond n unit roundoffs covers complex arithmetic and the use of |re| + |im|.
Real gamma(const Problem& problem) {
  const Real epsilon = is_single(problem.type) ? std::numeric_limits<float>::epsilon()
                                               : std::numeric_limits<double>::epsilon();
  return (is_complex(problem.type) ? 2 : 1) * (problem.n + 2) * epsilon;
}

// A product, and the same product of magnitudes, by which its rounding errors scale.
struct Product {
  Values value;
  std::vector<Real> scale;
};

Product exact(const Values& values) {
  Product product{values, std::vector<Real>(values.size())};
  std::ranges::transform(values, product.scale.begin(), magnitude);
  return product;
}

Product multiply(size_t n, const Values& left, const Product& right) {
  Product product = exact(Values(right.value.size()));
  for (size_t column = 0; column < right.value.size(); column += n) {
    for (size_t i = 0; i < n; ++i) {
      Wide value = 0;
      Real scale = 0;
      for (size_t k = 0; k < n; ++k) {
        value += left[i + k * n] * right.value[column + k];
        scale += magnitude(left[i + k * n]) * right.scale[column + k];
      }
      product.value[column + i] = value;
      product.scale[column + i] = scale;
    }
  }
  return product;
}

void require_close(const char* what, const Values& values, const Product& product, Real tolerance) {
  for (size_t i = 0; i < values.size(); ++i) {
    const Real error = magnitude(values[i] - product.value[i]);
    const Real bound = tolerance * product.scale[i];
    if (std::isfinite(bound) && error <= bound) continue;
    std::ostringstream message;
    message << what << " is " << error << " at element " << i << ", and the bound is " << bound;
    throw std::runtime_error(message.str());
  }
}

struct Triangles {
  Values lower;
  Values upper;
};

Triangles split(size_t n, const Values& factors) {
  Triangles triangles{Values(n * n), Values(n * n)};
  for (size_t j = 0; j < n; ++j) {
    for (size_t i = 0; i < n; ++i) {
      (i > j ? triangles.lower : triangles.upper)[i + j * n] = factors[i + j * n];
    }
    triangles.lower[j + j * n] = 1;
  }
  return triangles;
}

void swap_rows(const Pivots& pivots, Values& values) {
  const size_t n = pivots.size();
  for (size_t row = 0; row < n; ++row) {
    const size_t other = static_cast<size_t>(pivots[row]) - 1;
    if (other < row || other >= n) {
      throw std::runtime_error("pivot " + std::to_string(row + 1) + " is " +
                               std::to_string(pivots[row]));
    }
    for (size_t column = 0; column < values.size(); column += n) {
      std::swap(values[column + row], values[column + other]);
    }
  }
}

// Choosing complex pivots by |re| + |im| lets a multiplier's modulus reach the root of 2.
void require_partial_pivoting(const Problem& problem, const Values& lower) {
  const Real limit = (is_complex(problem.type) ? 2 : 1) * (1 + 2 * gamma(problem));
  if (std::ranges::any_of(lower, [limit](Wide value) { return std::norm(value) > limit; })) {
    throw std::runtime_error("a pivot is not the largest in its column");
  }
}

}  // namespace

void check_gemm(const Problem& problem, const Values& a, const Values& b, const Values& c) {
  require_close("|C - AB|", c, multiply(problem.n, a, exact(b)), gamma(problem));
}

void check_lu(const Problem& problem, Values a, const Values& factors, const Pivots& pivots) {
  const auto [lower, upper] = split(problem.n, factors);
  swap_rows(pivots, a);
  require_close("|PA - LU|", a, multiply(problem.n, lower, exact(upper)), gamma(problem));
  require_partial_pivoting(problem, lower);
}

void check_lu_solve(const Problem& problem, const Values& factors, const Pivots& pivots, Values b,
                    const Values& x) {
  const auto [lower, upper] = split(problem.n, factors);
  swap_rows(pivots, b);
  const Product product = multiply(problem.n, lower, multiply(problem.n, upper, exact(x)));
  require_close("|Pb - LUx|", b, product, 2 * gamma(problem));
}

// The factors are not at hand, so the norm of A times that of x stands in for |L||U||x|: random
// matrices grow little under partial pivoting.
void check_solve(const Problem& problem, const Values& a, const Values& b, const Values& x) {
  const Real norm_a = std::ranges::max(multiply(problem.n, a, exact(Values(x.size(), 1))).scale);
  const Real norm_x = std::ranges::max(exact(x).scale);
  Product product = multiply(problem.n, a, exact(x));
  std::ranges::fill(product.scale, norm_a * norm_x);
  require_close("|b - Ax|", b, product, 3 * gamma(problem));
}

}  // namespace ream::bench
