#include "cuda/tuning/measured.hpp"

#include "core/integers.hpp"

namespace ream::cuda {

std::optional<GemmTuning> measured_gemm(const KernelShape&, Architecture) {
  return {};
}

SolverTuning measured_solver(const KernelShape& shape) {
  const int n = std::max(shape.rows, shape.cols);
  const int slots = std::clamp(256 / (n * size_of(shape.type)), 1, 4);
  const int lanes = ceil_div(shape.rows, slots);
  return with_block(shape, {.lanes = lanes, .relay = n % 2 == 0 && lanes > 1}, 2, 1);
}

}  // namespace ream::cuda
