// The tree of a procedure or a module, parsed from its sentences.
#pragma once

#include <memory>

#include "language/syntax/declarations.hpp"

namespace ream::language {

struct Statement;

// This is one branch of a construct. An else, a case default or a bare elsewhere has no tests.
struct Clause {
  Location at;
  std::vector<Expression> tests;
  std::vector<Statement> body;
};

struct Statement {
  enum class Kind : std::uint8_t {
    kAssign,  // The expressions are the variable and its value.
    kCall,    // The expression is a name, perhaps with arguments.
    kIf,
    kSelect,  // The expression is the selector.
    kWhere,
    // These four have one clause.
    kDo,     // The expressions are ranges, which have their indices as leads.
    kWhile,  // The expression is the condition, unless there is none.
    kBlock,
    kAssociate,  // The expressions are the selectors, which have their names as leads.
    kExit,
    kCycle,
    kReturn,
    kErrorStop,
    kNothing,
  };

  Kind kind = Kind::kNothing;
  Location at;
  Token name;  // This is a construct's own name, or that of the one which is left.
  std::vector<Expression> expressions;
  std::vector<Clause> clauses;
  // A block has names of its own.
  std::shared_ptr<Specification> specification;
  // A do concurrent has these. Its mask is the test of its clause.
  std::optional<TypeSpec> index_type;
  std::vector<Token> locals;  // Each trip has its own, which starts as a copy.
  bool is_concurrent = false;
};

// This is a module, or a procedure, without the procedures that it contains.
struct Body {
  Specification specification;
  std::vector<Statement> statements;
  std::vector<Token> dummies;
  Token result;  // A function has this.
  bool is_elemental = false;
};

Body parse_body(const Unit& unit, std::pmr::memory_resource& memory);

}  // namespace ream::language
