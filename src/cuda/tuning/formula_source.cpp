#include "cuda/tuning/formula_source.hpp"

#include <algorithm>

#include "cuda/tuning/source.hpp"

namespace ream::cuda {
namespace {

using formula::Node;
using formula::Op;

// This names a function of kernels/base/operations.cuh, and gives its cost on real and on complex
// numbers.
struct Operation {
  Op op;
  const char* name;
  int real_cost = 1;
  int complex_cost = 2;
};

constexpr int kWorthACall = 6;

constexpr std::array<Operation, 36> kOperations{{{Op::kInput, ""},
                                                 {Op::kConstant, "", 0},
                                                 {Op::kConvert, "convert"},
                                                 {Op::kNegate, "negate"},
                                                 {Op::kSqrt, "sqrt", 15, 120},
                                                 {Op::kExp, "exp", 40, 300},
                                                 {Op::kLog, "log", 60, 400},
                                                 {Op::kSin, "sin", 60, 400},
                                                 {Op::kCos, "cos", 60, 400},
                                                 {Op::kTanh, "tanh", 50, 300},
                                                 {Op::kFloor, "floor"},
                                                 {Op::kCeiling, "ceiling"},
                                                 {Op::kTruncate, "truncate"},
                                                 {Op::kRound, "round", 5},
                                                 {Op::kFunction, "", 100},
                                                 {Op::kAbs, "abs", 1, 60},
                                                 {Op::kConjugate, "conjugate"},
                                                 {Op::kReal, "real"},
                                                 {Op::kImaginary, "imaginary"},
                                                 {Op::kComplex, "complex"},
                                                 {Op::kAdd, "add"},
                                                 {Op::kSubtract, "subtract"},
                                                 {Op::kMultiply, "multiply", 1, 6},
                                                 {Op::kDivide, "divide", 15, 70},
                                                 {Op::kPower, "power", 150, 700},
                                                 {Op::kMin, "minimum"},
                                                 {Op::kMax, "maximum"},
                                                 {Op::kCopySign, "copy_sign"},
                                                 {Op::kRemainder, "remainder", 100},
                                                 {Op::kFunctionOfTwo, "", 100},
                                                 {Op::kLess, "less"},
                                                 {Op::kLessEqual, "less_equal"},
                                                 {Op::kEqual, "equal"},
                                                 {Op::kScale, "scale", 1, 8},
                                                 {Op::kScaleAdd, "scale_add", 2, 10},
                                                 {Op::kMerge, "merge"}}};
static_assert(std::ranges::is_sorted(kOperations, {}, &Operation::op) &&
              kOperations.size() == static_cast<std::size_t>(Op::kMerge) + 1);

const Operation& operation_of(const Node& node) {
  return kOperations.at(static_cast<std::size_t>(node.op));
}

int cost_of(const Node& node, formula::Formula formula) {
  const Dtype type = formula::arity_of(node.op) > 0 ? formula[node.arguments[0]].type : node.type;
  const bool complex = is_complex(type) || is_complex(node.type);
  return complex ? operation_of(node).complex_cost : operation_of(node).real_cost;
}

std::string expression(const Node& node, bool outlined) {
  if (node.op == Op::kConstant) return concat("__longlong_as_double(0x", hex(node.payload), "ULL)");
  std::string text = concat("op::", operation_of(node).name);
  if (node.op == Op::kFunction || node.op == Op::kFunctionOfTwo) {
    text = concat("[](auto... x) { return ::", name_of(node.function), "(x...); }");
  }
  if (node.op == Op::kConvert) text += concat('<', device_type(node.type), '>');
  text = outlined ? concat("op::outlined(", text, ", ") : text + '(';
  for (int i = 0; i < formula::arity_of(node.op); ++i) {
    text += concat(i > 0 ? ", v" : "v", node.arguments.at(i));
  }
  return text + ')';
}

}  // namespace

int cost_of(formula::Formula formula) {
  int cost = 0;
  for (const Node& node : formula) cost += cost_of(node, formula);
  return cost;
}

std::string formula_source(formula::Formula formula, bool outlined) {
  std::string parameters;
  std::string body;
  for (std::size_t id = 0; id < formula.size(); ++id) {
    const Node& node = formula[id];
    const std::string variable = concat("const ", device_type(node.type), " v", id);
    if (node.op == Op::kInput) {
      parameters += concat(parameters.empty() ? "" : ", ", variable);
    } else {
      const bool is_called = outlined && cost_of(node, formula) >= kWorthACall;
      body += concat("    ", variable, " = ", expression(node, is_called), ";\n");
    }
  }
  return concat("T evaluate(", parameters, ") {\n", body, "    return v", formula.size() - 1,
                ";\n  }");
}

}  // namespace ream::cuda
