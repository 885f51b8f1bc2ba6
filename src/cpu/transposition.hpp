// Turns matrices with contiguous rows into ones with contiguous columns.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ream::cpu {

// With AVX-512, so many packed members of up to this size are each permuted in two registers.
inline constexpr std::int64_t kLeastPermuted = 8;
inline constexpr std::int64_t kLargestPermutedBytes = 128;

// Distances are in bytes.
struct Transposition {
  std::byte* from;
  std::byte* to;
  std::int64_t rows, cols;
  std::int64_t from_row, to_col;
  std::int64_t ahead = 0;  // Unless it is 0, whatever lies so far past each source is prefetched.
  std::int64_t members = 1;
  std::int64_t from_member = 0, to_member = 0;
};

// This is a vector kernel, so it may be called only if uses_simd().
void transpose(const Transposition& matrices, int element_bytes);

}  // namespace ream::cpu
