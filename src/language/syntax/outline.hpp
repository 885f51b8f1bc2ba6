// The modules and procedures of a file. Only the sentences that open and close them are read, so
// the rest may be any Fortran.
#pragma once

#include <list>

#include "language/syntax/expression.hpp"
#include "language/syntax/sentences.hpp"

namespace ream::language {

struct Unit {
  enum class Kind : std::uint8_t { kModule, kSubroutine, kFunction, kOther };

  bool is_procedure() const { return kind == Kind::kSubroutine || kind == Kind::kFunction; }

  Kind kind = Kind::kOther;
  Token name;
  const Unit* host = nullptr;
  const Sentence* directive = nullptr;  // This is the !$ream line before it, if it has one.
  const Sentence* header = nullptr;
  // These come before `contains`. The procedures of interfaces and the insides of types are left
  // out.
  std::vector<const Sentence*> body;
  const Sentence* contains = nullptr;
  const Sentence* end = nullptr;
  std::list<Unit> procedures;
  std::vector<Token> externals;  // These are the procedures that its interfaces declare.
};

std::list<Unit> outline_of(std::span<const Sentence> sentences);

// Says whether the rest of a statement starts with a variable and = or =>, which no keyword can.
bool is_assignment(Parser ahead);

// Takes two words that may be written as one, as in "end do" and "enddo".
bool accept_words(Parser& parser, std::string_view first, std::string_view second);

}  // namespace ream::language
