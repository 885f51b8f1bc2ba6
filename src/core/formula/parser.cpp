// Fortran's grammar of expressions, with a function for each level of precedence.
#include "core/formula/parser.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/formula/terms.hpp"

namespace ream::formula {
namespace {

struct Function {
  std::string_view name;
  Op op;
};

constexpr std::array<Function, 13> kFunctions{{{"sqrt", Op::kSqrt},
                                               {"exp", Op::kExp},
                                               {"log", Op::kLog},
                                               {"sin", Op::kSin},
                                               {"cos", Op::kCos},
                                               {"tanh", Op::kTanh},
                                               {"abs", Op::kAbs},
                                               {"min", Op::kMin},
                                               {"max", Op::kMax},
                                               {"conjg", Op::kConjugate},
                                               {"real", Op::kReal},
                                               {"aimag", Op::kImaginary},
                                               {"merge", Op::kMerge}}};

std::string list_names(const auto& things) {
  std::string text;
  for (const auto& thing : things) text += concat(text.empty() ? "" : ", ", thing.name);
  return text;
}

class Parser {
 public:
  Parser(std::string_view text, std::span<const Variable> variables, Dtype out, Builder& builder)
      : scanner_(text), token_(scanner_.next()), variables_(variables), terms_(builder, out) {}

  NodeId formula() {
    const Token first = token_;
    const Term term = expression();
    if (token_.is(")")) refuse(token_, "this ) closes nothing");
    if (token_.kind != TokenKind::kEnd) expected("an operator");
    const NodeId result = terms_.result(first, term);
    if (result >= kMaxNodes) {
      fail(REAM_ERROR_LIMIT, "with its powers multiplied out, the formula has over ", kMaxNodes,
           " operations");
    }
    return result;
  }

 private:
  Token advance() { return std::exchange(token_, scanner_.next()); }

  std::optional<Token> accept(std::initializer_list<std::string_view> symbols) {
    if (token_.kind != TokenKind::kSymbol) return {};
    if (std::ranges::find(symbols, token_.text) == symbols.end()) return {};
    return advance();
  }

  [[noreturn]] void expected(std::string_view what) const {
    refuse(token_, "expected ", what, ", but found ",
           token_.kind == TokenKind::kEnd ? "the end" : excerpt(token_.text));
  }

  // Reads what `opener` starts, one level further in.
  template <class Body>
  Term nested(const Token& opener, const Body& body) {
    if (++depth_ > kMaxDepth) {
      throw Mistake(REAM_ERROR_LIMIT, opener.column,
                    concat("the formula is over ", kMaxDepth, " levels deep"));
    }
    const Term term = body();
    --depth_;
    return term;
  }

  template <class Body>
  Term in_parentheses(const Body& body) {
    const Token opener = advance();
    const Term term = nested(opener, body);
    if (!accept({")"})) expected(concat("the ) for the ( in column ", opener.column));
    return term;
  }

  Term connected(std::initializer_list<std::string_view> symbols, Term (Parser::*part)()) {
    Term term = (this->*part)();
    while (const auto symbol = accept(symbols)) {
      term = terms_.connect(*symbol, term, (this->*part)());
    }
    return term;
  }

  Term expression() { return connected({".eqv.", ".neqv."}, &Parser::disjunction); }
  Term disjunction() { return connected({".or."}, &Parser::conjunction); }
  Term conjunction() { return connected({".and."}, &Parser::denial); }

  Term denial() {
    const auto symbol = accept({".not."});
    return symbol ? terms_.deny(*symbol, comparison()) : comparison();
  }

  Term comparison() {
    Term term = sum();
    while (const auto symbol = accept({"<", "<=", ">", ">=", "==", "/="})) {
      term = terms_.compare(*symbol, term, sum());
    }
    return term;
  }

  Term with_sign(const std::optional<Token>& sign, Term term) {
    return sign ? terms_.sign(*sign, term) : term;
  }

  Term signed_product() {
    const auto sign = accept({"+", "-"});
    return with_sign(sign, product());
  }

  Term sum() {
    Term term = signed_product();
    while (const auto symbol = accept({"+", "-"})) {
      const Op op = symbol->is("+") ? Op::kAdd : Op::kSubtract;
      term = terms_.arithmetic(*symbol, op, term, signed_product());
    }
    return term;
  }

