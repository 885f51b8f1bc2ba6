// alpha and its like: a value on the host, a value on a GPU, or one for each batch member.
#pragma once

#include "core/location.hpp"
#include "core/vector_problems.hpp"
#include "ops/entry.hpp"

namespace ream {

// Any floating type will do, but a complex one only beside a complex output.
Operand check_scalars(const char* name, const ream_view* view, const Operand& output);

// One value that the host can reach. If the call's queue has yet to write it, this waits.
Scalar read_value(const Operand& scalar, const Location& location, const Options& options);

// If an argument that has been broadcast is one value on the host, reads it into `input`.
void take_if_value(Argument& argument, Input& input, const Options& options);

}  // namespace ream
