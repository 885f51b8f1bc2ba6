// Searches for the fastest tunings on the first GPU, and writes them as src/cuda/tuning's tables.
#include <CLI/CLI.hpp>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <deque>
#include <numeric>
#include <thread>

#include "search.hpp"
#include "tables.hpp"

namespace ream::tune {
namespace {

struct Options {
  std::vector<std::string> tables;
  std::string types = "sdcz";
  std::vector<int> sizes;
  std::string folder = ".";
  int sm = 90;
  unsigned jobs = std::thread::hardware_concurrency();
  Limits limits;
  double seconds = 3600;
};

void define(CLI::App& app, Options& options) {
  std::ranges::transform(kTables, std::back_inserter(options.tables), &Table::name);
  options.sizes.resize(kMaxSmallSize - cuda::kLeastMeasuredSize + 1);
  std::iota(options.sizes.rbegin(), options.sizes.rend(), cuda::kLeastMeasuredSize);
  app.option_defaults()->delimiter(',')->always_capture_default();
  app.add_option("--table", options.tables, "Tables to tune")->check(CLI::IsMember(options.tables));
  app.add_option("--type", options.types, "Letters of the types to tune");
  app.add_option("--n", options.sizes, "Sizes to tune")
      ->check(CLI::Range(cuda::kLeastMeasuredSize, kMaxSmallSize));
  app.add_option("--out", options.folder, "Folder for the tables")->check(CLI::ExistingDirectory);
  app.add_option("--sm", options.sm, "The GPU's compute capability, times ten");
  app.add_option("--jobs", options.jobs, "Compiles at once")->check(CLI::Range(1, 1024));
  app.add_option("--enough", options.limits.enough, "The share of the floor that ends a search");
  app.add_option("--compile-seconds", options.limits.compile_seconds, "Shun slower compiles");
  app.add_flag("--blocks-only", options.limits.blocks_only, "Vary only the size of a block");
  app.add_option("--seconds", options.seconds, "Start no shape after this long");
}

std::vector<Workload> workloads_of(const Options& options) {
  std::vector<Workload> workloads;
  for (const int n : options.sizes) {
    for (const Table table : kTables) {
      if (std::ranges::count(options.tables, table.name) == 0) continue;
      for (int type = 0; type < 4; ++type) {
        if (options.types.find("sdcz"[type]) == std::string::npos) continue;
        workloads.push_back({table, static_cast<Dtype>(REAM_FLOAT32 + type), n});
      }
    }
  }
  return workloads;
}

int tune(const Options& options) {
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(options.seconds);
  std::deque<CompileWorker> compilers;
  while (compilers.size() < options.jobs) compilers.emplace_back(cuda::Architecture{options.sm});
  if (cuda::device_count() == 0) fail(REAM_ERROR_DEVICE, cuda::why_no_device());
  Rig rig;
  if (rig.architecture().sm != options.sm) {
    fail(REAM_ERROR_ARGUMENT, "this GPU needs --sm ", rig.architecture().sm);
  }
  const std::vector<Workload> workloads = workloads_of(options);
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::map<std::string, Entries> found;
  int status = 0;
  const auto work = [&](const CompileWorker& compiler) {
    for (std::size_t i = next++; i < workloads.size(); i = next++) {
      const Workload& workload = workloads[i];
      if (std::chrono::steady_clock::now() > deadline) return;
      try {
        const std::string best = Searcher{compiler, rig, options.limits}.search(workload);
        const std::scoped_lock lock(mutex);
        Entries& entries = found[workload.table.name];
        entries[{workload.n, workload.type}] = best;
        write_table(options.folder, workload.table, entries, rig.architecture());
      } catch (const Failure& failure) {
        const std::scoped_lock lock(mutex);
        std::fprintf(stderr, "ream-tune: %s %s %d: %s\n", workload.table.name,
                     name_of(workload.type), workload.n, failure.what());
        status = 1;
      }
    }
  };
  std::deque<std::thread> threads;
  for (const CompileWorker& compiler : compilers) threads.emplace_back(work, std::cref(compiler));
  for (std::thread& thread : threads) thread.join();
  return status;
}

}  // namespace
}  // namespace ream::tune

int main(int argc, char** argv) try {
  CLI::App app("Searches for the fastest kernel tunings on the first GPU.");
  ream::tune::Options options;
  ream::tune::define(app, options);
  CLI11_PARSE(app, argc, argv);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  return ream::tune::tune(options);
} catch (const std::exception& error) {
  std::fprintf(stderr, "ream-tune: %s\n", error.what());
  return 2;
}
