// What the specification part of a module, a procedure or a block says.
#pragma once

#include <map>
#include <set>

#include "language/syntax/outline.hpp"

namespace ream::language {

enum class Category : std::uint8_t { kInteger, kReal, kComplex, kLogical, kCharacter };
enum class Intent : std::uint8_t { kUnstated, kIn, kOut, kInOut };

struct TypeSpec {
  Category category = Category::kReal;
  Expression kind;  // If this and `bytes` are absent, the kind is the default.
  int bytes = 0;    // This is for one part, as real*8, complex*16 and double precision give it.
  Location at;
  // NOLINTNEXTLINE(readability-redundant-member-init): else -Wextra warns where it is left out.
  Expression length{};  // If this is absent, a string has one character.
};

struct Declaration {
  Token name;
  std::optional<TypeSpec> type;
  std::span<const Expression> bounds;
  Expression value;  // A parameter has this.
  Intent intent = Intent::kUnstated;
  bool is_optional = false;
  bool is_by_value = false;
  bool is_generic = false;
  std::vector<Token> specifics;
  // Whatever uses the name is refused like this.
  std::optional<Mistake> refusal;
};

struct Use {
  Token module;
  bool has_only = false;
  std::map<std::string_view, Token> names;  // The keys are the local names.
  const Sentence* sentence = nullptr;
};

struct Specification {
  bool is_public(std::string_view name) const {
    const auto found = access.find(name);
    return found != access.end() ? found->second : is_public_by_default;
  }

  std::map<std::string_view, Declaration> declarations;
  std::set<std::string_view> intrinsics;
  std::vector<Use> uses;
  std::map<char, TypeSpec> implicit;
  bool is_implicit_none = false;
  bool is_public_by_default = true;
  std::map<std::string_view, bool> access;
  // An include, or a statement that could not be read, may declare any name.
  std::optional<Mistake> unknown;
};

// Reads a type such as real(dp), if one comes next.
std::optional<TypeSpec> accept_type(Parser& parser);

// Returns the type that an array constructor starts with.
TypeSpec type_of_constructor(const Expression& spec);

// Reads one specification statement after another.
class SpecificationReader {
 public:
  // A module's mistakes are kept with its names, since those may never be used.
  SpecificationReader(Specification& into, bool is_module) : into_(into), is_module_(is_module) {}

  // Returns false, and reads nothing, if this is no specification statement.
  bool read(const Sentence& sentence, Parser& parser);

 private:
  bool read_statement(Parser& parser);
  bool read_interface(Parser& parser);
  bool read_unsupported(Parser& parser);
  bool declare_variables(Parser& parser);
  void read_use(Parser& parser);
  void read_implicit(Parser& parser);
  void read_parameters(Parser& parser);
  void read_access(Parser& parser, bool is_public);

  struct Attributes;
  static bool accept_attribute(Parser& parser, Attributes& attributes);
  void read_entities(Parser& parser, const Attributes& given);
  void read_entity(Parser& parser, const Attributes& attributes);

  Declaration& declare(const Token& name);
  void forbid(Declaration& declaration, const Mistake& mistake) const;

  Specification& into_;
  bool is_module_;
  const Sentence* sentence_ = nullptr;
  std::optional<Mistake> condition_;  // The present sentence depends on a preprocessor.
  std::optional<Token> interface_;    // This is the open interface's name, which may be empty.
};

}  // namespace ream::language
