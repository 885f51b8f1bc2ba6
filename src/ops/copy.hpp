// The copies that the library makes for itself.
#pragma once

#include <functional>

#include "ops/entry.hpp"

namespace ream {

// As ream_copy, but it takes both addresses as meant, whatever is mapped.
void copy(const Operand& from, const Operand& to, ream_queue* queue = nullptr);

// Stores the element with this row-major index at an address. The elements come in that order.
using Producer = std::function<void(std::byte*, std::int64_t)>;

// Fills an array of rank 1 or 2 on any device, through a small buffer on the host.
void write_array(const Operand& array, const Producer& produce);

}  // namespace ream
