#pragma once

#include "cpu/simd/kernels.hpp"

namespace ream::cpu {

// Whether both the build and the processor have it.
bool is_supported(InstructionSet set);

}  // namespace ream::cpu
