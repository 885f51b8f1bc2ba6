#include "core/decompositions/problem.hpp"
#include "cuda/backend.hpp"

namespace ream::cuda {

Outcome run(const DecompositionProblem& /*problem*/, const Target& /*target*/) {
  fail(REAM_ERROR_UNSUPPORTED, "the decompositions have no GPU kernels");
}

}  // namespace ream::cuda
