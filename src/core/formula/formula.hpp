// An elementwise computation as a typed tree, which is all that a backend sees of a formula.
#pragma once

#include <bit>
#include <span>

#include "core/dtype.hpp"
#include "core/functions.hpp"

namespace ream::formula {

inline constexpr int kMaxInputs = 16;

// A node's arguments have its own type, except where a comment says otherwise. docs/formulas.md
// fixes the roundings. A truth value is a real 1 or 0.
enum class Op : std::int16_t {
  // These take no arguments.
  kInput,
  kConstant,  // A constant is always real.
  // These take one argument.
  kConvert,  // This converts between any two types, except from complex to real.
  kNegate,
  kSqrt,
  kExp,
  kLog,
  kSin,
  kCos,
  kTanh,
  kFloor,  // This and the next four take reals.
  kCeiling,
  kTruncate,
  kRound,      // Halves go away from zero.
  kFunction,   // This is the node's function.
  kAbs,        // The result is real, and the argument is real or complex.
  kConjugate,  // The argument is complex.
  kReal,       // The result is real, and the argument is complex.
  kImaginary,  // The result is real, and the argument is complex.
  // These take two arguments.
  kComplex,  // This joins a real part and an imaginary part.
  kAdd,
  kSubtract,
  kMultiply,  // This is never fused. A real first argument scales each part of a complex second.
  kDivide,    // A real second argument divides each part of a complex first.
  kPower,
  kMin,            // For reals, this is b < a || b != b ? b : a.
  kMax,            // For reals, this is b > a || b != b ? b : a.
  kCopySign,       // This and the next two take reals.
  kRemainder,      // This is C's fmod.
  kFunctionOfTwo,  // This is the node's function.
  kLess,           // The arguments are real.
  kLessEqual,      // The arguments are real.
  kEqual,          // The result is real, and the arguments are both real or both complex.
  kScale,          // This is scale(alpha, x), rounded as in a matrix product.
  // These take three arguments.
  kScaleAdd,  // This is alpha == 0 ? y : scale_add(alpha, x, y).
  kMerge,     // This is third != 0 ? first : second, and the third is real.
};

constexpr int arity_of(Op op) {
  return op < Op::kConvert ? 0 : op < Op::kComplex ? 1 : op < Op::kScaleAdd ? 2 : 3;
}

using NodeId = std::int32_t;

// A node has no padding bytes, because a formula's bytes are its key in the table of kernels.
struct Node {
  // Returns a constant's value, which the node's type holds exactly.
  double value() const { return std::bit_cast<double>(payload); }
  // Returns an input's index among the inputs of the problem.
  int input() const { return static_cast<int>(payload); }

  Dtype type = Dtype::kFloat64;
  Op op{};
  Function function{};
  std::int8_t reserved = 0;
  std::array<NodeId, 4> arguments{};  // The first arity_of(op) are used.
  std::uint64_t payload = 0;
};

// Each node comes after its arguments, and may be the argument of several. Every node but the last
// is an argument, and the last is the result, of the output's type. An input has one node.
using Formula = std::span<const Node>;

}  // namespace ream::formula
