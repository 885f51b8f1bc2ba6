// The CPU's ways to run a decomposition, which run.cpp chooses among.
#pragma once

#include "core/decompositions/problem.hpp"

namespace ream::cpu {

// plain.cpp runs the shared steps on one member at a time.
Outcome decompose_in_loops(const DecompositionProblem& problem, double work);

// Says whether an output takes an input's place, and so must stay as it is if a member fails.
inline bool replaces_input(const DecompositionProblem& problem, const Matrices& output) {
  return output.data == problem.a.data || output.data == problem.b.data;
}

// Leaves the outputs of a member that has failed as DecompositionProblem says.
[[gnu::cold]] void leave_undecomposed(const DecompositionProblem& problem, std::int64_t member);

// Calls body.operator()<kKind>() with the kind as a constant.
template <class Body>
decltype(auto) with_kind(decompositions::Kind kind, const Body& body) {
  using enum decompositions::Kind;
  switch (kind) {
    case kEigh:
      return body.template operator()<kEigh>();
    case kSvd:
      return body.template operator()<kSvd>();
    case kQr:
      return body.template operator()<kQr>();
    case kLstsq:
      return body.template operator()<kLstsq>();
    case kPolar:
      return body.template operator()<kPolar>();
    default:
      return body.template operator()<kExpm>();
  }
}

}  // namespace ream::cpu
