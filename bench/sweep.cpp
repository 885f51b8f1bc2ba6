#include "sweep.hpp"

#include <cstdio>

#include "cpu_threads.hpp"
#include "cpu_timer.hpp"
#include "device_timer.hpp"
#include "faults.hpp"
#include "operation.hpp"
#include "parallel.hpp"
#include "ream_contender.hpp"

namespace ream::bench {
namespace {

// Passes in cache draw new matrices from a pool of at least this size.
constexpr int64_t kMatrixPoolBytes = 16 * kMegabyte;

std::string reported_cpu() {
  const std::string report = std::string("\n") + ream_system_report() + "\n";
  const size_t start = report.find("\nCPU:");
  if (start == std::string::npos) return "";
  return report.substr(start + 1, report.find('\n', start + 1) - start - 1);
}

// Compiles a run's GPU kernels on every core, rather than one by one between timings. A warm-up
// queue fills the disk cache and launches nothing: a kernel that faults must do so in its own row.
// The peers must load after this, so that Ream finds the NVRTC that it would find on its own.
void precompile(const std::vector<Call>& calls, Device& device) {
  const size_t count = calls.size();
  const int32_t sm = device.compute_capability();
  try {
    ReamQueue::warm_up(sm);
  } catch (const std::runtime_error& error) {
    std::printf("no shapes warmed: %s\n", error.what());
    return;
  }
  const auto call_once = [&](size_t index) {
    try {
      device.bind_thread();
      prepare_with_steps(ream_contender(ReamQueue::warm_up(sm)), calls[index])(calls[index]);
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): its row will report it
    }
  };
  const double ms = milliseconds_of(
      [&] { for_each_index(count, std::thread::hardware_concurrency(), call_once); });
  std::printf("%zu shapes warmed in %.1f s\n", count, ms / 1000);
}

// A row's job, or why it has none.
struct Slot {
  std::optional<Job> job;
  std::string error;
};

// Measures problems that are all on matrices, or all on vectors.
class Sweep {
 public:
  Sweep(const Options& options, Results& results) : options_(options), results_(results) {}

  // The jobs of vector rows take much memory, so those of one type are made at a time.
  void run(PendingRows& rows, size_t end) {
    const std::span problems = std::span(options_.problems).first(end);
    for (size_t first = rows.next(); first < end; first = rows.next()) {
      const auto is_later = [&](const Problem& problem) {
        return problem.op->is_vector && problem.type != problems[first].type;
      };
      const std::span rest = problems.subspan(first);
      const std::vector<Slot> slots = prepare({rest.begin(), std::ranges::find_if(rest, is_later)});
      if (!has_started_) start(rest);
      rows.measure_until(first + slots.size(), *device_, [&](size_t position) {
        return measure(position, slots[position - first]);
      });
    }
  }

 private:
  std::vector<Slot> prepare(std::span<const Problem> problems) {
    std::vector<Slot> slots(problems.size());
    // The threads start from the back, since the sparse rows are there and take longest.
    for_each_index(slots.size(), std::thread::hardware_concurrency(), [&](size_t from_back) {
      const size_t index = slots.size() - 1 - from_back;
      try {
        slots[index].job = make_job(problems[index], options_.vector_bytes, *device_);
      } catch (const std::exception& error) {
        slots[index].error = error.what();
      }
    });
    for (const Slot& slot : slots) {
      if (slot.job) workspace_.reserve(slot.job->problem);
    }
    workspace_.randomise(problems.front().type);
    if (options_.gpu) compile_kernels(slots);
    return slots;
  }

  void compile_kernels(const std::vector<Slot>& slots) {
    std::vector<Call> calls;
    for (const Slot& slot : slots) {
      if (!slot.job) continue;
      const Problem& problem = slot.job->problem;
      if (!problem.op->earlier.empty()) {
        const Problem earlier = problem.earlier();
        const bool is_new = std::ranges::count(calls, earlier, &Call::problem) == 0;
        if (is_new) calls.push_back(workspace_.place(earlier));
      }
      calls.push_back(slot.job->place(workspace_));
    }
    // The slowest to compile come first, so that the threads end together.
    std::ranges::stable_sort(calls, std::greater(),
                             [](const Call& call) { return call.problem.extent('m'); });
    precompile(calls, *device_);
  }

  void start(std::span<const Problem> problems) {
    std::vector<const Operation*> wanted;
    for (const Problem& problem : problems) {
      wanted.push_back(problem.variant.keeps_factors ? &operation("lu_solve") : problem.op);
    }
    peers_ = libraries_.peers_for(wanted);
    if (by_copy_rate_) {
      timer_.copy_bytes_per_ms = measure_copy_rate(*device_, workspace_);
      results_.note_copy_rate(timer_.copy_bytes_per_ms);
    }
    print_legend();
    has_started_ = true;
  }

  Row measure(size_t position, const Slot& slot) {
    const Problem& problem = options_.problems[position];
    if (!slot.job) {
      Row row(problem);
      row.error = slot.error;
      return row;
    }
    const Call call = slot.job->place(workspace_);
    if (!by_copy_rate_) return measure_on_cpu(call, workspace_, options_.repeats, ream_, peers_);
    if (options_.comparisons.empty()) return timer_.measure(call, ream_, peers_);
    std::optional<Crowd> crowd;
    if (problem.variant.is_crowded) crowd.emplace(problem.variant.on_one_thread);
    const bool is_neighbour =
        std::ranges::count(options_.comparisons, position, &Comparison::call) == 0;
    Row row = timer_.measure(call, ream_, is_neighbour || crowd ? Peers() : peers_);
    row.variant = describe_variant(problem);
    return row;
  }

  const Options& options_;
  Results& results_;
  std::unique_ptr<Device> device_ = open_device(options_, results_);
  bool by_copy_rate_ = options_.gpu || !options_.suite.empty();
  Contender ream_ = ream_contender(
      by_copy_rate_ ? ReamQueue(device_->ream_number(), device_->stream()) : ReamQueue());
  Workspace workspace_{*device_, std::max(device_->least_copy_bytes(), kMatrixPoolBytes)};
  Libraries libraries_{options_, *device_, results_};
  Peers peers_;
  DeviceTimer timer_{*device_, workspace_, options_.repeats, 0, !options_.comparisons.empty()};
  bool has_started_ = false;
};

}  // namespace

std::unique_ptr<Device> open_device(const Options& options, Results& results) {
  std::unique_ptr<Device> device = options.gpu ? open_gpu() : open_cpu();
  results.note_hardware(device->hardware());
  if (!options.gpu) results.note_cpu(thread_count(), reported_cpu());
  return device;
}

void run_sweep(const Options& options, Results& results) {
  const std::vector<Problem>& problems = options.problems;
  PendingRows rows(options, results, std::vector<Row>(problems.begin(), problems.end()));
  const size_t matrices = std::ranges::count_if(
      problems, [](const Problem& problem) { return !problem.op->is_vector; });
  for (const size_t end : {matrices, problems.size()}) {
    if (rows.next() < end) Sweep(options, results).run(rows, end);
  }
}

}  // namespace ream::bench
