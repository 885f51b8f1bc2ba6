// Finds what statements may define, before they are lowered.
#pragma once

#include "language/lower/scope.hpp"

namespace ream::language {

// Returns the variables outside a loop that it may write.
VariableSet variables_defined(Scope& scope, const Statement& loop);

// Returns each name that the statements use without parentheses, once.
std::vector<Token> bare_names(std::span<const Statement> statements);

}  // namespace ream::language
