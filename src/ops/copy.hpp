#pragma once

#include "ops/entry.hpp"

namespace ream {

// What ream_copy does: checks both arrays, then copies between any two devices.
void copy(const Operand& from, const Operand& to, const Options& options);

}  // namespace ream
