#include "io/mtx_scanner.hpp"

#include <algorithm>

#include "io/number.hpp"

namespace ream::io {
namespace {

constexpr std::string_view kBannerName = "matrixmarket";
constexpr std::string_view kBannerExample = "%%MatrixMarket matrix coordinate real general";
constexpr char kDosEndOfFile = '\x1a';

// The functions of <cctype> depend on the locale, so these stand in for them.
bool is_space(char c) {
  return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == kDosEndOfFile;
}

bool is_printable(char c) {
  return c >= ' ' && c <= '~';
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

// The result is always short and printable, since the message may go to a terminal or a log.
std::string quote(std::string_view text) {
  constexpr std::size_t kMaxQuoted = 60;
  std::string quoted = "'";
  for (const char c : text.substr(0, kMaxQuoted)) {
    quoted += is_printable(c) ? c : is_space(c) ? ' ' : '?';
  }
  return quoted + (text.size() > kMaxQuoted ? "...'" : "'");
}

// Looks for the usual reasons why a line that looks right to its author cannot be read.
std::string_view likely_cause(std::string_view text) {
  const auto has = [text](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  if (!std::ranges::all_of(text, [](char c) { return is_printable(c) || is_space(c); })) {
    return "; the line has a character that is not printable ASCII (shown as ?), such as a "
           "no-break space, a typographic minus or binary data";
  }
  if (has(",")) {
    return "; the line has a comma, but decimals need a point and words are separated by spaces";
  }
  if (has(";")) return "; the line has a semicolon, but words are separated by spaces";
  if (has("**")) return "; Fortran prints asterisks for a number too wide for its format";
  if (has("#")) return "; comments start with %, not #";
  return "";
}

}  // namespace

void MtxScanner::split(std::string_view text) {
  text_ = text.substr(0, text.find('%'));
  word_count_ = 0;
  for (std::size_t end = 0; end < text_.size(); ++end) {
    const std::size_t start = end;
    while (end < text_.size() && !is_space(text_[end])) ++end;
    if (end == start) continue;
    if (word_count_ < kMaxWords) words_[word_count_] = text_.substr(start, end - start);
    ++word_count_;
  }
}

// Some collections start the banner with "%MatrixMarket" or "%% MatrixMarket". A comment that
// merely starts with the format's name cannot be told from those, and is refused as a bad banner.
void MtxScanner::find_banner() {
  while (next()) {
    split(line());
    if (word_count_ > 0) {
      refuse("expected a banner such as '", kBannerExample, "' but found ", quote(line()),
             likely_cause(line()));
    }
    const std::string_view comment =
        line().substr(std::min(line().find_first_not_of("% \t"), line().size()));
    if (lower_case(comment.substr(0, kBannerName.size())) == kBannerName) {
      split(comment.substr(kBannerName.size()));
      return;
    }
  }
  if (line_number() == 0) refuse("the file is empty");
  refuse("the file ends without a banner such as '", kBannerExample, "'");
}

bool MtxScanner::next_words() {
  while (next()) {
    split(line());
    if (word_count_ > 0) return true;
  }
  return false;
}

void MtxScanner::expect_words(std::size_t count, std::string_view layout) const {
  if (word_count_ == count) return;
  refuse("expected '", layout, "' but found ", quote(line()), likely_cause(text_));
}

void MtxScanner::refuse_word(std::size_t position, std::string_view complaint) const {
  refuse(quote(words_[position]), " ", complaint, likely_cause(text_));
}

std::string MtxScanner::lower_case_word(std::size_t position) const {
  return lower_case(words_[position]);
}

std::int64_t MtxScanner::integer(std::size_t position, std::string_view role) const {
  std::int64_t value = 0;
  const Parsed parsed = parse_integer(words_[position], value);
  if (parsed == Parsed::kTooLarge) {
    fail_here(REAM_ERROR_LIMIT, "the ", role, " ", quote(words_[position]),
              " does not fit in 64 bits");
  }
  if (parsed == Parsed::kMalformed) {
    refuse_word(position, "is not an integer, as the " + std::string(role) + " must be");
  }
  return value;
}

double MtxScanner::real(std::size_t position) const {
  double value = 0;
  const Parsed parsed = parse_real(words_[position], value);
  if (parsed == Parsed::kTooLarge) {
    fail_here(REAM_ERROR_LIMIT, quote(words_[position]), " is too large for double precision");
  }
  if (parsed == Parsed::kMalformed) refuse_word(position, "is not a number");
  return value;
}

}  // namespace ream::io
