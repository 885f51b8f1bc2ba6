#include "language/syntax/outline.hpp"

#include <algorithm>
#include <utility>

namespace ream::language {
namespace {

// Passes over a procedure's prefixes and its type, and returns what kind it is.
Unit::Kind procedure_kind(Parser& parser) {
  while (parser.token().kind == TokenKind::kName && !parser.token().is("end")) {
    const Token word = parser.advance();
    if (parser.token().kind == TokenKind::kName) {
      if (word.is("subroutine")) return Unit::Kind::kSubroutine;
      if (word.is("function") && parser.peek().is("(")) return Unit::Kind::kFunction;
    }
    if (parser.accept("*") && !parser.token().is("(")) parser.advance();
    parser.skip_parentheses();
  }
  return Unit::Kind::kOther;
}

bool ends_unit(Parser parser) {
  if (parser.token().is("end") && parser.peek().kind == TokenKind::kEnd) return true;
  for (const auto* const word :
       {"module", "submodule", "program", "subroutine", "function", "procedure", "blockdata"}) {
    if (accept_words(parser, "end", word)) return true;
  }
  return accept_words(parser, "end", "block") && parser.accept("data");
}

bool opens_type(Parser parser) {
  return parser.accept("type") && !parser.token().is("(") &&
         !(parser.token().is("is") && parser.peek().is("("));
}

class Outliner {
 public:
  std::list<Unit> read(std::span<const Sentence> sentences) {
    for (const Sentence& sentence : sentences) take(sentence);
    refuse_unused_directive();
    if (!open_.empty() && open_.back().unit->header != nullptr) {
      const Unit& unit = *open_.back().unit;
      refuse(unit.header->at(), unit.name.text, " has no end statement");
    }
    return std::move(units_);
  }

 private:
  struct Open {
    Unit* unit;
    bool is_in_interface = false;
    bool is_in_type = false;
  };

  void refuse_unused_directive() const {
    if (directive_ == nullptr) return;
    refuse(directive_->at(),
           "this directive marks nothing; put it just before a subroutine or "
           "function statement, after the module's contains");
  }

  void take(const Sentence& sentence) {
    if (sentence.is_directive) {
      refuse_unused_directive();
      directive_ = &sentence;
      return;
    }
    Parser parser(sentence.scanner(), *std::pmr::null_memory_resource());
    if (parser.token().kind == TokenKind::kInteger) parser.advance();
    const bool has_keyword = !is_assignment(parser);
    if (has_keyword && open_unit(sentence, parser)) return;
    if (sentence.text != "#") refuse_unused_directive();
    if (open_.empty()) {
      // This may start a main program that has no program statement.
      if (sentence.text == "#" || parser.token().is("include")) return;
      open_.push_back({&units_.emplace_back()});
    }
    if (!has_keyword || !take_structure(sentence, parser)) add_to_body(sentence);
  }

  void add_to_body(const Sentence& sentence) {
    const Open& open = open_.back();
    if (!open.is_in_type && open.unit->contains == nullptr) open.unit->body.push_back(&sentence);
  }

  // Returns whether the sentence belongs to no body.
  bool take_structure(const Sentence& sentence, Parser parser) {
    Open& open = open_.back();
    if (open.is_in_type) {
      open.is_in_type = !accept_words(parser, "end", "type");
    } else if (ends_unit(parser)) {
      open.unit->end = &sentence;
      open_.pop_back();
    } else if (parser.token().is("contains")) {
      open.unit->contains = &sentence;
    } else if (opens_type(parser)) {
      add_to_body(sentence);
      open.is_in_type = true;
    } else {
      if (parser.accept("interface") || accept_words(parser, "abstract", "interface"))
        open.is_in_interface = true;
      if (accept_words(parser, "end", "interface")) open.is_in_interface = false;
      return false;
    }
    return true;
  }

  bool open_unit(const Sentence& sentence, const Parser& start) {
    Parser parser = start;
    Unit::Kind kind = procedure_kind(parser);
    if (kind == Unit::Kind::kOther) {
      parser = start;
      if (!opens_other_unit(parser)) return false;
      if (open_.empty() && start.token().is("module")) kind = Unit::Kind::kModule;
    }
    // The branches of an #if may each have a header for one procedure.
    if (!open_.empty() && !open_.back().is_in_interface && open_.back().unit->contains == nullptr) {
      if (sentence.condition.line != 0) return false;
      refuse(sentence.at(),
             "a procedure cannot start here; an end statement or a contains is missing before it");
    }
    if (open_.size() > kMaxDepth)
      refuse_size(sentence.at(), "procedures are over ", kMaxDepth, " levels deep");
    Unit* const host = open_.empty() ? nullptr : open_.back().unit;
    const bool is_external = host != nullptr && open_.back().is_in_interface;
    if (is_external) host->externals.push_back(parser.token());
    Unit& unit = (is_external       ? interfaces_
                  : host != nullptr ? host->procedures
                                    : units_)
                     .emplace_back();
    unit.kind = kind;
    unit.name = parser.token();
    unit.host = host;
    unit.header = &sentence;
    if (directive_ != nullptr && (is_external || !unit.is_procedure() || host == nullptr ||
                                  host->kind != Unit::Kind::kModule)) {
      refuse_feature(directive_->at(),
                     "only a module's procedure can be marked; put it in a module, after contains");
    }
    unit.directive = std::exchange(directive_, nullptr);
    open_.push_back({&unit});
    return true;
  }

  // Leaves the parser at the unit's name.
  bool opens_other_unit(Parser& parser) const {
    if (!open_.empty()) {
      return !open_.back().is_in_interface && accept_words(parser, "module", "procedure");
    }
    const bool opens = parser.accept("module") || parser.accept("program") ||
                       parser.accept("submodule") || accept_words(parser, "block", "data");
    parser.skip_parentheses();
    return opens;
  }

  std::list<Unit> units_;
  std::list<Unit> interfaces_;
  std::vector<Open> open_;
  const Sentence* directive_ = nullptr;
};

}  // namespace

std::list<Unit> outline_of(std::span<const Sentence> sentences) {
  return Outliner().read(sentences);
}

bool is_assignment(Parser ahead) {
  do {
    if (ahead.advance().kind != TokenKind::kName) return false;
    while (ahead.token().is("(") || ahead.token().is("[")) ahead.skip_parentheses();
  } while (ahead.accept("%"));
  return ahead.token().is("=") || ahead.token().is("=>");
}

bool accept_words(Parser& parser, std::string_view first, std::string_view second) {
  const std::string_view word = parser.token().text;
  if (word.starts_with(first) && word.substr(first.size()) == second) return parser.accept(word);
  return word == first && parser.peek().is(second) && parser.accept(first) && parser.accept(second);
}

}  // namespace ream::language
