// The bounds are those of Higham, Accuracy and Stability of Numerical Algorithms, chapters 3, 8,
// 9, 10 and 14. They hold for any order of summation, so they suit every library.
#include "check.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>
#include <stdexcept>

#include "parallel.hpp"

namespace ream::bench {
namespace {

using Real = long double;

Real magnitude(Wide value) {
  return std::abs(value.real()) + std::abs(value.imag());
}

// Bounds the relative error of an inner product of length n followed by a division. The factor
// beyond n unit roundoffs covers complex arithmetic and the use of |re| + |im|.
Real gamma(Type type, int n) {
  const Real epsilon = is_single(type) ? std::numeric_limits<float>::epsilon()
                                       : std::numeric_limits<double>::epsilon();
  return (is_complex(type) ? 2 : 1) * (n + 2) * epsilon;
}

Real gamma(const Problem& problem) {
  return gamma(problem.type, problem.n);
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

// `left` has `inner` columns. A large product is worked out on all cores.
Product multiply(size_t inner, const Values& left, const Product& right) {
  constexpr size_t kTermsATask = 100'000;
  const size_t rows = left.size() / inner;
  const size_t columns = right.value.size() / inner;
  Product product = exact(Values(rows * columns));
  const auto work_out = [&](size_t i, size_t j) {
    Wide value = 0;
    Real scale = 0;
    for (size_t k = 0; k < inner; ++k) {
      value += left[i + k * rows] * right.value[k + j * inner];
      scale += magnitude(left[i + k * rows]) * right.scale[k + j * inner];
    }
    product.value[i + j * rows] = value;
    product.scale[i + j * rows] = scale;
  };
  for_each_piece(std::ssize(product.value), static_cast<int64_t>(kTermsATask / inner),
                 [&](size_t first, size_t end) {
                   for (size_t index = first; index < end; ++index)
                     work_out(index % rows, index / rows);
                 });
  return product;
}

Real row_norm(size_t n, const Values& matrix) {
  return std::ranges::max(multiply(n, matrix, exact(Values(n, 1))).scale);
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

Values lower_triangle(size_t n, Values matrix) {
  for (size_t j = 0; j < n; ++j) std::fill_n(&matrix[j * n], j, Wide());
  return matrix;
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

void check_product(Type type, int k, const Values& a, const Values& b, const Values& c) {
  require_close("|C - AB|", c, multiply(k, a, exact(b)), gamma(type, k));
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
  const Real norm_x = std::ranges::max(exact(x).scale);
  Product product = multiply(problem.n, a, exact(x));
  std::ranges::fill(product.scale, row_norm(problem.n, a) * norm_x);
  require_close("|b - Ax|", b, product, 3 * gamma(problem));
}

// A method of inversion keeps the residual on one side small, and which side depends on the method.
void check_inv(const Problem& problem, const Values& a, const Values& x) {
  const size_t n = problem.n;
  Values identity(n * n);
  for (size_t i = 0; i < n; ++i) identity[i + i * n] = 1;
  const auto require_identity = [&](const char* what, const Values& left, const Values& right) {
    Product product = multiply(n, left, exact(right));
    std::ranges::fill(product.scale, row_norm(n, a) * row_norm(n, x));
    require_close(what, identity, product, 8 * gamma(problem));
  };
  try {
    require_identity("|I - XA|", x, a);
  } catch (const std::runtime_error&) {
    require_identity("|I - AX|", a, x);
  }
}

void check_cholesky(const Problem& problem, const Values& a, const Values& factor) {
  const Values lower = lower_triangle(problem.n, factor);
  for (int i = 0; i < problem.n; ++i) {
    const Wide diagonal = lower[i + i * problem.n];
    if (std::abs(diagonal.imag()) > gamma(problem) * diagonal.real()) {
      throw std::runtime_error("L's diagonal is not real and positive");
    }
  }
  const Product product = multiply(problem.n, lower, exact(adjoint(problem.n, lower)));
  require_close("|A - LL'|", a, product, gamma(problem));
}

void check_trsm(const Problem& problem, const Values& a, const Values& b, const Values& x) {
  const Product product = multiply(problem.n, lower_triangle(problem.n, a), exact(x));
  require_close("|b - Lx|", b, product, gamma(problem));
}

Values adjoint(size_t rows, const Values& matrix) {
  const size_t columns = matrix.size() / rows;
  Values result(matrix.size());
  for (size_t j = 0; j < columns; ++j) {
    for (size_t i = 0; i < rows; ++i) result[j + i * columns] = std::conj(matrix[i + j * rows]);
  }
  return result;
}

}  // namespace ream::bench
