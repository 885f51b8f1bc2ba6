// Walks a formula's tree, which the parser of routines makes.
#include "language/formula/reader.hpp"

#include <algorithm>

#include "language/formula/precision.hpp"
#include "language/syntax/expression.hpp"

namespace ream::formula {
namespace {

using language::excerpt;
using language::Expression;

// A function of one argument gets it twice, and one of over two is applied from the left.
struct Named {
  std::string_view name;
  std::size_t least, most;  // These count its arguments.
  Term (*apply)(Terms& terms, const Token& at, Term x, Term y);
};

constexpr std::size_t kAnyCount = kMaxLength;

template <Op kOp>
Term own(Terms& terms, const Token& at, Term x, Term /*same*/) {
  return terms.function(at, kOp, x);
}

template <Function kFunction>
Term library(Terms& terms, const Token& at, Term x, Term y) {
  return terms.library(at, kFunction, x, y);
}

template <Op kOp, bool kIsWhole>
Term rounded(Terms& terms, const Token& at, Term x, Term /*same*/) {
  return terms.rounded(at, kOp, kIsWhole, x);
}

template <Op kOp>
Term of_reals(Terms& terms, const Token& at, Term x, Term y) {
  return terms.of_reals(at, kOp, x, y);
}

template <auto kMethod>
Term of_two(Terms& terms, const Token& at, Term x, Term y) {
  return (terms.*kMethod)(at, x, y);
}

// The last two have no function here, since they do not take the precision of their arguments.
constexpr std::array kFunctions = std::to_array<Named>({
    {"sqrt", 1, 1, own<Op::kSqrt>},
    {"exp", 1, 1, own<Op::kExp>},
    {"log", 1, 1, own<Op::kLog>},
    {"sin", 1, 1, own<Op::kSin>},
    {"cos", 1, 1, own<Op::kCos>},
    {"tanh", 1, 1, own<Op::kTanh>},
    {"abs", 1, 1, own<Op::kAbs>},
    {"conjg", 1, 1, own<Op::kConjugate>},
    {"real", 1, 1, own<Op::kReal>},
    {"aimag", 1, 1, own<Op::kImaginary>},
    {"min", 2, kAnyCount, of_reals<Op::kMin>},
    {"max", 2, kAnyCount, of_reals<Op::kMax>},
    {"sign", 2, 2, of_reals<Op::kCopySign>},
    {"mod", 2, 2, of_reals<Op::kRemainder>},
    {"modulo", 2, 2, of_two<&Terms::modulo>},
    {"dim", 2, 2, of_two<&Terms::excess>},
    {"cmplx", 2, 2, of_two<&Terms::join>},
    {"aint", 1, 1, rounded<Op::kTruncate, false>},
    {"anint", 1, 1, rounded<Op::kRound, false>},
    {"int", 1, 1, rounded<Op::kTruncate, true>},
    {"nint", 1, 1, rounded<Op::kRound, true>},
    {"floor", 1, 1, rounded<Op::kFloor, true>},
    {"ceiling", 1, 1, rounded<Op::kCeiling, true>},
    {"log10", 1, 1, library<Function::kLog10>},
    {"tan", 1, 1, library<Function::kTan>},
    {"asin", 1, 1, library<Function::kAsin>},
    {"acos", 1, 1, library<Function::kAcos>},
    {"atan", 1, 1, library<Function::kAtan>},
    {"atan2", 2, 2, library<Function::kAtan2>},
    {"sinh", 1, 1, library<Function::kSinh>},
    {"cosh", 1, 1, library<Function::kCosh>},
    {"asinh", 1, 1, library<Function::kAsinh>},
    {"acosh", 1, 1, library<Function::kAcosh>},
    {"atanh", 1, 1, library<Function::kAtanh>},
    {"hypot", 2, 2, library<Function::kHypot>},
    {"erf", 1, 1, library<Function::kErf>},
    {"erfc", 1, 1, library<Function::kErfc>},
    {"gamma", 1, 1, library<Function::kGamma>},
    {"log_gamma", 1, 1, library<Function::kLogGamma>},
    {"dble", 1, 1, nullptr},
    {"merge", 3, 3, nullptr},
});

std::string list_names(const auto& things) {
  std::string text;
  for (const auto& thing : things) text += concat(text.empty() ? "" : ", ", thing.name);
  return text;
}

class Reader {
  using Kind = Expression::Kind;

 public:
  Reader(std::span<const Variable> variables, Builder& builder)
      : variables_(variables), precisions_(builder) {}

  NodeId formula(const Expression& whole, Dtype out) {
    const NodeId result = precisions_.result({.text = {}, .at = whole.at()}, read(whole), out);
    if (result >= kMaxNodes) {
      fail(REAM_ERROR_LIMIT, "with its powers multiplied out, the formula has over ", kMaxNodes,
           " operations");
    }
    return result;
  }

 private:
  // These two call a method of Terms with the `leading` arguments, and then the parts' terms.
  Part meet(auto method, const Part& x, const Part& y, const auto&... leading) {
    return precisions_.meet(
        x, y, [&](Terms& terms, Term a, Term b) { return (terms.*method)(leading..., a, b); });
  }

  Part apply(auto method, const Part& x, const auto&... leading) {
    return precisions_.apply(x,
                             [&](Terms& terms, Term a) { return (terms.*method)(leading..., a); });
  }

