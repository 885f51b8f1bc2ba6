#include "language/syntax/statements.hpp"

#include <algorithm>

namespace ream::language {
namespace {

struct Refusal {
  std::string_view words;  // Each has a blank on both sides.
  const char* advice;
};

constexpr std::array<Refusal, 7> kRefusals{{
    {" print write read open close inquire rewind backspace endfile flush format pause ",
     "a routine can have no input or output; return the values in arguments, or use error stop"},
    {" goto go ", "goto is not supported; use if, or exit and cycle with a named do or block"},
    {" allocate deallocate nullify ",
     "a routine cannot allocate; declare the array with its extents, as in work(size(x))"},
    {" stop ", "stop would end the whole program; write error stop, which fails one member"},
    {" forall ", "forall is not supported; use an array assignment, or do concurrent"},
    {" entry ", "entry is not supported; write a procedure of its own"},
    {" include ",
     "Ream does not read included files; put their statements in a module's procedure"},
}};

class BodyParser {
  using Kind = Statement::Kind;

 public:
  BodyParser(const Unit& unit, std::pmr::memory_resource& memory)
      : left_(unit.body), memory_(memory), parser_(unit.header->scanner(), memory) {}

  void read_header(const Unit& unit, Body& body) {
    require_unconditional(*unit.header);
    std::optional<TypeSpec> type;
    while (!parser_.accept("subroutine") && !parser_.accept("function")) {
      if (parser_.token().is("type") || parser_.token().is("class")) {
        refuse_feature(parser_.token(),
                       "derived types are not supported; return the components in arguments");
      }
      if (const std::optional<TypeSpec> given = accept_type(parser_)) {
        type = given;
      } else {
        body.is_elemental |= parser_.expect_name().is("elemental");
        parser_.skip_parentheses();
      }
    }
    const Token name = parser_.expect_name();
    if (parser_.token().is("(")) body.dummies = names();
    if (unit.kind == Unit::Kind::kFunction) body.result = name;
    while (parser_.token().is("result") || parser_.token().is("bind")) {
      if (parser_.advance().is("result")) body.result = parser_.peek();
      parser_.skip_parentheses();
    }
    parser_.expect_end();
    std::vector<Token> named = body.dummies;
    if (!body.result.text.empty()) named.push_back(body.result);
    for (const Token& each : named) {
      Declaration& declaration = body.specification.declarations[each.text];
      if (!declaration.name.text.empty())
        refuse(each, "two arguments are named ", each.text, "; rename one");
      declaration.name = each;
    }
    if (type) body.specification.declarations[body.result.text].type = type;
  }

  void read_specification(Specification& specification, bool is_module) {
    SpecificationReader reader(specification, is_module);
    for (advance(); sentence_ != nullptr; advance()) {
      if (!reader.read(*sentence_, parser_) && !is_module) return;
    }
  }

  std::vector<Statement> read_all() {
    std::vector<Statement> statements = sequence();
    if (sentence_ != nullptr)
      refuse(parser_.token(), "this statement belongs to no open construct");
    return statements;
  }

 private:
  void advance() {
    sentence_ = left_.empty() ? nullptr : left_.front();
    parser_ = Parser(sentence_ != nullptr ? sentence_->scanner() : Scanner(""), memory_);
    if (sentence_ == nullptr) return;
    left_ = left_.subspan(1);
    label_ = parser_.token().kind == TokenKind::kInteger ? parser_.advance().text : "";
  }

  void finish_sentence() {
    parser_.expect_end();
    finished_label_ = label_;
    advance();
    if (sentence_ != nullptr) require_unconditional(*sentence_);
  }

  std::vector<Token> names() {
    std::vector<Token> listed;
    parser_.expect("(");
    while (!parser_.token().is(")") && (listed.empty() || parser_.accept(",")))
      listed.push_back(parser_.expect_name());
    parser_.expect(")");
    return listed;
  }

  Expression condition() {
    parser_.expect("(");
    const Expression inside = parser_.expression();
    parser_.expect(")");
    return inside;
  }

  bool ends_sequence() const {
    if (sentence_ == nullptr) return true;
    const std::string_view word = parser_.token().text;
    const bool closes = word.starts_with("end") || word.starts_with("else") || word == "case";
    return closes && !is_assignment(parser_) && !parser_.peek().is(":") && word != "endfile";
  }

