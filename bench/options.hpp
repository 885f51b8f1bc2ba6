// The command line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "apps/workloads.hpp"
#include "problem.hpp"
#include "vectors/vector_problem.hpp"

namespace ream::bench {

inline constexpr int kExitWrong = 1;  // Ream failed or gave a wrong result in some row
inline constexpr int kExitError = 2;  // a bad command line, or the run could not go on

struct Options {
  bool gpu = false;
  std::vector<Problem> problems;       // by type, then size, so that neighbours share their set-up
  std::vector<VectorRequest> vectors;  // by type, operation, case and length
  std::vector<Workload> workloads;     // of --suite apps, which has neither of those
  size_t first_vector = 0;          // above 0 in a child that takes over after a fault of the GPU
  std::vector<size_t> faulty_rows;  // likewise, among the other rows: all that have faulted so far
  int repeats = 9;
  std::string json;
  bool peers = true;
  std::string magma;

  bool first_call = false;
  int jobs = 1;
  int per_process = 1;
  int child_group = -1;  // in a child of --first-call: which run of per_process problems is its own
  bool child_cached = false;
  std::string child_json;
  std::vector<std::string> arguments;  // to pass on to such children
};

// Returns an exit status, having printed help or an error, if there is nothing to run.
std::optional<int> parse_options(int argc, const char* const* argv, Options& options);

}  // namespace ream::bench
