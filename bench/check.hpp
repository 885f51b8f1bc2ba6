// The tools with which an operation judges a member's result, in long double, against its error
// bound. The bounds are those of Higham, Accuracy and Stability of Numerical Algorithms, chapters
// 3, 8, 9, 10 and 14. They hold for any order of summation, so they suit every library.
#pragma once

#include <stdexcept>

#include "call.hpp"

namespace ream::bench {

using Pivots = std::vector<int32_t>;  // counted from 1

// Calls `check` for the first of these members, the last and a few between: fewer if the size n is
// large. What it throws is passed on with the member's number.
void check_members(int n, int64_t first, int64_t count, const std::function<void(int64_t)>& check);

// Fetches `count` elements that lie `stride` bytes apart.
Values read_values(Device& device, Type type, const std::byte* first, int64_t count,
                   int64_t stride);

// Bounds the relative error of an inner product of length n followed by a division.
long double gamma(Type type, int n);

// Fetches one member's part of the operands, which are named by their positions.
struct Member {
  Values before(int operand) const { return read(originals.operands.at(operand)); }
  Values after(int operand) const { return read(call.operands.at(operand)); }
  Values read(const Operand& operand) const;
  Pivots indices(int operand) const;

  // Returns an input matrix as it is after 'N', 'T' or 'C'.
  Values transposed(int operand, char trans) const;

  // Throws if the call has an info, and the member's is not 0.
  void require_success() const;

  int n() const { return call.n(); }
  long double gamma() const { return bench::gamma(call.problem.type, n()); }

  Device& device;
  const Call& originals;
  const Call& call;
  int64_t index;
  int64_t position = index;  // where its pivots and info are
};

inline long double magnitude(Wide value) {
  return std::abs(value.real()) + std::abs(value.imag());
}

// A product, and the same product of magnitudes, by which its rounding errors scale.
struct Product {
  Values value;
  std::vector<long double> scale;
};

Product exact(const Values& values);

// `left` has `inner` columns. A large product is worked out on all cores.
Product multiply(size_t inner, const Values& left, const Product& right);

long double row_norm(size_t n, const Values& matrix);
Values adjoint(size_t rows, const Values& matrix);
Values transposed(size_t rows, const Values& matrix, char trans);  // by 'N', 'T' or 'C'
Values lower_triangle(size_t n, Values matrix);

// Returns all of a square matrix's columns or, if a product with them would take seconds, a few
// and the last.
Values checked_columns(size_t n, Values matrix);

// These throw std::runtime_error, saying what is wrong. NaNs and infinities never pass.
void require_close(const char* what, const Values& values, const Product& product,
                   long double tolerance);
void check_product(Type type, int a_columns, const Values& a, const Values& b, const Values& c);

}  // namespace ream::bench
