#pragma once

#include "core/matrices.hpp"

namespace ream {

// Copies `count` members of a batch of scalars in host memory, from `first` on, between two strided
// arrays, or between one and a contiguous buffer.
void copy_scalars(const Batch& batch, const Matrices& from, const Matrices& to, std::int64_t first,
                  std::int64_t count);
void gather_scalars(const Batch& batch, const Matrices& from, std::byte* buffer, std::int64_t first,
                    std::int64_t count);
void scatter_scalars(const Batch& batch, const std::byte* buffer, const Matrices& to,
                     std::int64_t first, std::int64_t count);

}  // namespace ream
