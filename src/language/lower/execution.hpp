// Lowers statements.
#pragma once

#include "language/lower/scope.hpp"

namespace ream::language {

// Lowers all the statements of one call of a procedure.
void execute(Scope& scope, std::span<const Statement> statements);

}  // namespace ream::language