  Term product() {
    Term term = power(false);
    while (const auto symbol = accept({"*", "/"})) {
      const Op op = symbol->is("*") ? Op::kMultiply : Op::kDivide;
      term = terms_.arithmetic(*symbol, op, term, signed_power(false));
    }
    return term;
  }

  // A sign after an operator is an extension that every compiler has.
  Term signed_power(bool is_exponent) {
    const auto sign = accept({"+", "-"});
    return with_sign(sign, power(is_exponent));
  }

  // a**b**c is a**(b**c), and as deep.
  Term power(bool is_exponent) {
    const Term base = primary();
    const auto symbol = accept({"**"});
    if (!symbol) return base;
    const auto exponent = [&] { return signed_power(true); };
    return terms_.power(*symbol, base, is_exponent ? nested(*symbol, exponent) : exponent());
  }

  Term primary() {
    if (token_.kind == TokenKind::kInteger || token_.kind == TokenKind::kReal) {
      return terms_.literal(advance());
    }
    if (token_.kind == TokenKind::kName) {
      const Token name = advance();
      return token_.is("(") ? call(name) : variable(name);
    }
    if (const auto truth = accept({".true.", ".false."})) return terms_.truth(truth->is(".true."));
    if (!token_.is("(")) expected("a name, a number or (");
    return in_parentheses([&] {
      const Term term = expression();
      const auto comma = accept({","});
      return comma ? terms_.complex(*comma, term, expression()) : term;
    });
  }

  Term variable(const Token& name) {
    const auto found = std::ranges::find_if(variables_, [&](auto& v) { return name.is(v.name); });
    if (found == variables_.end()) {
      refuse(name, "there is no operand ", excerpt(name.text), "; the call has ",
             variables_.empty() ? "none" : list_names(variables_));
    }
    return terms_.input(static_cast<int>(found - variables_.begin()), found->type);
  }

  Term call(const Token& name) {
    const auto* const found =
        std::ranges::find_if(kFunctions, [&](const Function& f) { return name.is(f.name); });
    if (found == kFunctions.end()) {
      refuse(name, "there is no function ", excerpt(name.text), "; there are ",
             list_names(kFunctions));
    }
    return in_parentheses([&] { return arguments(name, found->op); });
  }

  Term arguments(const Token& name, Op op) {
    const auto miscounted = [&] {
      constexpr std::array kCounts{"1 argument", "2 arguments or more", "3 arguments"};
      refuse(name, name.text, " takes ", kCounts.at(arity_of(op) - 1));
    };
    const auto another = [&] {
      if (token_.is(")")) miscounted();
      if (!accept({","})) expected("a comma");
      return expression();
    };
    if (token_.is(")")) miscounted();
    Term term = expression();
    if (op == Op::kMerge) {
      const Term if_false = another();
      term = terms_.merge(name, term, if_false, another());
    } else if (arity_of(op) == 2) {
      do {
        term = terms_.extreme(name, op, term, another());
      } while (token_.is(","));
    } else {
      term = terms_.function(name, op, term);
    }
    if (token_.is(",")) miscounted();
    return term;
  }

  Scanner scanner_;
  Token token_;
  std::span<const Variable> variables_;
  Terms terms_;
  int depth_ = 0;
};

}  // namespace

std::string excerpt(std::string_view text, std::size_t column) {
  constexpr std::size_t kWidth = 60;
  const std::size_t first = text.size() > kWidth && column > kWidth / 2 ? column - kWidth / 2 : 0;
  std::string part(text.substr(first, kWidth));
  for (char& c : part) {
    if (c < ' ' || c > '~') c = '?';
  }
  return concat('"', first > 0 ? "..." : "", part, first + kWidth < text.size() ? "..." : "", '"');
}

NodeId parse(std::string_view text, std::span<const Variable> variables, Dtype out,
             Builder& builder) {
  if (text.size() > kMaxLength) {
    fail(REAM_ERROR_LIMIT, "the formula has over ", kMaxLength, " characters");
  }
  try {
    return Parser(text, variables, out, builder).formula();
  } catch (const Mistake& mistake) {
    fail(mistake.status(), "column ", mistake.column, " of ", excerpt(text, mistake.column), ": ",
         mistake.what());
  }
}

}  // namespace ream::formula
