#pragma once

#include <optional>

#include "core/formula/builder.hpp"

namespace ream::formula {

inline constexpr std::size_t kMaxLength = 4096;
// Only powers that are multiplied out can make more nodes, which would take minutes to compile.
inline constexpr int kMaxNodes = 8192;

// An operand that a formula may name.
struct Variable {
  std::string_view name;  // in lower case
  Dtype type;
  // A number has no precision of its own. This is the index of the input that holds it as a single.
  std::optional<int> as_single = std::nullopt;
};

// Reads a Fortran expression into `builder`, and returns its node, of the type `out`. An error
// gives the column.
NodeId parse(std::string_view text, std::span<const Variable> variables, Dtype out,
             Builder& builder);

}  // namespace ream::formula
