#include "cuda/tuning/border_plan.hpp"

namespace ream::cuda {

SolverTuning bordered_tuning(const KernelShape& shape, Architecture architecture) {
  // An H100 is quickest if it keeps registers for so many warps.
  const int size = size_of(shape.type);
  const int resident_warps = size == 4 ? 24 : size == 8 ? 12 : 8;
  SolverTuning tuning = with_block(shape, {.lanes = kernel::kWarp, .band = 6}, 1, 1);
  const int bytes = tuning.members * shape.rows * (shape.cols + shape.rhs) * size;
  tuning.blocks =
      std::max(1, std::min(architecture.shared_capacity() / bytes, resident_warps / tuning.warps));
  return tuning;
}

KernelPlan plan_bordered_solve(const KernelShape& shape, const SolverTuning& tuning) {
  if (has_many_columns(shape)) return plan_tuned_solve(shape, tuning);
  SolverWriter source({"bordered", "bordered_solve", "SolverArguments"}, shape, tuning);
  source.place_pivots(false);
  source.place_right_hand_sides(false);  // The elimination conjugates the tile.
  return source.finish(tuning.blocks);
}

KernelPlan plan_bordered_inverse(const KernelShape& shape, const SolverTuning& tuning) {
  SolverWriter source({"bordered", "bordered_inverse", "SolverArguments"}, shape, tuning);
  source.place_pivots(false);
  source.place_over("X", source.a(), shape.result);
  return source.finish(tuning.blocks);
}

}  // namespace ream::cuda
