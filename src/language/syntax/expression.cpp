// There is a function for each level of precedence, from the loosest to the tightest.
#include "language/syntax/expression.hpp"

#include <algorithm>
#include <utility>

namespace ream::language {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kForeignOperators{
    {{"^", "**"}, {"!=", "/="}, {"&&", ".and."}, {"||", ".or."}, {"!", ".not."}}};

// Refuses a symbol that can stand nowhere in an expression.
void refuse_if_foreign(const Token& token) {
  for (const auto& [written, meant] : kForeignOperators) {
    if (token.is(written)) refuse(token, "there is no operator ", written, "; use ", meant);
  }
  const char c = token.text.front();
  if (c == '\'' || c == '"') refuse(token, "this string is not closed");
  if (c == '.' && token.text.size() > 1 &&
      std::ranges::none_of(std::array{".not.", ".and.", ".or.", ".eqv.", ".neqv."},
                           [&](auto word) { return token.is(word); })) {
    refuse(token, "there is no operator ", token.text,
           token.is(".xor.") ? "; use .neqv." : "; if you defined it, call its function by name");
  }
  if (token.text.size() > 1 || std::string_view("+-*/(),<>=:[]%").find(c) != std::string::npos)
    return;
  if (c > ' ' && c <= '~') refuse(token, "the character ", c, " has no meaning");
  refuse(token, "the byte 0x", hex(static_cast<unsigned char>(c)), " has no meaning");
}

int change_of_depth(const Token& token) {
  if (token.kind != TokenKind::kSymbol) return 0;
  return (token.text.starts_with('(') || token.is("[") ? 1 : 0) -
         (token.text.ends_with(')') || token.is("]") ? 1 : 0);
}

}  // namespace

Token Parser::advance() {
  return std::exchange(token_, scanner_.next());
}

bool Parser::accept(std::string_view word) {
  const bool is_next = token_.is(word);
  if (is_next) advance();
  return is_next;
}

Token Parser::expect(std::string_view word) {
  if (!token_.is(word)) expected(word == "," ? "a comma" : word);
  return advance();
}

Token Parser::expect_name() {
  if (token_.kind != TokenKind::kName) expected("a name");
  return advance();
}

void Parser::expect_end(std::string_view instead) const {
  if (token_.is(")")) refuse(token_, "this ) closes nothing");
  if (!at_end()) expected(instead);
}

void Parser::expected(std::string_view what) const {
  if (token_.kind == TokenKind::kSymbol) refuse_if_foreign(token_);
  refuse(token_, "expected ", what, ", but found ", at_end() ? "the end" : excerpt(token_.text),
         token_.is("=") ? "; a comparison is written ==" : "");
}

bool Parser::accept_colons() {
  return token_.is(":") && peek().is(":") && accept(":") && accept(":");
}

void Parser::skip_parentheses() {
  if (change_of_depth(token_) <= 0) return;
  for (int open = change_of_depth(advance()); open > 0 && !at_end();)
    open += change_of_depth(advance());
}

class Parser::List {
 public:
  explicit List(const Parser& parser) : allocator_(parser.memory_) {}

  void add(const Expression& part) {
    if (size_ == room_.size()) {
      const std::size_t larger = std::max<std::size_t>(2, 2 * size_);
      Expression* const moved = allocator_.allocate(larger);
      std::uninitialized_copy_n(room_.data(), size_, moved);
      room_ = {moved, larger};
    }
    std::construct_at(&room_[size_++], part);
  }

  void add(Expression part, const Token& lead) {
    part.lead = lead;
    add(part);
  }

  Expression as(Kind kind, const Token& token) const {
    return {.kind = kind, .token = token, .lead = {}, .parts = room_.first(size_)};
  }

 private:
  std::pmr::polymorphic_allocator<Expression> allocator_;
  std::span<Expression> room_;
  std::size_t size_ = 0;
};

Expression Parser::make(Kind kind, const Token& token, std::initializer_list<Expression> parts) {
  List list(*this);
  for (const Expression& part : parts) list.add(part);
  return list.as(kind, token);
}

// Reads what `opener` starts, and counts it as one more level of nesting.
template <class Body>
Expression Parser::nested(const Token& opener, const Body& body) {
  if (++depth_ > kMaxDepth) {
    refuse_size(opener, "the expression is over ", kMaxDepth, " levels deep");
  }
  const Expression inside = body();
  --depth_;
  return inside;
}

void Parser::close(const Token& opener, std::string_view closer) {
  if (accept(closer)) return;
  expected(concat("the ", closer, " for the ", opener.text, " in column ", opener.at.column));
}

bool Parser::is_one_of(Operators operators) const {
  return token_.kind == TokenKind::kSymbol &&
         std::ranges::find(operators, token_.text) != operators.end();
}

template <class Operand>
Expression Parser::chain(Operators operators, const Expression& first, const Operand& operand) {
  if (!is_one_of(operators)) return first;
  const Token start = token_;
  List list(*this);
  list.add(first);
  while (is_one_of(operators)) {
    const Token symbol = advance();
    list.add(operand(), symbol);
  }
  return list.as(Kind::kChain, start);
}

// A sign after an operator is an extension that every compiler has.
template <class Operand>
Expression Parser::with_sign(const Operand& operand) {
  if (!is_one_of({"+", "-"})) return operand();
  const Token sign = advance();
  return make(Kind::kPrefix, sign, {operand()});
}

Expression Parser::expression() {
  return chain({".eqv.", ".neqv."}, disjunction(), [&] { return disjunction(); });
}

