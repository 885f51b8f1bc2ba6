// An elementwise computation as a typed tree, which is all that a backend sees of a formula.
#pragma once

#include <bit>
#include <span>

#include "core/dtype.hpp"

namespace ream::formula {

inline constexpr int kMaxInputs = 16;

// A node's arguments have its own type, except where a comment says otherwise. docs/formulas.md
// fixes the roundings. A truth value is a real 1 or 0.
enum class Op : std::int16_t {
  // No arguments.
  kInput,
  kConstant,  // real
  // One argument.
  kConvert,  // from any other type, but never from complex to real
  kNegate,
  kSqrt,
  kExp,
  kLog,
  kSin,
  kCos,
  kTanh,
  kAbs,        // real, of a real or complex argument
  kConjugate,  // complex
  kReal,       // real, of a complex argument
  kImaginary,  // likewise
  // Two.
  kComplex,  // from its real and its imaginary part
  kAdd,
  kSubtract,
  kMultiply,  // unfused; if complex, the first may be real and then scales each part
  kDivide,    // if complex, the second may be real and then divides each part
  kPower,
  kMin,        // real: b < a || b != b ? b : a
  kMax,        // real: b > a || b != b ? b : a
  kLess,       // real
  kLessEqual,  // real
  kEqual,      // real, of two real or two complex arguments
  kScale,      // scale(alpha, x), as in a matrix product
  // Three.
  kScaleAdd,  // alpha == 0 ? y : scale_add(alpha, x, y)
  kMerge,     // the first where the third, which is real, is not 0, else the second
};

constexpr int arity_of(Op op) {
  return op < Op::kConvert ? 0 : op < Op::kComplex ? 1 : op < Op::kScaleAdd ? 2 : 3;
}

using NodeId = std::int32_t;

// Without padding bytes, so that a formula's bytes are its key in the table of kernels.
struct Node {
  // Of a constant. Its type holds it exactly.
  double value() const { return std::bit_cast<double>(payload); }
  // Of an input, among the problem's.
  int input() const { return static_cast<int>(payload); }

  Dtype type = Dtype::kFloat64;
  Op op{};
  std::int16_t reserved = 0;
  std::array<NodeId, 4> arguments{};  // arity_of(op) of them
  std::uint64_t payload = 0;
};

// Each node comes after its arguments, and may be the argument of several. Every node but the last
// is an argument, and the last is the result, of the output's type. An input has one node.
using Formula = std::span<const Node>;

}  // namespace ream::formula
