// The tree of an expression, and Fortran's grammar for it, which routines and formulas share.
#pragma once

#include <memory_resource>
#include <optional>

#include "language/syntax/scanner.hpp"

namespace ream::language {

// Parentheses, calls and chained powers go no deeper than this, and neither do constructs.
inline constexpr int kMaxDepth = 64;

struct Expression {
  enum class Kind : std::uint8_t {
    kAbsent,
    kLiteral,
    kName,
    kApply,        // The name has `parts` in parentheses, as arguments or subscripts.
    kParentheses,  // There is one part.
    kComplex,      // There are two parts, and the second has the comma as its lead.
    kPrefix,       // The token is a sign or .not., and there is one part.
    // Operators of one precedence join the parts from the left, so that a long sum is not deep.
    kChain,
    kRange,        // The parts are the first, the last and the step, and any may be absent.
    kStar,         // This is an assumed size.
    kConstructor,  // The parts are the items. If it has a type, that is the first, with a lead.
    kImpliedDo,    // The token is the index. The parts are the items, and then a range.
    kComponent,    // The token is the name after the %, and there is one part.
  };

  bool is(Kind wanted) const { return kind == wanted; }
  bool is_given() const { return kind != Kind::kAbsent; }
  const Expression& operator[](std::size_t part) const { return parts[part]; }

  // Returns the place of its first token, but for the parenthesis of an implied do.
  Location at() const {
    const bool starts_with_part = is(Kind::kChain) || is(Kind::kComponent);
    return starts_with_part ? parts.front().at() : token.at;
  }

  Kind kind = Kind::kAbsent;
  Token token;
  Token lead;  // This is the operator before a part of a chain, or an argument's keyword.
  std::span<const Expression> parts;
};

// Reads tokens and expressions, and is copied to look ahead. The trees point to the text and into
// `memory`.
class Parser {
 public:
  Parser(const Scanner& scanner, std::pmr::memory_resource& memory)
      : scanner_(scanner), token_(scanner_.next()), memory_(&memory) {}

  const Token& token() const { return token_; }
  Token peek() const { return Scanner(scanner_).next(); }
  bool at_end() const { return token_.kind == TokenKind::kEnd; }

  Token advance();
  bool accept(std::string_view word);
  Token expect(std::string_view word);
  Token expect_name();
  void expect_end(std::string_view instead = "the end of the statement") const;
  [[noreturn]] void expected(std::string_view what) const;

  // A declaration's :: is two colons, since a section such as a(::2) has them too.
  bool accept_colons();

  // Passes over what the parenthesis that comes next encloses, if one does.
  void skip_parentheses();

  Expression expression();
  Expression primary();

  // Reads a list of items in parentheses, after `name`. An item may be a range and have a keyword.
  Expression apply(const Token& name);
  Expression item();

  // Reads "first, last" and perhaps ", step", as a range.
  Expression do_range();

 private:
  using Kind = Expression::Kind;
  using Operators = std::initializer_list<std::string_view>;

  // The parts of a list grow in `memory`, which frees nothing, and stay where they are.
  class List;

  Expression make(Kind kind, const Token& token, std::initializer_list<Expression> parts = {});
  template <class Body>
  Expression nested(const Token& opener, const Body& body);
  void close(const Token& opener, std::string_view closer);

  bool is_one_of(Operators operators) const;
  template <class Operand>
  Expression chain(Operators operators, const Expression& first, const Operand& operand);
  template <class Operand>
  Expression with_sign(const Operand& operand);
  Expression disjunction();
  Expression conjunction();
  Expression denial();
  Expression sum();
  Expression product();
  Expression power(bool is_exponent);
  Expression literal();
  Expression reference();
  Expression parenthesised();
  Expression constructor();
  bool has_type_spec() const;

  Scanner scanner_;
  Token token_;
  std::pmr::memory_resource* memory_;
  int depth_ = 0;
};

}  // namespace ream::language
