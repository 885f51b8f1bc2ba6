// Lowers calls, by inlining a user's procedures.
#pragma once

#include "language/lower/scope.hpp"

namespace ream::language {

Array call_function(Scope& scope, const Symbol& symbol, const Expression& call);
void call_subroutine(Scope& scope, const Expression& call);

// Lowers the declarations and statements of a procedure whose scope has its arguments.
void run_procedure(Scope& scope);

struct Parameter {
  std::string_view name;
  bool is_optional;
};

// Returns for each parameter the position of its argument, or nothing if it has none.
std::vector<std::optional<std::size_t>> match_arguments(std::span<const Parameter> parameters,
                                                        const Expression& call);

}  // namespace ream::language
