// The arguments and the path of routines.
#include "cuda/backend.hpp"

namespace ream::cuda {

Outcome run(const RoutineProblem& /*problem*/, const Target& /*target*/) {
  fail(REAM_ERROR_UNSUPPORTED, "routines do not run on a GPU yet");
}

}  // namespace ream::cuda
