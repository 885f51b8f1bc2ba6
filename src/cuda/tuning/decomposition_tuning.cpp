// Chooses who works on a member of a decomposition.
#include "core/integers.hpp"
#include "cuda/tuning/decomposition_plan.hpp"

namespace ream::cuda {

using kernel::kWarp;

DecompositionTuning choose_tuning(const DecompositionShape& shape, Architecture architecture) {
  constexpr int kMostRegisterBytes = 640;
  constexpr int kLargestInRegisters = 6;
  constexpr int kBlockBytes = 24 << 10;
  const int bytes = room_bytes(shape);
  const decompositions::Shape sizes = shape.sizes();
  if (bytes <= kMostRegisterBytes && sizes.shorter() <= kLargestInRegisters) {
    return {.in_registers = true, .groups = 2};
  }
  const int limit = std::min(kBlockBytes, architecture.shared_limit());
  int lanes = 1;
  while (lanes < kWarp && kWarp / lanes * bytes > limit) lanes *= 2;
  return {.lanes = lanes, .warps = std::clamp(sizes.shorter() / lanes, 1, 4)};
}

}  // namespace ream::cuda
