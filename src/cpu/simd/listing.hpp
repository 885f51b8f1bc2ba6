// The vector loops with which chunks.cpp lists members. The smallest take only a few cycles each to
// solve, and scalar loops would take as long to find them.
#pragma once

#include <span>

#include "core/matrices.hpp"

namespace ream::cpu {

// Writes `first` + i for each flag i that is not 0, and returns how many those are. It may write a
// vector's worth past them.
int list_set_flags(std::span<const std::int32_t> flags, int first, std::int32_t* numbers);

// Finds how many bytes each member `origin` + number lies from the member `origin`.
void find_offsets(const Batch& batch, const Axes& strides, std::int64_t origin,
                  std::span<const std::int32_t> numbers, std::int64_t* offsets);

}  // namespace ream::cpu
