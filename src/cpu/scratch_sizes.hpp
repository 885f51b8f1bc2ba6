// Lets a team's threads find out how much heap their Scratch takes, and make that room beforehand.
#pragma once

#include <array>
#include <cstddef>

#include "cpu/panel.hpp"

namespace ream::cpu {

using ScratchSizes = std::array<std::size_t, static_cast<std::size_t>(Slot::kCount)>;

// Returns the most that this thread has asked of each slot since it last called this, leaving out
// what is too large to keep.
ScratchSizes take_scratch_sizes();

// Gives this thread at least so much, as far as there is memory.
void reserve_scratch(const ScratchSizes& sizes);

}  // namespace ream::cpu
