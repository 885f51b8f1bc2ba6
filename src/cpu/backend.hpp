// The CPU backend, as the entry points see it.
#pragma once

#include "core/problems.hpp"

namespace ream::cpu {

std::string report();

void gemm(const GemmProblem& problem);
Outcome lu(const LuProblem& problem);
Outcome lu_solve(const LuSolveProblem& problem);
Outcome solve(const SolveProblem& problem);
void copy(const CopyProblem& problem);

}  // namespace ream::cpu
