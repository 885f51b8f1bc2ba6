#include "language/syntax/sentences.hpp"

#include <algorithm>
#include <utility>

namespace ream::language {
namespace {

constexpr std::string_view kBlanks = " \t\f";
constexpr std::string_view kDirective = "!$ream";

std::size_t skip_blanks(std::string_view line, std::size_t from) {
  return std::min(line.find_first_not_of(kBlanks, from), line.size());
}

// Says whether a line starts with a sentinel, which a blank, an & or the end must follow.
bool has_sentinel(std::string_view line, std::string_view sentinel) {
  if (lower_case(line.substr(0, sentinel.size())) != sentinel) return false;
  return line.size() == sentinel.size() ||
         line.find_first_of(" \t&", sentinel.size()) == sentinel.size();
}

void require_free_form(const File& file) {
  if (file.text.find('\0') != std::string::npos) {
    refuse({&file}, "the file holds null bytes, as UTF-16 does; save it as UTF-8");
  }
  const std::string name = lower_case(file.name);
  const bool is_fixed = std::ranges::any_of(std::array{".f", ".for", ".f77", ".ftn"},
                                            [&](auto ending) { return name.ends_with(ending); });
  if (is_fixed) {
    refuse_feature({&file}, "a file of this name has fixed form; convert it to free form, as .f90");
  }
}

class Splitter {
 public:
  explicit Splitter(File& file) : file_(file) {}

  std::vector<Sentence> split() {
    for (std::string_view left = file_.text; !left.empty(); ++number_) {
      const std::size_t end = left.find('\n');
      take_line(left.substr(0, end));
      left.remove_prefix(end + 1);
    }
    finish();
    return std::move(sentences_);
  }

 private:
  Location here(std::size_t index) const {
    return {&file_, number_, static_cast<std::int32_t>(index) + 1};
  }

  void take_line(std::string_view line) {
    const std::size_t first = skip_blanks(line, 0);
    const std::string_view rest = line.substr(first);
    // The last two are nvfortran's.
    constexpr std::array<std::string_view, 3> kSentinels{"!$", "!@acc", "!@cuf"};
    const auto* const sentinel =
        std::ranges::find_if(kSentinels, [&](auto each) { return has_sentinel(rest, each); });
    const bool opens_with_comment = sentences_.empty() && open_.text.empty() &&
                                    (has_sentinel(line, "c") || line.starts_with('*'));
    if (opens_with_comment || has_sentinel(line, "c$ream") || has_sentinel(line, "*$ream")) {
      refuse_feature(here(0), "this is fixed form; convert the file to free form");
    } else if (rest.starts_with('#')) {
      take_preprocessor_line(line, first);
    } else if (has_sentinel(rest, kDirective)) {
      if (!open_.is_directive) finish();
      open_.is_directive = true;
      take_code(line, first + kDirective.size());
    } else if (sentinel != kSentinels.end()) {
      conditions_.push_back(here(first));
      take_code(line, first + sentinel->size());
      conditions_.pop_back();
    } else if (!rest.empty() && !rest.starts_with('!')) {
      if (open_.is_directive) finish();
      take_code(line, 0);
    }
  }

  void take_preprocessor_line(std::string_view line, std::size_t first) {
    Scanner scanner(line.substr(first + 1));
    Token word = scanner.next();
    if (word.is("line")) word = scanner.next();
    if (word.kind == TokenKind::kInteger) {
      take_mark(word.text, scanner.next());
      return;
    }
    if (word.is("define")) file_.macros.insert(lower_case(scanner.next().text));
    if (word.is("endif") && !conditions_.empty()) conditions_.pop_back();
    if (word.text.starts_with("if")) conditions_.push_back(here(first));
    if (is_continued_) {
      open_.condition = here(first);
    } else {
      sentences_.push_back({.file = &file_,
                            .text = "#",
                            .pieces = {{0, number_, here(first).column}},
                            .last_line = number_,
                            .is_include = word.is("include"),
                            .condition = here(first)});
    }
  }

  void take_mark(std::string_view digits, const Token& name) {
    constexpr std::int32_t kLastLine = 1 << 30;
    LineMark mark{.from = number_ + 1, .name = file_.origin_of(number_).name, .line = 1};
    std::from_chars(digits.data(), digits.data() + digits.size(), mark.line);
    mark.line = std::min(mark.line, kLastLine);
    if (name.kind == TokenKind::kText) mark.name = name.text.substr(1, name.text.size() - 2);
    file_.marks.push_back(std::move(mark));
  }

  void take_code(std::string_view line, std::size_t index) {
    const std::size_t first = skip_blanks(line, index);
    if (first == line.size()) return;
    if (std::exchange(is_continued_, false) && line[first] == '&') index = first + 1;
    is_new_piece_ = true;
    for (; index < line.size() && (quote_ != 0 || line[index] != '!'); ++index) {
      const char c = line[index];
      const std::size_t next = c == '&' ? skip_blanks(line, index + 1) : 0;
      if (c == '&' && (next == line.size() || (quote_ == 0 && line[next] == '!'))) {
        is_continued_ = true;
        return;
      }
      c == ';' && quote_ == 0 ? finish() : add(c, index);
    }
    finish();
  }

  void add(char c, std::size_t index) {
    if (open_.text.empty() && kBlanks.find(c) != std::string_view::npos) return;
    if (std::exchange(is_new_piece_, false)) {
      open_.pieces.push_back({open_.text.size(), number_, here(index).column});
      if (!conditions_.empty()) open_.condition = conditions_.back();
    }
    if (c == '\'' || c == '"') quote_ = quote_ == 0 ? c : quote_ == c ? '\0' : quote_;
    open_.text += quote_ == 0 ? lower_case(c) : c;
    open_.last_line = number_;
  }

  void finish() {
    if (open_.is_directive && open_.text.empty()) add('?', 0);
    open_.file = &file_;
    if (!open_.text.empty()) sentences_.push_back(std::move(open_));
    open_ = {};
    quote_ = 0;
    is_continued_ = false;
    is_new_piece_ = true;
  }

  File& file_;
  std::vector<Sentence> sentences_;
  std::vector<Location> conditions_;
  Sentence open_;
  std::int32_t number_ = 1;
  char quote_ = 0;
  bool is_continued_ = false;
  bool is_new_piece_ = true;
};

}  // namespace

std::vector<Sentence> sentences_of(File& file) {
  require_free_form(file);
  return Splitter(file).split();
}

void require_unconditional(const Sentence& sentence) {
  constexpr const char* kRemedy = "; preprocess the file first, as ream_add_routines does for .F90";
  if (sentence.condition.line != 0) {
    refuse_feature(sentence.condition, "what line ",
                   sentence.file->origin_of(sentence.last_line).line,
                   " means depends on this # or !$ line", kRemedy, ", or remove the line");
  }
  if (sentence.file->macros.empty()) return;
  Scanner scanner = sentence.scanner();
  for (Token token = scanner.next(); token.kind != TokenKind::kEnd; token = scanner.next()) {
    if (sentence.file->macros.contains(token.text)) {
      refuse_feature(token.at, token.text, " may be the macro of a #define", kRemedy);
    }
  }
}

}  // namespace ream::language
