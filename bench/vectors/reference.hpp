// Samples of a vector row's result, worked out in long double, against which each contender is
// held.
#pragma once

#include <vector>

#include "check.hpp"
#include "device.hpp"
#include "pattern.hpp"
#include "vector_problem.hpp"

namespace ream::bench {

struct Sample {
  int64_t index;  // in the result's array
  Wide value;
  long double bound;
};

// The first and last elements, some between, and a sparse product's longest row.
std::vector<Sample> expected_samples(const VectorProblem& problem, const Pattern& pattern);

// Throws std::runtime_error, saying what is wrong. NaNs and infinities never pass.
void check_samples(Device& device, const std::byte* result, Type type,
                   const std::vector<Sample>& samples);

}  // namespace ream::bench
