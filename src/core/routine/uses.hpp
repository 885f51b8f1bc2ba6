// What the parts of a program use, and how its locals can share storage.
#pragma once

#include "core/routine/program.hpp"

namespace ream::routine {

// Returns the values that a value is computed from, a load's subscripts included.
std::vector<ValueId> inputs_of(const Value& value);

// This is what one statement uses by itself, without the blocks inside it.
struct Uses {
  std::vector<ValueId> values;
  std::vector<VariableId> reads;
  std::vector<VariableId> writes;
};

Uses uses_of(const Program& program, const Statement& statement);

// This asks for `size` units of storage at a multiple of `alignment`, for a variable's lifetime.
struct Claim {
  std::int32_t live_from, live_to;
  std::int64_t size, alignment;
  std::int64_t offset = 0;
};

// Gives each claim an offset, so that none overlaps another that is live with it. Returns the
// total.
std::int64_t pack(std::span<Claim> claims);

}  // namespace ream::routine
