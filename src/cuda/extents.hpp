// Turns axes and arrays into the arguments of the vector kernels.
#pragma once

#include <algorithm>
#include <bit>

#include "core/vector_problems.hpp"
#include "cuda/kernels/vector_arguments.cuh"

namespace ream::cuda {

// With s the bits of extent - 1, 2^(63 + s) / extent rounded up divides any number under 2^63
// exactly. A merged axis has an extent of 2 or more, and the last needs no division.
inline kernel::Extents extents_of(const Batch& axes) {
  __extension__ using Wide = unsigned __int128;
  kernel::Extents extents{};
  extents.count = axes.count;
  for (int axis = 0; axis + 1 < axes.rank; ++axis) {
    const auto extent = static_cast<std::uint64_t>(axes.extent[axis]);
    const auto bits = static_cast<int>(std::bit_width(extent - 1));
    extents.extent[axis] = axes.extent[axis];
    extents.multiplier[axis] =
        static_cast<kernel::Word>(((Wide{1} << (63 + bits)) + extent - 1) / extent);
    extents.shift[axis] = static_cast<unsigned char>(bits - 1);
  }
  return extents;
}

inline kernel::Strided strided_of(const Matrices& matrices) {
  kernel::Strided array{reinterpret_cast<char*>(matrices.data), {}};
  std::ranges::copy(matrices.batch_stride, array.stride);
  return array;
}

inline kernel::Source source_of(const Input& input) {
  return {strided_of(input.array), {input.value.real(), input.value.imag()}};
}

}  // namespace ream::cuda
