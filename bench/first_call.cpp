#include "first_call.hpp"

#include <algorithm>
#include <filesystem>
#include <mutex>
#include <stdexcept>

#include "parallel.hpp"
#include "process.hpp"
#include "ream_contender.hpp"
#include "routines/suite.hpp"
#include "workspace.hpp"

namespace ream::bench {
namespace {

namespace fs = std::filesystem;

// The batch is short, so that the kernel's own time is lost in the time to get it ready.
constexpr int64_t kBatch = 1024;

// Only one of the two lists has any shapes.
size_t shape_count(const Options& options) {
  return options.problems.size() + options.routines.size();
}

size_t group_size(const Options& options, size_t group) {
  return std::min<size_t>(options.per_process, shape_count(options) - group * options.per_process);
}

ream_counters counters() {
  ream_counters totals{};
  totals.size = sizeof totals;
  require_success(ream_get_counters(&totals));
  return totals;
}

Row measure(const Problem& problem, Device& device, Workspace& workspace) {
  workspace.randomise(problem.type);
  const Call call = workspace.place(problem);
  workspace.invent_factors(call);
  workspace.reset(call);
  device.wait();
  Row row(problem);
  row.attempt(Role::kReam, "", [&] {
    row.ms = milliseconds_of([&] { ream_contender().prepare(call)(call); });
    workspace.check(call);
  });
  return row;
}

void run_children(const Options& options, const fs::path& folder, bool cached, Results& results) {
  const size_t groups = (shape_count(options) - 1) / options.per_process + 1;
  std::mutex results_mutex;
  // A process that is starting CUDA holds up the others' driver calls. That is lost in a compile,
  // but would swamp a load from the cache.
  for_each_index(groups, cached ? 1 : options.jobs, [&](size_t group) {
    const std::string number = std::to_string(group);
    const std::string json = folder / (number + (cached ? "-cached.json" : "-cold.json"));
    std::vector<std::string> arguments = options.arguments;
    arguments.insert(arguments.end(), {"--child-group", number, "--child-json", json});
    if (cached) arguments.emplace_back("--child-cached");
    // NVRTC keeps compiled code in the driver's cache too.
    run_this_program(arguments,
                     {"REAM_CACHE_DIR=" + (folder / number).string(), "CUDA_CACHE_DISABLE=1"});
    const std::scoped_lock lock(results_mutex);
    if (results.add_file(json) != group_size(options, group)) {
      throw std::runtime_error("a process that was timing first calls ended early");
    }
  });
}

}  // namespace

void run_first_calls(const Options& options, Results& results) {
  const TemporaryFolder folder;
  run_children(options, folder.path(), false, results);
  run_children(options, folder.path(), true, results);
}

void run_first_call_child(const Options& options, Results& results) {
  const size_t first = static_cast<size_t>(options.child_group) * options.per_process;
  const size_t end = first + group_size(options, options.child_group);
  std::vector<Problem> problems;
  for (size_t i = first; i < end && options.routines.empty(); ++i) {
    problems.emplace_back(options.problems.at(i)).batch = kBatch;
  }
  const std::unique_ptr<Device> device = options.gpu ? open_gpu() : open_cpu();
  results.note_hardware(device->hardware());
  Workspace workspace(*device, 0);
  for (const Problem& problem : problems) workspace.reserve(problem);
  // The counters are not read yet, since nothing of Ream's may run before the clock starts.
  ream_counters before{};
  for (size_t i = first; i < end; ++i) {
    Row row = problems.empty() ? first_routine_call(*options.routines.at(i), *device)
                               : measure(problems[i - first], *device, workspace);
    const ream_counters after = counters();
    row.first_call = {options.child_cached, i == first,
                      after.kernels_compiled - before.kernels_compiled,
                      after.kernels_loaded - before.kernels_loaded};
    before = after;
    results.add(row);
  }
}

}  // namespace ream::bench
