// alpha and its like: a value on the host, a value on a GPU, or one for each batch member.
#pragma once

#include "core/vector_problems.hpp"
#include "ops/entry.hpp"

namespace ream {

// Any floating type will do, but a complex one only beside a complex output.
inline void check_scalars(const Operand& scalars, const Operand& output) {
  require_floating(scalars);
  if (is_complex(scalars.type) && !is_complex(output.type)) refuse_types(scalars, output);
}

// Refuses all but one value, or one for each member of the output.
void check_scalar_rank(const Operand& scalars, const Operand& output, Holds holds);

// Says whether the operand is one value on the host, which can then be read. If the call's queue
// has yet to write it, this waits. The host's copy of a mapped value is refused.
bool is_host_value(const Operand& scalars, const Options& options);

// Returns such a value, rounded to `type`.
std::optional<Scalar> value_on_host(const Operand& scalars, Dtype type, const Options& options);

// Replaces the default in `value` by that result, and returns whether there was one.
bool read_value(const Operand& scalars, Dtype type, Scalar& value, const Options& options);

// If an argument that has been broadcast is one value on the host, reads it into `input`.
void take_if_value(Argument& argument, Input& input, const Options& options);

}  // namespace ream
