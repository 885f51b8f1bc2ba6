// The files that a user gave, whose modules and procedures are parsed when they are first reached.
#pragma once

#include "language/syntax/statements.hpp"

namespace ream::language {

struct Text {
  std::string_view name, text;
};

class Library {
 public:
  explicit Library(std::span<const Text> texts);

  // These return null if there is none. An external procedure is one outside any module.
  const Unit* find_module(std::string_view name) const;
  const Unit* find_external(std::string_view name) const;

  const Body& body_of(const Unit& unit);

  // Returns the procedures that have a directive.
  std::vector<const Unit*> marked() const;

  // Returns each file's text without comments, and without the insides of what has not been
  // reached.
  std::vector<std::string> reached_texts() const;

 private:
  struct Entry {
    File file;
    std::vector<Sentence> sentences;
    std::list<Unit> units;
  };

  void note_unreached(const std::list<Unit>& units, std::set<const Sentence*>& unreached) const;

  std::list<Entry> entries_;
  std::map<std::string_view, const Unit*> modules_, externals_;
  std::pmr::monotonic_buffer_resource memory_;
  std::map<const Unit*, Body> bodies_;
  std::set<const Unit*> attempted_;
};

}  // namespace ream::language
