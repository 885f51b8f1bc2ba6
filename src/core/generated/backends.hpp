// What each backend defines for the problems that follow from a description. scripts/generate makes
// this file from api/operations.toml.
#pragma once

#include "core/problems.hpp"

namespace ream::cpu {
Outcome run(const LuProblem& problem);
Outcome run(const InvProblem& problem);
Outcome run(const CholeskyProblem& problem);
}  // namespace ream::cpu

namespace ream::cuda {
struct Target;
Outcome run(const LuProblem& problem, const Target& target);
Outcome run(const InvProblem& problem, const Target& target);
Outcome run(const CholeskyProblem& problem, const Target& target);
}  // namespace ream::cuda
