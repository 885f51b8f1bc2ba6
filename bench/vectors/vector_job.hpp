// All that one vector row needs besides the shared arrays.
#pragma once

#include "reference.hpp"
#include "vector_arrays.hpp"
#include "vector_contender.hpp"

namespace ream::bench {

class VectorJob {
 public:
  // Settles the sizes, puts a sparse pattern on the device, and works out the samples. Any thread
  // may do this.
  VectorJob(const VectorRequest& request, Device& device);

  const VectorProblem& problem() const { return problem_; }

  // The size that each shared array must have.
  int64_t array_bytes() const;

  VectorCall call_on(const VectorArrays& arrays) const;

  // Throws if the result is wrong.
  void check(const VectorArrays& arrays) const;

 private:
  Device& device_;
  VectorProblem problem_;
  Buffer row_start_;
  Buffer columns_;
  std::vector<Sample> samples_;
};

}  // namespace ream::bench
