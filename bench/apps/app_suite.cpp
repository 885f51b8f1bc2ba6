#include "app_suite.hpp"

#include <algorithm>

#include "app_timer.hpp"
#include "cpu_sweep.hpp"
#include "device_timer.hpp"
#include "faults.hpp"
#include "peers.hpp"
#include "precompile.hpp"

namespace ream::bench {

void run_app_suite(const Options& options, Results& results) {
  const std::vector<Workload>& workloads = options.workloads;
  const std::unique_ptr<Device> device = options.gpu ? open_gpu() : open_cpu();
  results.note_hardware(device->hardware());
  if (!options.gpu) note_cpu(results);
  int64_t bytes = device->least_copy_bytes();
  std::vector<Row> rows;
  for (const Workload& workload : workloads) {
    bytes = std::max(bytes, array_bytes(workload));
    rows.push_back(row_for(workload));
  }
  Workspace workspace(*device, {}, bytes);
  workspace.randomise(workloads.front().type);
  // Before the peers load, so that Ream finds the NVRTC that it would find on its own. From the
  // back, where the solvers are, which take longest.
  if (options.gpu) {
    precompile(rows.size(), device->compute_capability(),
               [&](size_t index, const ReamQueue& queue) {
                 device->bind_thread();
                 call_ream(workloads[rows.size() - 1 - index], *device, workspace, queue);
               });
  }
  const Peers solver_peers = load_peers(options, *device, results);
  const ProductPeers product_peers = load_product_peers(options, *device, results);
  const double rate =
      measure_copy_rate(*device, workspace.operands().matrices, workspace.operands().a, bytes);
  results.note_copy_rate(rate);
  const ReamQueue queue(device->ream_number(), device->stream());
  const AppTimer timer{*device, workspace,     options.repeats, rate,
                       queue,   product_peers, solver_peers};
  print_legend();
  measure_rows(options, rows, *device, results,
               [&](size_t index) { return timer.measure(workloads[index]); });
}

}  // namespace ream::bench
