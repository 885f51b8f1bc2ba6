// Cuts a statement or a formula into tokens. It takes any bytes, so that code which is passed over
// may be any Fortran, and leaves it to the parser to refuse what has no meaning.
#pragma once

#include <span>

#include "language/syntax/source.hpp"

namespace ream::language {

// The text of a number or a logical constant includes its kind, and that of a string its quotes.
enum class TokenKind : std::uint8_t {
  kEnd,
  kName,
  kInteger,
  kReal,
  kLogical,
  kText,
  kBits,
  kSymbol
};

struct Token {
  // Says whether this is the name or symbol `word`, which is in lower case.
  bool is(std::string_view word) const {
    if (text.size() != word.size()) return false;
    for (std::size_t i = 0; i < word.size(); ++i) {
      if (lower_case(text[i]) != word[i]) return false;
    }
    return true;
  }

  // NOLINTNEXTLINE(google-explicit-constructor): most errors are about a token.
  operator Location() const { return at; }

  TokenKind kind = TokenKind::kEnd;
  std::string_view text;  // An operator such as .lt. is given in its modern spelling.
  Location at;
};

// The text from `offset` on was at this line and column.
struct Piece {
  std::size_t offset;
  std::int32_t line, column;
};

// Returns the length of the name that `text` starts with, or 0 if it starts with none.
std::size_t name_length(std::string_view text);

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}
  Scanner(std::string_view text, const File* file, std::span<const Piece> pieces)
      : text_(text), file_(file), later_(pieces) {}

  Token next();

 private:
  Token take(TokenKind kind, std::size_t length);
  Token number(std::string_view rest);
  Token dotted_word(std::string_view rest, std::size_t length);

  std::string_view text_;
  std::size_t offset_ = 0;
  const File* file_ = nullptr;
  Piece piece_{0, 1, 1};
  std::span<const Piece> later_;
};

}  // namespace ream::language
