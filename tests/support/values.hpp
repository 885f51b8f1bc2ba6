// Batches of matrices as plain numbers, with no element type, layout or device.
#pragma once

#include <ream/ream.h>

#include <cmath>
#include <complex>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace ream::test {

// Holds a value of any of the four floating types, or a pivot, exactly.
using Value = std::complex<double>;
using Shape = std::vector<int64_t>;

inline constexpr double kInfinity = HUGE_VAL;

bool is_complex(ream_type type);
bool is_single(ream_type type);
int64_t size_of(ream_type type);
double epsilon(ream_type type);
double smallest(ream_type type);  // subnormal
double largest(ream_type type);
ream_type real_type(ream_type type);
Value rounded(ream_type type, Value value);

// LAPACK's measure of a pivot.
inline double abs1(Value value) {
  return std::abs(value.real()) + std::abs(value.imag());
}

int64_t count_of(const Shape& shape);
std::string to_string(const Shape& shape);

// Axes are in C's order, (batch..., row, column). A vector counts as a matrix of one column.
struct Values {
  Values() = default;
  Values(Shape batch_shape, Shape core_shape, Value fill = 0);

  int64_t members() const { return count_of(batch); }
  int64_t rows() const { return core.empty() ? 1 : core[0]; }
  int64_t columns() const { return core.size() < 2 ? 1 : core[1]; }
  Value& at(int64_t member, int64_t row = 0, int64_t column = 0) {
    return data[(member * rows() + row) * columns() + column];
  }
  Value at(int64_t member, int64_t row = 0, int64_t column = 0) const {
    return data[(member * rows() + row) * columns() + column];
  }

  Shape batch;
  Shape core;  // two extents for matrices, one for vectors, none for scalars
  std::vector<Value> data;
};

Values matrix_of(std::initializer_list<std::initializer_list<Value>> rows);
Values vector_of(const std::vector<Value>& elements);
Values scalar_of(Value value);

// A batch of the given members, which have one shape.
Values stack(const std::vector<Values>& members);
Values member_of(const Values& values, int64_t member);

Shape broadcast_shape(const Shape& first, const Shape& second);
Values broadcast(const Values& values, const Shape& batch);

// With the shape of `like`. Values with no core stand for each element of their member.
Values spread(const Values& values, const Values& like);

// op(values), member by member.
Values transposed(const Values& values, ream_transpose trans);

// In their bits, any NaN being equal to any other.
bool are_identical(Value x, Value y);

// Empty if shapes are equal and elements identical; else the first difference.
std::string first_difference(const Values& actual, const Values& expected);

// The same sequence on every machine, which the standard's distributions do not promise.
class Random {
 public:
  explicit Random(ream_type type, uint64_t seed = 0) : type_(type), state_(seed) {}

  // Real and imaginary parts between -1 and 1.
  Values uniform(const Shape& batch, const Shape& core);

  // Parts of -2, -1, 1 or 2. Their sums of products are exact, so that no lost term can hide.
  Values whole(const Shape& batch, const Shape& core);

  // Each member has one kind of trouble: ties, near-ties, signed zeros, subnormal or huge values,
  // infinities, NaNs, a repeated row or a zero column.
  Values special(const Shape& batch, const Shape& core);

  int64_t below(int64_t limit);

 private:
  enum class Trouble;

  uint64_t next();
  double unit();
  double troubled_part(Trouble trouble);
  void plant(Trouble trouble, Values& values, int64_t member);

  ream_type type_;
  uint64_t state_;
};

}  // namespace ream::test
