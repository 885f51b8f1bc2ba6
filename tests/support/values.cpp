#include "support/values.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>
#include <utility>

namespace ream::test {
namespace {

bool same_bits(double first, double second) {
  if (std::isnan(first)) return std::isnan(second);
  return first == second && std::signbit(first) == std::signbit(second);
}

// The member of an input that serves the given member of the whole batch.
int64_t source_member(const Shape& own, const Shape& whole, int64_t member) {
  int64_t source = 0;
  int64_t step = 1;
  for (size_t outward = 1; outward <= own.size(); ++outward) {
    const int64_t extent = own[own.size() - outward];
    const int64_t whole_extent = whole[whole.size() - outward];
    if (extent != 1) source += member % whole_extent * step;
    member /= whole_extent;
    step *= extent;
  }
  return source;
}

}  // namespace

bool is_complex(ream_type type) {
  return type == REAM_COMPLEX64 || type == REAM_COMPLEX128;
}

bool is_single(ream_type type) {
  return type == REAM_FLOAT32 || type == REAM_COMPLEX64;
}

int64_t size_of(ream_type type) {
  if (type == REAM_FLOAT32 || type == REAM_INT32) return 4;
  return type == REAM_COMPLEX128 ? 16 : 8;
}

double epsilon(ream_type type) {
  return is_single(type) ? std::numeric_limits<float>::epsilon()
                         : std::numeric_limits<double>::epsilon();
}

double smallest(ream_type type) {
  return is_single(type) ? std::numeric_limits<float>::denorm_min()
                         : std::numeric_limits<double>::denorm_min();
}

double largest(ream_type type) {
  return is_single(type) ? std::numeric_limits<float>::max() : std::numeric_limits<double>::max();
}

ream_type real_type(ream_type type) {
  return is_single(type) ? REAM_FLOAT32 : REAM_FLOAT64;
}

Value rounded(ream_type type, Value value) {
  const auto round = [type](double part) -> double {
    // GCC 12's vectoriser drops a pair of conversions to float and back unless they go via memory.
    const volatile auto single = static_cast<float>(part);
    return is_single(type) ? single : part;
  };
  return {round(value.real()), is_complex(type) ? round(value.imag()) : 0};
}

int64_t count_of(const Shape& shape) {
  int64_t count = 1;
  for (const int64_t extent : shape) count *= extent;
  return count;
}

std::string to_string(const Shape& shape) {
  std::string text;
  for (const int64_t extent : shape) text += (text.empty() ? "" : ", ") + std::to_string(extent);
  return "(" + text + ")";
}

Values::Values(Shape batch_shape, Shape core_shape, Value fill)
    : batch(std::move(batch_shape)),
      core(std::move(core_shape)),
      data(count_of(batch) * count_of(core), fill) {}

Values matrix_of(std::initializer_list<std::initializer_list<Value>> rows) {
  Values result({}, {std::ssize(rows), std::ssize(*rows.begin())});
  auto next = result.data.begin();
  for (const auto& row : rows) next = std::ranges::copy(row, next).out;
  return result;
}

Values vector_of(const std::vector<Value>& elements) {
  Values result({}, {std::ssize(elements)});
  result.data = elements;
  return result;
}

Values scalar_of(Value value) {
  return {{}, {}, value};
}

Values stack(const std::vector<Values>& members) {
  Values result({std::ssize(members)}, members.front().core);
  auto next = result.data.begin();
  for (const Values& member : members) next = std::ranges::copy(member.data, next).out;
  return result;
}

Values member_of(const Values& values, int64_t member) {
  Values result({}, values.core);
  const int64_t size = std::ssize(result.data);
  std::copy_n(values.data.begin() + member * size, size, result.data.begin());
  return result;
}

Shape broadcast_shape(const Shape& first, const Shape& second) {
  if (first.size() < second.size()) return broadcast_shape(second, first);
  Shape result = first;
  const size_t lacking = first.size() - second.size();
  for (size_t axis = 0; axis < second.size(); ++axis) {
    if (second[axis] != 1) result[lacking + axis] = second[axis];
  }
  return result;
}

Values broadcast(const Values& values, const Shape& batch) {
  if (values.batch == batch) return values;
  Values result(batch, values.core);
  const int64_t size = count_of(values.core);
  for (int64_t member = 0; member < result.members(); ++member) {
    std::copy_n(values.data.begin() + source_member(values.batch, batch, member) * size, size,
                result.data.begin() + member * size);
  }
  return result;
}

Values spread(const Values& values, const Values& like) {
  const auto all_axes = [&like](const Values& some) {
    Shape axes = some.batch;
    axes.insert(axes.end(), some.core.begin(), some.core.end());
    axes.resize(some.batch.size() + like.core.size(), 1);
    return axes;
  };
  Values result;
  result.batch = all_axes(values);
  result.data = values.data;
  result = broadcast(result, all_axes(like));
  result.batch = like.batch;
  result.core = like.core;
  return result;
}

Values transposed(const Values& values, ream_transpose trans) {
  if (trans == 'N' || trans == 'n') return values;
  const bool conjugate = trans == 'C' || trans == 'c';
  Values result(values.batch, {values.columns(), values.rows()});
  for (int64_t member = 0; member < values.members(); ++member) {
    for (int64_t i = 0; i < values.rows(); ++i) {
      for (int64_t j = 0; j < values.columns(); ++j) {
        const Value value = values.at(member, i, j);
        result.at(member, j, i) = conjugate ? std::conj(value) : value;
      }
    }
  }
  return result;
}

bool are_identical(Value x, Value y) {
  return same_bits(x.real(), y.real()) && same_bits(x.imag(), y.imag());
}

std::string first_difference(const Values& actual, const Values& expected) {
  if (actual.batch != expected.batch || actual.core != expected.core) {
    return "the shape is " + to_string(actual.batch) + to_string(actual.core) + ", not " +
           to_string(expected.batch) + to_string(expected.core);
  }
  const auto [got, wanted] = std::ranges::mismatch(actual.data, expected.data, are_identical);
  if (got == actual.data.end()) return {};
  const int64_t index = got - actual.data.begin();
  const int64_t size = count_of(actual.core);
  std::ostringstream text;
  text << "member " << index / size << ", row " << index % size / actual.columns() << ", column "
       << index % actual.columns() << " is " << *got << " = " << std::hexfloat << *got << ", not "
       << *wanted;
  return text.str();
}

enum class Random::Trouble {
  kNone,
  kTies,
  kNearTies,
  kHalfZeros,
  kAllZeros,
  kSubnormal,
  kHuge,
  kAnyExponent,
  kInfinite,
  kNan,
  kRepeatedRow,
  kZeroColumn,
  kCount
};

// SplitMix64.
uint64_t Random::next() {
  uint64_t bits = state_ += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

int64_t Random::below(int64_t limit) {
  return static_cast<int64_t>(next() % static_cast<uint64_t>(limit));
}

double Random::unit() {
  return static_cast<double>(static_cast<int64_t>(next())) * 0x1p-63;
}

Values Random::uniform(const Shape& batch, const Shape& core) {
  Values result(batch, core);
  for (Value& value : result.data) value = rounded(type_, {unit(), unit()});
  return result;
}

Values Random::whole(const Shape& batch, const Shape& core) {
  const auto part = [this] {
    const double x = unit();
    return std::copysign(std::abs(x) < 0.5 ? 1.0 : 2.0, x);
  };
  Values result(batch, core);
  for (Value& value : result.data) value = rounded(type_, {part(), part()});
  return result;
}

double Random::troubled_part(Trouble trouble) {
  const int top = is_single(type_) ? 127 : 1023;
  const int digits = is_single(type_) ? 23 : 52;
  const auto draw = [this](int limit) { return static_cast<int>(below(limit)); };
  const double x = unit();
  switch (trouble) {
    case Trouble::kTies:
      return draw(5) - 2;
    case Trouble::kNearTies:
      return std::copysign(1 + draw(4) * epsilon(type_), x);
    case Trouble::kHalfZeros:
      return draw(2) == 0 ? x : std::copysign(0.0, x);
    case Trouble::kAllZeros:
      return std::copysign(0.0, x);
    case Trouble::kSubnormal:
      return std::ldexp(x, 3 - top - draw(digits / 2));
    case Trouble::kHuge:
      return std::ldexp(x, top + 1 - draw(4));
    case Trouble::kAnyExponent:
      return std::ldexp(x, top - draw(2 * top + digits));
    default:
      return x;
  }
}

void Random::plant(Trouble trouble, Values& values, int64_t member) {
  const int64_t row = below(values.rows());
  const int64_t column = below(values.columns());
  if (trouble == Trouble::kInfinite || trouble == Trouble::kNan) {
    const double part = trouble == Trouble::kNan ? NAN : std::copysign(HUGE_VAL, unit());
    const bool imaginary = is_complex(type_) && below(2) == 0;
    values.at(member, row, column) = rounded(type_, imaginary ? Value(1, part) : Value(part, 1));
  } else if (trouble == Trouble::kRepeatedRow) {
    for (int64_t j = 0; j < values.columns(); ++j) {
      values.at(member, row, j) = values.at(member, (row + 1) % values.rows(), j);
    }
  } else if (trouble == Trouble::kZeroColumn) {
    for (int64_t i = 0; i < values.rows(); ++i) values.at(member, i, column) = 0;
  }
}

Values Random::special(const Shape& batch, const Shape& core) {
  Values result(batch, core);
  auto value = result.data.begin();
  for (int64_t member = 0; member < result.members(); ++member) {
    const auto trouble = static_cast<Trouble>(below(static_cast<int64_t>(Trouble::kCount)));
    value = std::generate_n(value, count_of(core), [&] {
      return rounded(type_, {troubled_part(trouble), troubled_part(trouble)});
    });
    plant(trouble, result, member);
  }
  return result;
}

}  // namespace ream::test
