#include "language/syntax/declarations.hpp"

#include <algorithm>

namespace ream::language {
namespace {

struct Advice {
  std::string_view word;
  const char* text;
};

constexpr const char* kSaved =
    "would keep its value from call to call, which members cannot share; make it a parameter, set "
    "it in a statement, or pass it as an argument";

constexpr std::array<Advice, 9> kUnsupported{{
    {"pointer", "is a pointer; use associate, or an array with its own storage"},
    {"allocatable", "is allocatable; declare it with its extents, as in work(size(x))"},
    {"save", kSaved},
    {"data", kSaved},
    {"external", "is an external procedure; move it into a module, and give Ream that file"},
    {"procedure", "is a procedure argument or pointer; call the procedure by its own name"},
    {"common", "is in a common block; pass it as a shared argument"},
    {"equivalence", "is in an equivalence; give it storage of its own"},
    {"enumerator", "is an enumerator; declare it as an integer parameter"},
}};

// These change nothing that a routine computes.
constexpr std::array<std::string_view, 7> kHarmless{
    "target", "contiguous", "volatile", "asynchronous", "protected", "bind", "intrinsic"};

const Advice* advice_for(const Token& word) {
  const auto* const found = std::ranges::find(kUnsupported, word.text, &Advice::word);
  return found != kUnsupported.end() ? found : nullptr;
}

std::optional<TypeSpec> type_named(std::string_view word, Location at) {
  constexpr std::array<std::string_view, 5> kNames{"integer", "real", "complex", "logical",
                                                   "character"};
  const auto* const found = std::ranges::find(kNames, word);
  if (found == kNames.end()) return {};
  return TypeSpec{.category = static_cast<Category>(found - kNames.begin()), .kind = {}, .at = at};
}

void set_kind(TypeSpec& type, const Expression& selector) {
  if (type.category == Category::kCharacter) {
    for (const Expression& part : selector.parts) {
      const bool is_first = &part == selector.parts.data();
      if (part.lead.text.empty() ? is_first : part.lead.is("len")) type.length = part;
    }
    return;
  }
  const bool is_kind =
      selector.parts.size() == 1 && (selector[0].lead.text.empty() || selector[0].lead.is("kind"));
  if (!is_kind) refuse(selector.at(), "a type takes one kind, as in real(dp) or real(kind=dp)");
  type.kind = selector[0];
}

Intent read_intent(Parser& parser) {
  parser.expect("(");
  const Intent intent = accept_words(parser, "in", "out") ? Intent::kInOut
                        : parser.accept("in")             ? Intent::kIn
                        : parser.accept("out")            ? Intent::kOut
                                                          : Intent::kUnstated;
  if (intent == Intent::kUnstated) parser.expected("in, out or inout");
  parser.expect(")");
  return intent;
}

// In an implicit statement, the last parenthesis of a type holds letters and not a kind.
std::optional<TypeSpec> read_type(Parser& parser, bool before_letters) {
  const Token word = parser.token();
  const bool is_double = accept_words(parser, "double", "precision");
  if (is_double || accept_words(parser, "double", "complex")) {
    return TypeSpec{is_double ? Category::kReal : Category::kComplex, {}, 8, word.at};
  }
  std::optional<TypeSpec> type = type_named(word.text, word.at);
  if (!type) return {};
  parser.advance();
  Parser after = parser;
  after.skip_parentheses();
  const bool has_selector = parser.token().is("(") && (!before_letters || after.token().is("("));
  if (has_selector || (parser.accept("*") && parser.token().is("("))) {
    set_kind(*type, parser.apply(word));
  } else if (parser.token().kind == TokenKind::kInteger && type->category == Category::kCharacter) {
    type->length = parser.primary();
  } else if (parser.token().kind == TokenKind::kInteger) {
    const std::string_view digits = parser.advance().text;
    std::from_chars(digits.data(), digits.data() + digits.size(), type->bytes);
    if (type->category == Category::kComplex) type->bytes /= 2;
    if (type->bytes == 0) type->bytes = -1;
  }
  return type;
}

}  // namespace

std::optional<TypeSpec> accept_type(Parser& parser) {
  return read_type(parser, false);
}

TypeSpec type_of_constructor(const Expression& spec) {
  if (spec.token.is("double") || spec.token.is("doubleprecision"))
    return {Category::kReal, {}, 8, spec.at()};
  std::optional<TypeSpec> type = type_named(spec.token.text, spec.at());
  if (!type) refuse_feature(spec.at(), "derived types are not supported; use an array of numbers");
  if (spec.is(Expression::Kind::kApply)) set_kind(*type, spec);
  return *type;
}

struct SpecificationReader::Attributes {
  Declaration given;
  bool is_parameter = false;
  bool is_intrinsic = false;
  std::optional<bool> is_public;
  const char* problem = nullptr;
};

bool SpecificationReader::read(const Sentence& sentence, Parser& parser) {
  sentence_ = &sentence;
  condition_.reset();
  try {
    require_unconditional(sentence);
  } catch (const Mistake& mistake) {
    if (!is_module_) throw;
    condition_ = mistake;
  }
  if (is_assignment(parser)) return false;
  try {
    return read_statement(parser);
  } catch (const Mistake& mistake) {
    if (!is_module_) throw;
    into_.unknown = mistake;
    return true;
  }
}

bool SpecificationReader::read_statement(Parser& parser) {
  if (read_interface(parser) || read_unsupported(parser)) return true;
  Attributes attributes;
  if (parser.accept("use")) {
    read_use(parser);
  } else if (parser.accept("implicit")) {
    read_implicit(parser);
  } else if (parser.accept("parameter")) {
    read_parameters(parser);
  } else if (parser.token().is("public") || parser.token().is("private")) {
    read_access(parser, parser.advance().is("public"));
  } else if (parser.token().is("type") || parser.token().is("class")) {
    attributes.problem = "has a derived type; pass its components as arguments of their own";
    parser.advance();
    parser.skip_parentheses();
    read_entities(parser, attributes);
  } else {
    attributes.given.type = accept_type(parser);
    if (!attributes.given.type && !accept_attribute(parser, attributes)) return false;
    read_entities(parser, attributes);
  }
  parser.expect_end();
  return true;
}

bool SpecificationReader::read_interface(Parser& parser) {
  if (accept_words(parser, "end", "interface")) {
    interface_.reset();
  } else if (parser.accept("interface") || accept_words(parser, "abstract", "interface")) {
    interface_ = parser.peek().kind == TokenKind::kEnd ? parser.token() : Token{};
    if (!interface_->text.empty()) declare(*interface_).is_generic = true;
  } else if (!interface_) {
    return false;
  } else if (!interface_->text.empty() &&
             (accept_words(parser, "module", "procedure") || parser.accept("procedure"))) {
    Declaration& generic = declare(*interface_);
    parser.accept_colons();
    do generic.specifics.push_back(parser.expect_name());
    while (parser.accept(","));
  }
  return true;
}

// Takes the statements that are not of the form of a declaration, and declare nothing usable.
bool SpecificationReader::read_unsupported(Parser& parser) {
  const Token word = parser.token();
  if (word.is("include") || word.is("#")) {
    const bool may_declare = word.is("include") || sentence_->is_include;
    if (!may_declare) return true;
    refuse_feature(word,
                   "Ream does not read included files; move their declarations to a module, or "
                   "preprocess an #include");
  }
  if (word.is("namelist") || word.is("format")) {
    if (is_module_) return declare_variables(parser);
    refuse_feature(word, "a routine can have no input or output; remove this statement");
  }
  if (word.is("save") && parser.peek().kind == TokenKind::kEnd) {
    if (is_module_) return true;
    refuse_feature(word, "with save, every local ", kSaved);
  }
  if (word.is("import") || word.is("enum") || accept_words(parser, "end", "enum")) return true;
  if (!word.is("data") && !word.is("common") && !word.is("equivalence")) return false;
  if (is_module_) return declare_variables(parser);
  refuse_feature(word, "a variable in this statement ", advice_for(word)->text);
}

// A module's variables are refused where they are used. Under implicit typing, a statement such as
// data or common may be all that declares one, which would otherwise pass for a procedure's local.
bool SpecificationReader::declare_variables(Parser& parser) {
  const bool has_lists = parser.advance().is("equivalence");
  for (bool is_between_slashes = false; !parser.at_end();) {
    if (!has_lists) parser.skip_parentheses();
    const Token token = parser.advance();
    if (token.is("/")) is_between_slashes = !is_between_slashes;
    if (token.kind != TokenKind::kName || is_between_slashes) continue;
    declare(token);
    parser.skip_parentheses();
  }
  return true;
}

void SpecificationReader::read_use(Parser& parser) {
  if (parser.accept(",")) parser.expect_name();
  parser.accept_colons();
  Use& use = into_.uses.emplace_back();
  use.module = parser.expect_name();
  use.sentence = sentence_;
  if (!parser.accept(",")) return;
  use.has_only = parser.token().is("only") && parser.peek().is(":") && parser.accept("only") &&
                 parser.accept(":");
  while (!parser.at_end()) {
    const Token local = parser.expect_name();
    const bool is_operator = parser.token().text.starts_with('(');
    parser.skip_parentheses();
    const Token remote = parser.accept("=>") ? parser.expect_name() : local;
    parser.skip_parentheses();
    if (!is_operator) use.names.emplace(local.text, remote);
    if (!parser.accept(",")) break;
  }
}

void SpecificationReader::read_implicit(Parser& parser) {
  if (parser.accept("none")) {
    into_.is_implicit_none = true;
    parser.skip_parentheses();
    return;
  }
  if (condition_) into_.unknown = condition_;
  do {
    const std::optional<TypeSpec> type = read_type(parser, true);
    if (!type) parser.expected("none or a type");
    parser.expect("(");
    do {
      const char first = parser.expect_name().text.front();
      const char last = parser.accept("-") ? parser.expect_name().text.front() : first;
      for (char letter = first; letter <= last; ++letter) into_.implicit[letter] = *type;
    } while (parser.accept(","));
    parser.expect(")");
  } while (parser.accept(","));
}

void SpecificationReader::read_parameters(Parser& parser) {
  for (const Expression& item : parser.apply(parser.token()).parts) {
    if (item.lead.text.empty()) refuse(item.at(), "write each parameter as name = value");
    declare(item.lead).value = item;
  }
}

void SpecificationReader::read_access(Parser& parser, bool is_public) {
  if (parser.at_end()) into_.is_public_by_default = is_public;
  parser.accept_colons();
  while (!parser.at_end()) {
    into_.access[parser.expect_name().text] = is_public;
    parser.skip_parentheses();
    if (!parser.accept(",")) break;
  }
}

bool SpecificationReader::accept_attribute(Parser& parser, Attributes& attributes) {
  const Token word = parser.token();
  const Advice* const advice = advice_for(word);
  const bool is_harmless = std::ranges::find(kHarmless, word.text) != kHarmless.end();
  if (parser.accept("dimension")) {
    if (parser.token().is("(")) attributes.given.bounds = parser.apply(word).parts;
  } else if (parser.accept("intent")) {
    attributes.given.intent = read_intent(parser);
  } else if (parser.accept("optional")) {
    attributes.given.is_optional = true;
  } else if (parser.accept("value")) {
    attributes.given.is_by_value = true;
  } else if (parser.accept("parameter")) {
    attributes.is_parameter = true;
  } else if (parser.accept("public") || parser.accept("private")) {
    attributes.is_public = word.is("public");
  } else if (advice != nullptr || is_harmless) {
    if (advice != nullptr) attributes.problem = advice->text;
    attributes.is_intrinsic |= word.is("intrinsic");
    parser.advance();
    parser.skip_parentheses();
  } else {
    return false;
  }
  return true;
}

void SpecificationReader::read_entities(Parser& parser, const Attributes& given) {
  Attributes attributes = given;
  while (parser.accept(",")) {
    if (accept_attribute(parser, attributes)) continue;
    if (!is_module_ && attributes.problem == nullptr)
      parser.expected("an attribute such as intent(in) or parameter");
    parser.advance();
    parser.skip_parentheses();
  }
  parser.accept_colons();
  do read_entity(parser, attributes);
  while (parser.accept(","));
}

void SpecificationReader::read_entity(Parser& parser, const Attributes& attributes) {
  const Token name = parser.expect_name();
  if (attributes.is_intrinsic) {
    into_.intrinsics.insert(name.text);
    return;
  }
  Declaration& declaration = declare(name);
  if (attributes.is_public) into_.access[name.text] = *attributes.is_public;
  const Declaration& given = attributes.given;
  try {
    if (given.type && declaration.type)
      refuse(name, name.text, " is declared twice; remove one declaration");
    if (attributes.problem != nullptr) refuse_feature(name, name.text, ' ', attributes.problem);
    if (given.type) {
      declaration.name = name;
      declaration.type = given.type;
    }
    if (!given.bounds.empty()) declaration.bounds = given.bounds;
    if (given.intent != Intent::kUnstated) declaration.intent = given.intent;
    declaration.is_optional |= given.is_optional;
    declaration.is_by_value |= given.is_by_value;
    if (parser.token().is("(")) declaration.bounds = parser.apply(name).parts;
    if (attributes.is_parameter) {
      parser.expect("=");
      declaration.value = parser.expression();
    } else if (parser.token().is("=") && !is_module_) {
      refuse_feature(name, "with an initial value, ", name.text, ' ', kSaved);
    }
    const bool has_initial_value = is_module_ && parser.token().is("=");
    if (!parser.at_end() && !parser.token().is(",") && !has_initial_value)
      parser.expected("a comma");
  } catch (const Mistake& mistake) {
    forbid(declaration, mistake);
  }
  // This passes over the rest of an entity that was refused.
  while (!parser.at_end() && !parser.token().is(",")) {
    const bool opens = parser.token().text.starts_with('(') || parser.token().is("[");
    opens ? parser.skip_parentheses() : static_cast<void>(parser.advance());
  }
}

Declaration& SpecificationReader::declare(const Token& name) {
  Declaration& declaration = into_.declarations[name.text];
  if (declaration.name.text.empty()) declaration.name = name;
  if (condition_) forbid(declaration, *condition_);
  return declaration;
}

void SpecificationReader::forbid(Declaration& declaration, const Mistake& mistake) const {
  if (!is_module_) throw Mistake(mistake);
  if (!declaration.refusal) declaration.refusal = mistake;
}

}  // namespace ream::language
