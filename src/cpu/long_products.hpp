// The paths of products with one or two long extents, for which the BLAS would spend more on
// packing the operands than on their arithmetic.
#pragma once

#include "core/problems.hpp"
#include "core/trace/record.hpp"

namespace ream::cpu {

// A path that runs other products calls this last, since those have given the trace their own
// paths.
inline Outcome name_path(const char* name) {
  if (trace::is_on) trace::set_path(name);
  return {};
}

// Members that share a are the columns of one product, and those that share b are its rows.
bool suits_folding(const GemmProblem& problem);
Outcome multiply_folded(const GemmProblem& problem, double work);

// A result that is long in one direction only is a batch of short ones, and a rest.
bool suits_pieces(const GemmProblem& problem);
Outcome multiply_in_pieces(const GemmProblem& problem, double work);

// A thin result's long sums are taken in slices, each of which is added to the last.
bool suits_slices(const GemmProblem& problem);
Outcome multiply_in_slices(const GemmProblem& problem, double work);

bool suits_dots(const GemmProblem& problem);
Outcome multiply_by_dots(const GemmProblem& problem, double work);

// A result of one element is a reduction, which takes any layout, and threads for one member.
bool suits_reduction(const GemmProblem& problem);
Outcome multiply_by_reduction(const GemmProblem& problem, double work);

}  // namespace ream::cpu
