#include <cstdio>
#include <exception>

#include "apps/app_suite.hpp"
#include "cpu_sweep.hpp"
#include "first_call.hpp"
#include "options.hpp"
#include "results.hpp"
#include "sweep.hpp"
#include "vectors/vector_sweep.hpp"

namespace ream::bench {
namespace {

void run_matrices(const Options& options, Results& results) {
  if (options.first_call) {
    run_first_calls(options, results);
  } else if (!options.workloads.empty()) {
    run_app_suite(options, results);
  } else if (!options.problems.empty()) {
    options.gpu ? run_gpu_sweep(options, results) : run_cpu_sweep(options, results);
  }
}

int run(int argc, const char* const* argv) {
  Options options;
  if (const std::optional<int> status = parse_options(argc, argv, options)) return *status;
  if (options.child_group >= 0) {
    Results results(options.child_json);
    run_first_call_child(options, results);
    return 0;
  }
  if (options.first_vector > 0) {
    Results results(options.child_json);
    run_vector_sweep(options, results);
    return 0;
  }
  if (!options.faulty_rows.empty()) {
    Results results(options.child_json);
    run_matrices(options, results);
    return 0;
  }
  Results results(options.json);
  run_matrices(options, results);
  if (!options.vectors.empty()) run_vector_sweep(options, results);
  if (results.failures() == 0) return 0;
  std::fprintf(stderr, "ream-bench: Ream failed in %zu of the rows\n", results.failures());
  return kExitWrong;
}

}  // namespace
}  // namespace ream::bench

int main(int argc, char** argv) {
  try {
    return ream::bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::fflush(stdout);
    std::fprintf(stderr, "ream-bench: %s\n", error.what());
    return ream::bench::kExitError;
  }
}
