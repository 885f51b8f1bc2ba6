#include "cuda/backend.hpp"

namespace ream::cuda {

Outcome run(const DefiniteSolveProblem& /*problem*/, const Target& /*target*/) {
  fail(REAM_ERROR_UNSUPPORTED, "a definite solve does not run on a GPU");
}

}  // namespace ream::cuda