  // A loop with a label ends with the statement that has it.
  std::vector<Statement> sequence(std::string_view label = {}) {
    std::vector<Statement> statements;
    finished_label_ = {};
    while (!ends_sequence() && (label.empty() || finished_label_ != label))
      statements.push_back(statement());
    return statements;
  }

  void accept_own_name(const Statement& construct) {
    if (parser_.token().kind != TokenKind::kName) return;
    const Token name = parser_.advance();
    if (name.text != construct.name.text)
      refuse(name, "the open construct is not named ", name.text);
  }

  void close(const Statement& construct, std::string_view word) {
    if (!accept_words(parser_, "end", word)) {
      const int line = construct.at.file->origin_of(construct.at.line).line;
      refuse(sentence_ != nullptr ? parser_.token().at : construct.at, "the ", word, " of line ",
             line, " is not closed; write end ", word);
    }
    accept_own_name(construct);
    finish_sentence();
  }

  Statement statement() {
    Statement made;
    made.at = parser_.token().at;
    if (++depth_ > kMaxDepth)
      refuse_size(made.at, "constructs are over ", kMaxDepth, " levels deep");
    if (parser_.token().kind == TokenKind::kName && parser_.peek().is(":") && !is_declaration()) {
      made.name = parser_.advance();
      parser_.advance();
    }
    if (is_assignment(parser_) || !construct(made)) {
      action(made);
      finish_sentence();
    }
    --depth_;
    return made;
  }

  bool is_declaration() const {
    Parser ahead = parser_;
    ahead.advance();
    return ahead.accept_colons();
  }

  bool construct(Statement& made) {
    if (parser_.accept("if")) {
      branches(made, Kind::kIf);
    } else if (parser_.accept("where")) {
      branches(made, Kind::kWhere);
    } else if (parser_.accept("do")) {
      loop(made);
    } else if (accept_words(parser_, "select", "case")) {
      select(made);
    } else if (parser_.accept("block")) {
      made.kind = Kind::kBlock;
      parser_.expect_end();
      made.specification = std::make_shared<Specification>();
      read_specification(*made.specification, false);
      made.clauses.push_back({made.at, {}, sequence()});
      close(made, "block");
    } else if (parser_.token().is("associate")) {
      associate(made);
    } else {
      return false;
    }
    return true;
  }

  void branches(Statement& made, Kind kind) {
    made.kind = kind;
    const std::string_view word = kind == Kind::kIf ? "if" : "where";
    std::vector tests{condition()};
    const bool opens = kind == Kind::kWhere ? parser_.at_end()
                                            : parser_.token().is("then") && !is_assignment(parser_);
    if (!opens) {
      if (parser_.at_end()) parser_.expected("then, or a statement");
      if (parser_.token().kind == TokenKind::kInteger)
        refuse_feature(made.at, "an arithmetic if is not supported; use if and else");
      made.clauses.push_back({made.at, tests, {statement()}});
      return;
    }
    for (bool has_more = true; has_more;) {
      if (kind == Kind::kIf && !tests.empty()) parser_.expect("then");
      if (!made.clauses.empty()) accept_own_name(made);
      const Location at = sentence_->at();
      finish_sentence();
      made.clauses.push_back({at, tests, sequence()});
      has_more = !tests.empty() && (accept_words(parser_, "else", word) ||
                                    (kind == Kind::kIf && parser_.accept("else")));
      tests.clear();
      if (has_more && parser_.token().is("(")) tests.push_back(condition());
    }
    close(made, word);
  }

  void select(Statement& made) {
    made.kind = Kind::kSelect;
    made.expressions = {condition()};
    finish_sentence();
    while (parser_.token().is("case")) {
      const Token word = parser_.advance();
      Clause clause{word.at, {}, {}};
      if (!parser_.accept("default")) {
        std::ranges::copy(parser_.apply(word).parts, std::back_inserter(clause.tests));
        if (clause.tests.empty()) refuse(word, "a case needs a value");
      }
      accept_own_name(made);
      finish_sentence();
      clause.body = sequence();
      made.clauses.push_back(std::move(clause));
    }
    close(made, "select");
  }

  void associate(Statement& made) {
    made.kind = Kind::kAssociate;
    for (const Expression& selector : parser_.apply(parser_.advance()).parts) {
      if (selector.lead.text.empty()) refuse(selector.at(), "write name => expression");
      made.expressions.push_back(selector);
    }
    finish_sentence();
    made.clauses.push_back({made.at, {}, sequence()});
    close(made, "associate");
  }

