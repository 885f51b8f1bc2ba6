#pragma once

#include "core/operand.hpp"

namespace ream {

// Whether two arrays of one type are the same elements in the same order.
bool same_elements(const Operand& a, const Operand& b);

// Refuses an output in which two indices lead to the same bytes.
void check_no_self_overlap(const Operand& output);

// Refuses an output that has a byte in common with another operand. Interleaved sections of one
// array pass.
void check_no_overlap(const Operand& output, const Operand& other);

}  // namespace ream
