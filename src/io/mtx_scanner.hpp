// A Matrix Market file as lines of words, and the words as numbers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/line_reader.hpp"

namespace ream::io {

// Every failure names the file and the current line.
class MtxScanner : private LineReader {
 public:
  using LineReader::fail_here;
  using LineReader::line_number;
  using LineReader::LineReader;

  // Moves to the banner, past blank lines and comments. Its words are those after "MatrixMarket".
  void find_banner();

  // Moves to the next line that has words outside comments. Returns false at the end of the file.
  bool next_words();

  // Fails unless the line has `count` words; `layout` spells them out, as in "row column value".
  void expect_words(std::size_t count, std::string_view layout) const;

  // These read a word that expect_words has shown to exist. `role` names it in a message.
  std::string lower_case_word(std::size_t position) const;
  std::int64_t integer(std::size_t position, std::string_view role) const;
  double real(std::size_t position) const;

  [[noreturn]] void refuse(const auto&... parts) const { fail_here(REAM_ERROR_FORMAT, parts...); }

  // Fails with the word, quoted, then the complaint, then the likely cause if the line shows one.
  [[noreturn]] void refuse_word(std::size_t position, std::string_view complaint) const;

 private:
  static constexpr std::size_t kMaxWords = 4;

  void split(std::string_view text);

  std::string_view text_;  // the line without its comment
  std::array<std::string_view, kMaxWords> words_;
  std::size_t word_count_ = 0;  // may exceed kMaxWords
};

}  // namespace ream::io