  void loop(Statement& made) {
    const std::string_view label =
        parser_.token().kind == TokenKind::kInteger ? parser_.advance().text : "";
    parser_.accept(",");
    made.kind = Kind::kWhile;
    made.clauses.emplace_back();
    if (is_assignment(parser_)) {
      made.kind = Kind::kDo;
      const Token index = parser_.expect_name();
      parser_.expect("=");
      made.expressions = {parser_.do_range()};
      made.expressions.back().lead = index;
    } else if (parser_.accept("while")) {
      made.expressions = {condition()};
    } else if (parser_.accept("concurrent")) {
      concurrent(made);
    }
    finish_sentence();
    made.clauses.back().body = sequence(label);
    if (label.empty() || finished_label_ != label) close(made, "do");
  }

  void concurrent(Statement& made) {
    made.kind = Kind::kDo;
    made.is_concurrent = true;
    parser_.expect("(");
    if (!is_assignment(parser_)) made.index_type = accept_type(parser_);
    parser_.accept_colons();
    do {
      if (!made.expressions.empty() && !is_assignment(parser_)) {
        made.clauses.back().tests = {parser_.expression()};
        break;
      }
      made.expressions.push_back(parser_.item());
      const Expression& range = made.expressions.back();
      if (range.lead.text.empty() || !range.is(Expression::Kind::kRange) || !range[0].is_given() ||
          !range[1].is_given()) {
        refuse(range.at(), "write each index as i = first:last");
      }
    } while (parser_.accept(","));
    parser_.expect(")");
    while (!parser_.at_end()) {
      const Token word = parser_.expect_name();
      if (word.is("local") || word.is("local_init")) {
        std::ranges::copy(names(), std::back_inserter(made.locals));
      } else {
        parser_.skip_parentheses();
      }
    }
  }

  void action(Statement& made) {
    const Token word = parser_.token();
    if (is_assignment(parser_)) {
      made.kind = Kind::kAssign;
      made.expressions = {parser_.primary()};
      if (parser_.token().is("=>"))
        refuse_feature(parser_.token(), "pointers are not supported; use associate");
      parser_.expect("=");
      made.expressions.push_back(parser_.expression());
      parser_.expect_end("an operator");
    } else if (parser_.accept("call")) {
      made.kind = Kind::kCall;
      if (parser_.token().kind != TokenKind::kName) parser_.expected("a name");
      made.expressions = {parser_.primary()};
    } else if (parser_.accept("exit") || parser_.accept("cycle")) {
      made.kind = word.is("exit") ? Kind::kExit : Kind::kCycle;
      made.name = parser_.at_end() ? Token{} : parser_.expect_name();
    } else if (parser_.accept("return")) {
      made.kind = Kind::kReturn;
    } else if (accept_words(parser_, "error", "stop")) {
      made.kind = Kind::kErrorStop;
      while (!parser_.at_end()) parser_.advance();
    } else if (!parser_.accept("continue")) {
      refuse_statement(word);
    }
  }

  [[noreturn]] void refuse_statement(const Token& word) {
    for (const auto& [words, advice] : kRefusals) {
      if (words.find(concat(' ', word.text, ' ')) != std::string::npos)
        refuse_feature(word, advice);
    }
    if (word.text.starts_with("select")) refuse_feature(word, "only select case is supported");
    Specification unwanted;
    if (SpecificationReader(unwanted, false).read(*sentence_, parser_)) {
      refuse(word, "a declaration cannot follow a statement; move it up, or into a block");
    }
    if (word.kind != TokenKind::kName) parser_.expected("a statement");
    refuse(word, "no statement starts with ", word.text,
           "; an assignment needs =, and a subroutine needs call");
  }

  std::span<const Sentence* const> left_;
  std::pmr::memory_resource& memory_;
  const Sentence* sentence_ = nullptr;
  Parser parser_;
  std::string_view label_, finished_label_;
  int depth_ = 0;
};

}  // namespace

Body parse_body(const Unit& unit, std::pmr::memory_resource& memory) {
  Body body;
  BodyParser parser(unit, memory);
  if (unit.is_procedure()) parser.read_header(unit, body);
  parser.read_specification(body.specification, !unit.is_procedure());
  body.statements = parser.read_all();
  return body;
}

}  // namespace ream::language
