#include "language/syntax/scanner.hpp"

#include <algorithm>

namespace ream::language {
namespace {

struct Spelling {
  std::string_view written, meant;
};

constexpr std::array<Spelling, 11> kDottedWords{{{".lt.", "<"},
                                                 {".le.", "<="},
                                                 {".gt.", ">"},
                                                 {".ge.", ">="},
                                                 {".eq.", "=="},
                                                 {".ne.", "/="},
                                                 {".not.", ".not."},
                                                 {".and.", ".and."},
                                                 {".or.", ".or."},
                                                 {".eqv.", ".eqv."},
                                                 {".neqv.", ".neqv."}}};

// The last three are C's, which the parser has advice for.
constexpr std::array<std::string_view, 11> kPairs{"**", "<=", ">=", "==", "/=", "=>",
                                                  "(/", "/)", "!=", "&&", "||"};

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_letter(char c) {
  return lower_case(c) >= 'a' && lower_case(c) <= 'z';
}

bool is_in_name(char c) {
  return is_letter(c) || is_digit(c) || c == '_';
}

bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

// Returns the character at `index`, or 0 past the end of the text.
char at(std::string_view text, std::size_t index) {
  return index < text.size() ? text[index] : '\0';
}

std::size_t skip(std::string_view text, std::size_t index, bool (*belongs)(char)) {
  while (belongs(at(text, index))) ++index;
  return index;
}

std::size_t skip_kind(std::string_view text, std::size_t index) {
  return at(text, index) == '_' ? skip(text, index, is_in_name) : index;
}

// Returns the length of a word such as .and. that starts at `index`, or 0 if there is none.
std::size_t dotted_length(std::string_view text, std::size_t index) {
  if (at(text, index) != '.') return 0;
  const std::size_t end = skip(text, index + 1, is_letter);
  return end > index + 1 && at(text, end) == '.' ? end + 1 - index : 0;
}

// Returns the end of a string that starts at `index`, or 0 if none does or it is not closed.
std::size_t end_of_string(std::string_view text, std::size_t index) {
  const char quote = at(text, index);
  if (quote != '\'' && quote != '"') return 0;
  while (at(text, index) == quote) {
    index = text.find(quote, index + 1);
    if (index++ == std::string_view::npos) return 0;
  }
  return index;
}

}  // namespace

std::size_t name_length(std::string_view text) {
  return is_letter(at(text, 0)) ? skip(text, 1, is_in_name) : 0;
}

Token Scanner::take(TokenKind kind, std::size_t length) {
  for (; !later_.empty() && later_.front().offset <= offset_; later_ = later_.subspan(1)) {
    piece_ = later_.front();
  }
  const auto column = piece_.column + static_cast<std::int32_t>(offset_ - piece_.offset);
  const Token token{kind, {text_.data() + offset_, length}, {file_, piece_.line, column}};
  offset_ += length;
  return token;
}

// An exponent without digits is left in the token, for the parser to refuse.
Token Scanner::number(std::string_view rest) {
  const std::size_t digits = skip(rest, 0, is_digit);
  std::size_t end = digits;
  // In 1.eq.a, the first point belongs to the operator and not to the number.
  if (at(rest, end) == '.' && dotted_length(rest, end) == 0) end = skip(rest, end + 1, is_digit);
  if (const char letter = lower_case(at(rest, end)); letter == 'e' || letter == 'd') {
    end =
        skip(rest, end + (at(rest, end + 1) == '+' || at(rest, end + 1) == '-' ? 2 : 1), is_digit);
  }
  return take(end == digits ? TokenKind::kInteger : TokenKind::kReal, skip_kind(rest, end));
}

Token Scanner::dotted_word(std::string_view rest, std::size_t length) {
  const Token word{.text = rest.substr(0, length), .at = {}};
  if (word.is(".true.") || word.is(".false."))
    return take(TokenKind::kLogical, skip_kind(rest, length));
  Token token = take(TokenKind::kSymbol, length);
  for (const auto& [written, meant] : kDottedWords) {
    if (word.is(written)) token.text = meant;
  }
  return token;
}

Token Scanner::next() {
  offset_ = skip(text_, offset_, is_space);
  const std::string_view rest = text_.substr(offset_);
  if (rest.empty()) return take(TokenKind::kEnd, 0);
  if (const std::size_t length = name_length(rest)) {
    const std::size_t bits = length == 1 ? end_of_string(rest, 1) : 0;
    return bits != 0 ? take(TokenKind::kBits, bits) : take(TokenKind::kName, length);
  }
  if (is_digit(at(rest, rest.starts_with('.') ? 1 : 0))) return number(rest);
  if (const std::size_t length = dotted_length(rest, 0)) return dotted_word(rest, length);
  if (const std::size_t length = end_of_string(rest, 0)) return take(TokenKind::kText, length);
  const bool is_pair = std::ranges::any_of(
      kPairs, [&](std::string_view pair) { return rest[0] == pair[0] && at(rest, 1) == pair[1]; });
  return take(TokenKind::kSymbol, is_pair ? 2 : 1);
}

}  // namespace ream::language
