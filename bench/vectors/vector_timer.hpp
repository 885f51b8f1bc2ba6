// Times and checks Ream and its peers on one vector row.
#pragma once

#include "results.hpp"
#include "vector_job.hpp"

namespace ream::bench {

// A contender's failure or wrong result goes into the row.
struct VectorTimer {
  Device& device;
  const VectorArrays& arrays;
  int repeats;
  VectorContender& ream;
  const VectorPeers& peers;

  // For a GPU: one contender after another, against the rate of a copy.
  Row against_copy(const VectorJob& job, double copy_bytes_per_ms) const;

  // For the CPU: the streaming floor and the contenders take turns within each repeat.
  Row in_turns(const VectorJob& job) const;
};

// With no times yet.
Row row_for(const VectorProblem& problem);

}  // namespace ream::bench
