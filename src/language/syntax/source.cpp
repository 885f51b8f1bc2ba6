#include "language/syntax/source.hpp"

#include <algorithm>

namespace ream::language {
namespace {

std::string printable(std::string_view text) {
  std::string safe(text);
  for (char& c : safe) {
    if (c < ' ' || c > '~') c = c == '\t' ? ' ' : '?';
  }
  return safe;
}

std::string_view line_of(std::string_view text, std::int32_t line) {
  for (; line > 1; --line) text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  return text.substr(0, text.find('\n'));
}

}  // namespace

File::File(std::string_view given_name, std::string_view given_text) : name(given_name) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (given_text.starts_with(kByteOrderMark)) given_text.remove_prefix(kByteOrderMark.size());
  text.reserve(given_text.size() + 1);
  for (char before = 0; const char c : given_text) {
    if (c != '\n' || before != '\r') text += c == '\r' ? '\n' : c;
    before = c;
  }
  if (!text.ends_with('\n')) text += '\n';
}

LineMark File::origin_of(std::int32_t line) const {
  const auto after = std::ranges::upper_bound(marks, line, {}, &LineMark::from);
  if (after == marks.begin()) return {line, name, line};
  const LineMark& mark = *std::prev(after);
  return {line, mark.name, mark.line + (line - mark.from)};
}

std::string Mistake::report() const {
  constexpr std::size_t kWidth = 132;
  const LineMark origin = at.file->origin_of(at.line);
  const std::string_view line = line_of(at.file->text, at.line);
  const std::size_t before = std::min<std::size_t>(at.column - 1, line.size());
  const std::size_t first = before < kWidth ? 0 : before - kWidth / 2;
  return concat(origin.name, ':', origin.line, ':', at.column, ": error: ", what(), '\n',
                printable(line.substr(first, kWidth)), '\n', std::string(before - first, ' '), '^');
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = lower_case(c);
  return lowered;
}

std::string excerpt(std::string_view text, std::size_t column) {
  constexpr std::size_t kWidth = 60;
  const std::size_t first = text.size() > kWidth && column > kWidth / 2 ? column - kWidth / 2 : 0;
  return concat('"', first > 0 ? "..." : "", printable(text.substr(first, kWidth)),
                first + kWidth < text.size() ? "..." : "", '"');
}

}  // namespace ream::language
