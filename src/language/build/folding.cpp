#include "language/build/folding.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/error.hpp"

namespace ream::language {
namespace {

using routine::Op;
using routine::Type;

template <class Real>
Real fold_real(const routine::Value& value, Real x, Real y, Real z) {
  switch (value.op) {
    case Op::kNegate:
      return -x;
    case Op::kAbs:
      return std::fabs(x);
    case Op::kSqrt:
      return std::sqrt(x);
    case Op::kFloor:
      return std::floor(x);
    case Op::kCeiling:
      return std::ceil(x);
    case Op::kTruncate:
      return std::trunc(x);
    case Op::kRound:
      return std::round(x);
    case Op::kAdd:
      return x + y;
    case Op::kSubtract:
      return x - y;
    case Op::kMultiply:
      return x * y;
    case Op::kDivide:
      return x / y;
    case Op::kRemainder:
      return std::fmod(x, y);
    case Op::kCopySign:
      return std::copysign(x, y);
    case Op::kMin:
      return y < x || std::isnan(y) ? y : x;
    case Op::kMax:
      return y > x || std::isnan(y) ? y : x;
    case Op::kFma:
      return std::fma(x, y, z);
    case Op::kFunction:
      // Compilers round this correctly, and the extra bits nearly always do the same.
      return static_cast<Real>(compute<long double>(value.function, x, y));
    default:
      fail(REAM_ERROR_INTERNAL, "this operation takes no reals");
  }
}

std::int64_t fold_integer(Op op, Type type, std::int64_t x, std::int64_t y) {
  const int width = 8 * size_of(type);
  const std::uint64_t bits = static_cast<std::uint64_t>(x) << (64 - width) >> (64 - width);
  const auto count = static_cast<int>(y & (width - 1));
  switch (op) {
    case Op::kNot:
      return type == Type::kBool ? 1 - x : ~x;
    case Op::kCountOnes:
      return std::popcount(bits);
    case Op::kLeadingZeros:
      return std::countl_zero(bits) - (64 - width);
    case Op::kMultiply:
      return static_cast<std::int64_t>(bits * static_cast<std::uint64_t>(y));
    case Op::kDivide:
      return y == 0 || y == -1 ? fold_integer(Op::kMultiply, type, x, y) : x / y;
    case Op::kRemainder:
      return y == 0 || y == -1 ? 0 : x % y;
    case Op::kMin:
      return std::min(x, y);
    case Op::kMax:
      return std::max(x, y);
    case Op::kAnd:
      return x & y;
    case Op::kOr:
      return x | y;
    case Op::kXor:
      return x ^ y;
    case Op::kShiftLeft:
      return static_cast<std::int64_t>(bits << count);
    case Op::kShiftRight:
      return static_cast<std::int64_t>(bits >> count);
    case Op::kShiftRightSigned:
      return x >> count;
    default:
      fail(REAM_ERROR_INTERNAL, "this operation takes no integers");
  }
}

std::int64_t bits_of(double real) {
  return std::bit_cast<std::int64_t>(real);
}

template <class Number>
std::int64_t fold_conversion(Number x, Type to) {
  if (is_real(to))
    return bits_of(to == Type::kFloat32 ? static_cast<float>(x) : static_cast<double>(x));
  if constexpr (std::floating_point<Number>) {
    if (!(x >= -0x1p63 && x < 0x1p63)) return 0;
  }
  return wrapped(static_cast<std::int64_t>(x), to);
}

std::int64_t fold_cast(std::int64_t bits, Type to) {
  if (to == Type::kFloat32) return bits_of(std::bit_cast<float>(static_cast<std::int32_t>(bits)));
  if (to != Type::kInt32) return bits;
  return std::bit_cast<std::int32_t>(static_cast<float>(std::bit_cast<double>(bits)));
}

template <class Number>
bool fold_comparison(Op op, Number x, Number y) {
  return op == Op::kLess ? x < y : op == Op::kLessEqual ? x <= y : x == y;
}

}  // namespace

std::int64_t fold(const routine::Value& value, Type from, std::span<const std::int64_t> bits) {
  const auto real = [&](std::size_t i) {
    return i < bits.size() ? std::bit_cast<double>(bits[i]) : 0;
  };
  const auto single = [&](std::size_t i) { return static_cast<float>(real(i)); };
  if (value.op == Op::kCast) return fold_cast(bits[0], value.type);
  if (value.op == Op::kConvert) {
    return is_real(from) ? fold_conversion(real(0), value.type)
                         : fold_conversion(bits[0], value.type);
  }
  if (value.op == Op::kLess || value.op == Op::kLessEqual || value.op == Op::kEqual) {
    return is_real(from) ? fold_comparison(value.op, real(0), real(1))
                         : fold_comparison(value.op, bits[0], bits[1]);
  }
  if (from == Type::kFloat64) return bits_of(fold_real(value, real(0), real(1), real(2)));
  if (from == Type::kFloat32) return bits_of(fold_real(value, single(0), single(1), single(2)));
  return wrapped(fold_integer(value.op, from, bits.front(), bits.back()), from);
}

}  // namespace ream::language
