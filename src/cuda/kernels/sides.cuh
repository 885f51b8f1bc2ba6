// The alpha of a triangular solve, which is 1 in every other.
#pragma once

#include "arguments.cuh"
#include "arithmetic.cuh"

namespace ream::kernel {

inline bool has_zero_alpha(const SolverArguments& arguments) {
  return arguments.alpha[0] == 0 && arguments.alpha[1] == 0;
}

template <class T>
T scaled_side(const SolverArguments& arguments, T entry) {
  const T alpha = from_parts<T>(arguments.alpha[0], arguments.alpha[1]);
  return has_zero_alpha(arguments) ? T{} : scale(alpha, entry);
}

// Scales every `step`-th of the entries [first, end). Returns whether there is anything to solve.
template <class T>
bool scale_sides(const SolverArguments& arguments, T* entries, int first, int end, int step) {
  if (arguments.alpha[0] == 1 && arguments.alpha[1] == 0) return true;
#pragma unroll 1
  for (int i = first; i < end; i += step) entries[i] = scaled_side(arguments, entries[i]);
  return !has_zero_alpha(arguments);
}

}  // namespace ream::kernel
