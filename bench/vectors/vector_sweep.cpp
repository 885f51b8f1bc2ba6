#include "vector_sweep.hpp"

#include <algorithm>
#include <cstdio>
#include <span>
#include <stdexcept>

#include "cpu_sweep.hpp"
#include "device_timer.hpp"
#include "faults.hpp"
#include "parallel.hpp"
#include "peers.hpp"
#include "vector_timer.hpp"

namespace ream::bench {
namespace {

// A job, or why there is none.
struct Slot {
  std::optional<VectorJob> job;
  std::string error;
};

Row failed_row(const VectorRequest& request, const std::string& error) {
  Row row = row_for({request.op, request.layout, request.type, request.length, 0});
  row.error = error;
  return row;
}

// On all cores, and from the back, where the sparse rows are, which take longest.
template <typename Step>
void prepare_each(std::vector<Slot>& slots, const Step& step) {
  for_each_index(slots.size(), std::thread::hardware_concurrency(),
                 [&](size_t index) { step(slots.size() - 1 - index); });
}

std::vector<Slot> make_jobs(std::span<const VectorRequest> requests, Device& device,
                            VectorArrays& arrays) {
  std::vector<Slot> slots(requests.size());
  prepare_each(slots, [&](size_t index) {
    try {
      slots[index].job.emplace(requests[index], device);
    } catch (const std::exception& error) {
      slots[index].error = error.what();
    }
  });
  int64_t bytes = device.least_copy_bytes();
  for (const Slot& slot : slots) bytes = std::max(bytes, slot.job ? slot.job->array_bytes() : 0);
  arrays.provide(requests.front().type, bytes);
  return slots;
}

// On warm-up queues, which launch nothing: a kernel that faults must do so in its own row.
void compile_kernels(std::vector<Slot>& slots, const VectorArrays& arrays, int32_t sm) {
  prepare_each(slots, [&](size_t index) {
    const std::optional<VectorJob>& job = slots[index].job;
    try {
      if (job) ream_vectors(ReamQueue::warm_up(sm))->prepare(job->call_on(arrays))();
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): its row will report it
    }
  });
}

VectorPeers load_vector_peers(const Options& options, Device& device, Results& results) {
  VectorPeers peers;
  if (!options.peers) return peers;
  const auto sparse = [](const VectorRequest& request) { return request.op == VectorOp::kSpmv; };
  if (!std::ranges::all_of(options.vectors, sparse)) {
    try_library(options.gpu ? "cublas" : "openblas", results, [&] {
      return options.gpu ? add_cublas_vectors(device, peers) : add_openblas_vectors(peers);
    });
  }
  if (std::ranges::any_of(options.vectors, sparse)) {
    try_library(options.gpu ? "cusparse" : "eigen", results, [&] {
      return options.gpu ? add_cusparse(device, peers) : add_eigen_sparse(peers);
    });
  }
  return peers;
}

class VectorSweep {
 public:
  VectorSweep(const Options& options, Results& results) : options_(options), results_(results) {
    results.note_hardware(device_->hardware());
    if (!options.gpu) note_cpu(results);
  }

  // Measures rows of one type, and returns the position of one that ruins the GPU's context.
  std::optional<size_t> measure(std::span<const VectorRequest> requests) {
    const std::vector<Slot> slots = prepare(requests);
    // Only now, so that Ream finds the NVRTC that it would find on its own.
    if (!started_) start();
    const VectorTimer timer{*device_, arrays_, options_.repeats, *ream_, peers_};
    for (size_t i = 0; i < slots.size(); ++i) {
      if (const std::optional<VectorJob>& job = slots[i].job) {
        results_.add(options_.gpu ? timer.against_copy(*job, copy_rate_) : timer.in_turns(*job));
      } else {
        results_.add(failed_row(requests[i], slots[i].error));
      }
      if (is_ruined(*device_)) return i;
    }
    return std::nullopt;
  }

 private:
  std::vector<Slot> prepare(std::span<const VectorRequest> requests) {
    std::vector<Slot> slots;
    const double data_ms = milliseconds_of([&] { slots = make_jobs(requests, *device_, arrays_); });
    if (!options_.gpu) return slots;
    const double kernels_ms =
        milliseconds_of([&] { compile_kernels(slots, arrays_, device_->compute_capability()); });
    std::printf("%zu rows: data made in %.1f s, kernels in %.1f s\n", slots.size(), data_ms / 1000,
                kernels_ms / 1000);
    return slots;
  }

  void start() {
    peers_ = load_vector_peers(options_, *device_, results_);
    if (options_.gpu) {
      copy_rate_ =
          measure_copy_rate(*device_, arrays_.result(), arrays_.input(Input::kX), arrays_.bytes());
      results_.note_copy_rate(copy_rate_);
    }
    print_legend();
    started_ = true;
  }

  const Options& options_;
  Results& results_;
  std::unique_ptr<Device> device_ = options_.gpu ? open_gpu() : open_cpu();
  std::unique_ptr<VectorContender> ream_ = ream_vectors(
      options_.gpu ? ReamQueue(device_->ream_number(), device_->stream()) : ReamQueue());
  VectorArrays arrays_{*device_};
  VectorPeers peers_;
  double copy_rate_ = 0;
  bool started_ = false;
};

// Rows of the faulty one's operation, case and type would fault again, so they fail untried.
void resume_after_fault(const Options& options, size_t faulty, Results& results) {
  const VectorRequest& bad = options.vectors[faulty];
  size_t next = faulty + 1;
  for (; next < options.vectors.size(); ++next) {
    const VectorRequest& request = options.vectors[next];
    if (request.op != bad.op || request.layout != bad.layout || request.type != bad.type) break;
    results.add(failed_row(request, "not tried, since the GPU faulted at a smaller length"));
  }
  if (next < options.vectors.size()) {
    hand_over(options, "--resume-at", next, options.vectors.size() - next, results);
  }
}

}  // namespace

void run_vector_sweep(const Options& options, Results& results) {
  VectorSweep sweep(options, results);
  const std::span requests(options.vectors);
  for (size_t first = options.first_vector, end = first; first < requests.size(); first = end) {
    while (end < requests.size() && requests[end].type == requests[first].type) ++end;
    if (const std::optional<size_t> faulty = sweep.measure(requests.subspan(first, end - first))) {
      resume_after_fault(options, first + *faulty, results);
      return;
    }
  }
}

}  // namespace ream::bench
