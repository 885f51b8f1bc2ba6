// Cuts free-form source into sentences, which are statements that have not been parsed.
#pragma once

#include "language/syntax/scanner.hpp"

namespace ream::language {

struct Sentence {
  Location at() const { return {file, pieces.front().line, pieces.front().column}; }
  Scanner scanner() const { return {text, file, pieces}; }

  const File* file = nullptr;
  // This has no comments and no marks of continuation, and is in lower case outside quotes.
  std::string text;
  std::vector<Piece> pieces;
  std::int32_t last_line = 0;
  bool is_directive = false;  // The text is what follows !$ream.
  bool is_include = false;    // It is an #include. The text of any # line is # alone.
  // Unless its line is 0, this is a # or !$ line on which the sentence depends, or which it is.
  Location condition{.line = 0};
};

// Also notes the file's line marks and macros.
std::vector<Sentence> sentences_of(File& file);

// Refuses a sentence whose meaning depends on a preprocessor, or on a compiler's options.
void require_unconditional(const Sentence& sentence);

}  // namespace ream::language
