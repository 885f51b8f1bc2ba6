#pragma once

#include <functional>

#include "ops/entry.hpp"

namespace ream {

// Stores the next element, in row-major order, at an address.
using Producer = std::function<void(std::byte*)>;

// Fills an array of rank 1 or 2 on any device, through a small buffer on the host.
void write_array(const Operand& array, const Producer& produce);

}  // namespace ream