  Part read(const Expression& expression) {
    const Token& token = expression.token;
    switch (expression.kind) {
      case Kind::kLiteral:
        return literal(token);
      case Kind::kName:
        return variable(token);
      case Kind::kApply:
        return call(token, expression.parts);
      case Kind::kParentheses:
        return read(expression[0]);
      case Kind::kPrefix:
        return apply(token.is(".not.") ? &Terms::deny : &Terms::sign, read(expression[0]), token);
      case Kind::kComponent:
        return apply(&Terms::function, read(expression[0]), token,
                     token.is("re") ? Op::kReal : Op::kImaginary);
      case Kind::kComplex:
      case Kind::kChain: {
        Part part = read(expression[0]);
        for (const Expression& next : expression.parts.subspan(1))
          part = combine(next.lead, part, read(next));
        return part;
      }
      default:
        refuse(expression.at(),
               "a formula works on one element at a time, so it has no sections and no array "
               "constructors");
    }
  }

  Part combine(const Token& symbol, const Part& x, const Part& y) {
    if (symbol.is(",")) return meet(&Terms::complex, x, y, symbol);
    if (symbol.is("**")) return meet(&Terms::power, x, y, symbol);
    if (symbol.text.starts_with('.')) return meet(&Terms::connect, x, y, symbol);
    constexpr std::array kArithmetic{Op::kAdd, Op::kSubtract, Op::kMultiply, Op::kDivide};
    const std::size_t index = std::string_view("+-*/").find(symbol.text);
    if (index == std::string_view::npos) return precisions_.compare(symbol, x, y);
    return meet(&Terms::arithmetic, x, y, symbol, kArithmetic.at(index));
  }

  Part literal(const Token& token) {
    if (token.is(".true.") || token.is(".false.")) return precisions_.truth(token.is(".true."));
    if (token.kind == TokenKind::kText || token.kind == TokenKind::kBits)
      refuse(token, "a formula has no strings");
    return precisions_.literal(token);
  }

  Part variable(const Token& name) {
    const auto found = std::ranges::find_if(variables_, [&](auto& v) { return name.is(v.name); });
    if (found == variables_.end()) {
      refuse(name, "there is no operand ", excerpt(name.text), "; the call has ",
             variables_.empty() ? "none" : list_names(variables_));
    }
    const auto index = static_cast<int>(found - variables_.begin());
    return found->as_single ? precisions_.number(*found->as_single, index, found->type)
                            : precisions_.input(index, found->type);
  }

  static const Named& function_for(const Token& name, std::span<const Expression> arguments) {
    const auto* const found =
        std::ranges::find_if(kFunctions, [&](const Named& f) { return name.is(f.name); });
    if (found == kFunctions.end())
      refuse(name, "there is no function ", excerpt(name.text), "; there are ",
             list_names(kFunctions));
    if (arguments.size() < found->least || arguments.size() > found->most) {
      refuse(name, name.text, " takes ", found->least,
             found->least == 1 ? " argument" : " arguments",
             found->most > found->least ? " or more" : "");
    }
    for (const Expression& argument : arguments) {
      if (!argument.lead.text.empty())
        refuse(argument.lead, "an argument has no keyword here, and a comparison is written ==");
    }
    return *found;
  }

  Part call(const Token& name, std::span<const Expression> arguments) {
    const Named& function = function_for(name, arguments);
    Part part = read(arguments[0]);
    if (name.is("dble")) return precisions_.as_double(name, part);
    if (name.is("merge")) {
      const Part if_false = read(arguments[1]);
      // The mask only chooses, so its precision does not reach the two values.
      const Term mask = read(arguments[2]).as_double;
      return precisions_.meet(part, if_false, [&](Terms& terms, Term x, Term y) {
        return terms.merge(name, x, y, mask);
      });
    }
    const auto on_terms = [&](Terms& terms, Term x, Term y) {
      return function.apply(terms, name, x, y);
    };
    if (arguments.size() == 1) return precisions_.meet(part, part, on_terms);
    for (const Expression& next : arguments.subspan(1))
      part = precisions_.meet(part, read(next), on_terms);
    return part;
  }

  std::span<const Variable> variables_;
  Precisions precisions_;
};

// A usual formula's tree fits the stack. A thread keeps the room that its longest has taken.
std::span<std::byte> room_for_tree(std::size_t length, std::span<std::byte> on_stack) {
  constexpr std::size_t kMostPerCharacter = 4 * sizeof(Expression);
  if (length * kMostPerCharacter <= on_stack.size()) return on_stack;
  thread_local std::vector<std::byte> kept;
  kept.resize(std::max(kept.size(), length * kMostPerCharacter));
  return kept;
}

}  // namespace

NodeId parse(std::string_view text, std::span<const Variable> variables, Dtype out,
             Builder& builder) {
  if (text.size() > kMaxLength)
    fail(REAM_ERROR_LIMIT, "the formula has over ", kMaxLength, " characters");
  std::array<std::byte, 1 << 14> on_stack;
  const std::span room = room_for_tree(text.size(), on_stack);
  std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
  try {
    language::Parser parser(language::Scanner(text), memory);
    const Expression whole = parser.expression();
    parser.expect_end("an operator");
    return Reader(variables, builder).formula(whole, out);
  } catch (const language::Mistake& mistake) {
    const int column = mistake.at.column;
    fail(mistake.status() == REAM_ERROR_LIMIT ? REAM_ERROR_LIMIT : REAM_ERROR_FORMAT, "column ",
         column, " of ", excerpt(text, column), ": ", mistake.what());
  }
}

}  // namespace ream::formula