Expression Parser::disjunction() {
  return chain({".or."}, conjunction(), [&] { return conjunction(); });
}

Expression Parser::conjunction() {
  return chain({".and."}, denial(), [&] { return denial(); });
}

Expression Parser::denial() {
  const auto comparison = [&] {
    return chain({"<", "<=", ">", ">=", "==", "/="}, sum(), [&] { return sum(); });
  };
  if (!token_.is(".not.")) return comparison();
  const Token symbol = advance();
  return make(Kind::kPrefix, symbol, {comparison()});
}

Expression Parser::sum() {
  const auto term = [&] { return with_sign([&] { return product(); }); };
  return chain({"+", "-"}, term(), term);
}

Expression Parser::product() {
  return chain({"*", "/"}, power(false), [&] { return with_sign([&] { return power(false); }); });
}

// a**b**c means a**(b**c), and counts as a level of nesting just as the parentheses would.
Expression Parser::power(bool is_exponent) {
  const Expression base = primary();
  if (!token_.is("**")) return base;
  const Token symbol = advance();
  const auto read = [&] { return with_sign([&] { return power(true); }); };
  Expression exponent = is_exponent ? nested(symbol, read) : read();
  exponent.lead = symbol;
  return make(Kind::kChain, symbol, {base, exponent});
}

Expression Parser::primary() {
  if (token_.kind == TokenKind::kName) return reference();
  if (token_.kind != TokenKind::kSymbol && !at_end()) return literal();
  if (token_.is("(")) return nested(token_, [&] { return parenthesised(); });
  if (token_.is("/") && token_.at.file != nullptr) {
    refuse(token_,
           "expected a value after an operator; if this joins strings, use integers instead");
  }
  if (!is_one_of({"[", "(/"})) expected("a name, a number or (");
  return nested(token_, [&] { return constructor(); });
}

Expression Parser::literal() {
  if (token_.kind == TokenKind::kReal) {
    const char last = token_.text.substr(0, token_.text.find('_')).back();
    if (last != '.' && (last < '0' || last > '9')) refuse(token_, "the exponent has no digits");
  }
  return make(Kind::kLiteral, advance());
}

Expression Parser::reference() {
  const Token name = advance();
  const Expression whole = token_.text.starts_with('(') ? apply(name) : make(Kind::kName, name);
  if (!token_.is("%")) return whole;
  if (!peek().is("re") && !peek().is("im")) {
    refuse_feature(
        token_, "derived types are not supported; pass each component as an argument of its own");
  }
  advance();
  const Token part = advance();
  return make(Kind::kComponent, part, {whole});
}

Expression Parser::apply(const Token& name) {
  const Token opener = expect("(");
  return nested(opener, [&] {
    List list(*this);
    if (!token_.is(")")) {
      do list.add(item());
      while (accept(","));
    }
    close(opener, ")");
    return list.as(Kind::kApply, name);
  });
}

Expression Parser::item() {
  Token keyword;
  if (token_.kind == TokenKind::kName && (peek().is("=") || peek().is("=>"))) {
    keyword = advance();
    advance();
  }
  const auto bound = [&] {
    if (is_one_of({":", ",", ")"})) return Expression{};
    return token_.is("*") ? make(Kind::kStar, advance()) : expression();
  };
  const Token start = token_;
  Expression result = is_one_of({",", ")"}) ? primary() : bound();
  if (accept(":")) {
    const Expression last = bound();
    result = make(Kind::kRange, start, {result, last, accept(":") ? expression() : Expression{}});
  }
  result.lead = keyword;
  return result;
}

Expression Parser::do_range() {
  const Token start = token_;
  const Expression first = expression();
  expect(",");
  const Expression last = expression();
  return make(Kind::kRange, start, {first, last, accept(",") ? expression() : Expression{}});
}

Expression Parser::parenthesised() {
  const Token opener = advance();
  List list(*this);
  list.add(expression());
  while (token_.is(",")) {
    const Token comma = advance();
    if (token_.kind == TokenKind::kName && peek().is("=")) {
      const Token index = advance();
      advance();
      list.add(do_range());
      close(opener, ")");
      return list.as(Kind::kImpliedDo, index);
    }
    list.add(expression(), comma);
  }
  Expression inside = list.as(Kind::kParentheses, opener);
  if (inside.parts.size() > 2)
    refuse(inside[2].lead, "a complex constant has two parts, and an array needs [ ]");
  if (inside.parts.size() == 2) inside.kind = Kind::kComplex;
  close(opener, ")");
  return inside;
}

bool Parser::has_type_spec() const {
  if (token_.kind != TokenKind::kName) return false;
  Scanner ahead = scanner_;
  Token next = ahead.next();
  if (next.is("precision")) next = ahead.next();
  if (next.is("(")) {
    for (int open = 1; open > 0 && next.kind != TokenKind::kEnd;)
      open += change_of_depth(next = ahead.next());
    next = ahead.next();
  }
  return next.is(":");
}

Expression Parser::constructor() {
  const Token opener = advance();
  const std::string_view closer = opener.is("[") ? "]" : "/)";
  List list(*this);
  if (has_type_spec()) {
    const Expression type = reference();
    accept("precision");
    list.add(type, expect(":"));
    expect(":");
  }
  if (!token_.is(closer)) {
    do list.add(expression());
    while (accept(","));
  }
  close(opener, closer);
  return list.as(Kind::kConstructor, opener);
}

}  // namespace ream::language
