// Turns declarations into constants, locals and dummies.
#pragma once

#include "language/lower/scope.hpp"

namespace ream::language {

// Refuses a kind that Ream does not have.
DataType type_of_kind(Category category, std::int64_t kind, Location at);
DataType type_of(Scope& scope, const TypeSpec& spec);
// Returns the declared type, or else the implicit one.
DataType type_of(Scope& scope, const Declaration& declaration);

// Returns what a symbol of data stands for, and works its declaration out if this is its first use.
const Array& entity_of(const Symbol& symbol, const Token& at);

// Works out all that a procedure or a block declares, and a procedure's implicit locals.
void enter(Scope& scope);

}  // namespace ream::language
