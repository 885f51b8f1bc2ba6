// The path of formulas whose arrays run fastest along different axes, as when a Fortran-ordered
// input goes to a C-ordered result. They go in tiles of those two axes, and the arrays that lie
// across the others are transposed through scratch.
#pragma once

#include "core/vector_problems.hpp"

namespace ream::cpu {

bool suits_tiles(const ElementwiseProblem& problem);

Outcome run_in_tiles(const ElementwiseProblem& problem, double work);

}  // namespace ream::cpu
