// alpha and its like: a value on the host, a value on a GPU, or one for each batch member.
#pragma once

#include <optional>

#include "core/vector_problems.hpp"
#include "ops/entry.hpp"

namespace ream {

// Any floating type will do, but a complex one only beside a complex output.
Operand check_scalars(const char* name, const ream_view* view, const Operand& output);

// The value, rounded to `type`, if the operand is one on the host. If the call's queue has yet to
// write it, this waits.
std::optional<Scalar> value_on_host(const Operand& scalars, Dtype type, const Options& options);

// If an argument that has been broadcast is one value on the host, reads it into `input`.
void take_if_value(Argument& argument, Input& input, const Options& options);

}  // namespace ream
