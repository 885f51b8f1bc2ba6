#pragma once

#include "core/routine/program.hpp"

namespace ream::cpu::interpreter {

// Returns each variable's home, which is the innermost block outside which it has no value. It is
// null for one that is never used.
std::vector<const routine::Block*> homes_of(const routine::Program& program);

}  // namespace ream::cpu::interpreter
