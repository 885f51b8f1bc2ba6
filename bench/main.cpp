#include <cstdio>
#include <exception>

#include "first_call.hpp"
#include "routines/suite.hpp"
#include "sweep.hpp"

namespace ream::bench {
namespace {

int run(int argc, const char* const* argv) {
  Options options;
  if (const std::optional<int> status = parse_options(argc, argv, options)) return *status;
  const bool is_child = !options.child_json.empty();
  Results results(is_child ? options.child_json : options.json);
  if (options.first_call) {
    is_child ? run_first_call_child(options, results) : run_first_calls(options, results);
  } else if (!options.routines.empty()) {
    run_routines(options, results);
  } else {
    run_sweep(options, results);
  }
  if (!is_child && !options.comparisons.empty())
    print_verdicts(options.comparisons, options.problems, results);
  if (!is_child && !options.routines.empty()) print_routine_verdicts(options, results);
  // The parent counts a child's failures.
  if (is_child || results.failures() == 0) return 0;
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
