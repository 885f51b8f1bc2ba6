// The modules that Ream knows without their source: Fortran's own, and ream_math.
#pragma once

#include <optional>
#include <string_view>

namespace ream::language {

bool is_provided_module(std::string_view module);

// Says whether such a module has this name, even if a routine cannot use it.
bool provides(std::string_view module, std::string_view name);

// Returns the value of a kind such as real64 or c_int.
std::optional<int> provided_kind(std::string_view name);

// Says whether a word is in a list that has a blank on both sides of each.
bool is_among(std::string_view word, std::string_view words);

}  // namespace ream::language
