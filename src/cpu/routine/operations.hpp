// What each operation of a routine does to arrays of scalars. These kernels fold constants, compute
// words, and take the lanes where there is no vector step.
#pragma once

#include "cpu/routine/machine.hpp"

namespace ream::cpu::interpreter {

// `argument` is the type of the last argument. No value makes a kernel trap.
Kernel kernel_of(Op op, Function function, Type argument, Type result);

}  // namespace ream::cpu::interpreter
