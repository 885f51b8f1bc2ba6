#include "language/library.hpp"

#include <algorithm>

namespace ream::language {

Library::Library(std::span<const Text> texts) {
  for (const auto& [name, text] : texts) {
    Entry& entry = entries_.emplace_back(File(name, text));
    // A mistake points to its file, which does not outlive a constructor that fails.
    try {
      entry.sentences = sentences_of(entry.file);
      entry.units = outline_of(entry.sentences);
      for (const Unit& unit : entry.units) {
        if (unit.is_procedure()) externals_[unit.name.text] = &unit;
        if (unit.kind == Unit::Kind::kModule && !modules_.emplace(unit.name.text, &unit).second) {
          refuse(unit.name, "there are two modules named ", unit.name.text,
                 "; give each file once");
        }
      }
    } catch (const Mistake& mistake) {
      fail(mistake.status(), mistake.report());
    }
  }
}

const Unit* Library::find_module(std::string_view name) const {
  const auto found = modules_.find(name);
  return found != modules_.end() ? found->second : nullptr;
}

const Unit* Library::find_external(std::string_view name) const {
  const auto found = externals_.find(name);
  return found != externals_.end() ? found->second : nullptr;
}

const Body& Library::body_of(const Unit& unit) {
  attempted_.insert(&unit);
  if (!bodies_.contains(&unit)) bodies_.emplace(&unit, parse_body(unit, memory_));
  return bodies_.at(&unit);
}

std::vector<const Unit*> Library::marked() const {
  std::vector<const Unit*> found;
  for (const Entry& entry : entries_) {
    for (const Unit& module : entry.units) {
      for (const Unit& procedure : module.procedures) {
        if (procedure.directive != nullptr) found.push_back(&procedure);
      }
    }
  }
  return found;
}

// A procedure that could not be parsed stays whole, since that too decided what a generic means.
void Library::note_unreached(const std::list<Unit>& units,
                             std::set<const Sentence*>& unreached) const {
  for (const Unit& unit : units) {
    if (attempted_.contains(&unit)) {
      note_unreached(unit.procedures, unreached);
    } else if (unit.header != nullptr) {
      for (const Sentence* inside = unit.header + 1; inside != unit.end; ++inside)
        unreached.insert(inside);
    }
  }
}

std::vector<std::string> Library::reached_texts() const {
  std::vector<std::string> texts;
  for (const Entry& entry : entries_) {
    std::set<const Sentence*> unreached;
    note_unreached(entry.units, unreached);
    std::set<std::int32_t> lines;
    for (const Sentence& sentence : entry.sentences) {
      if (unreached.contains(&sentence)) continue;
      for (std::int32_t line = sentence.at().line; line <= sentence.last_line; ++line)
        lines.insert(line);
    }
    std::string& kept = texts.emplace_back();
    std::string_view left = entry.file.text;
    for (std::int32_t number = 1; !left.empty(); ++number) {
      const std::string_view line = left.substr(0, left.find('\n'));
      const bool is_preprocessed =
          line.substr(std::min(line.find_first_not_of(" \t"), line.size())).starts_with('#');
      kept.append(lines.contains(number) || is_preprocessed ? line : "") += '\n';
      left.remove_prefix(line.size() + 1);
    }
  }
  return texts;
}

}  // namespace ream::language
