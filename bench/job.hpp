// What one row needs besides the workspace. Only vector operations need more than their problem.
#pragma once

#include "samples.hpp"

namespace ream::bench {

class Workspace;

struct Job {
  explicit Job(const Problem& its_problem) : problem(its_problem) {}

  // The call must not outlive the job.
  Call place(Workspace& workspace) const;

  Problem problem;
  std::vector<Sample> samples;
  std::vector<Buffer> buffers;  // one for each operand of Source::kOwn, in their order
};

// For a vector operation, this settles the sizes so that each vector operand has `vector_bytes` or
// more, and works out the samples. Any thread may call it.
Job make_job(Problem problem, int64_t vector_bytes, Device& device);

}  // namespace ream::bench
