// Times and checks Ream and its peers on one problem after another, by a device's own clock and
// against the rate of its copy. That suits a GPU; the CPU's rows come from cpu_sweep.hpp.
#pragma once

#include "contender.hpp"
#include "device.hpp"
#include "device_timer.hpp"
#include "options.hpp"
#include "results.hpp"
#include "workspace.hpp"

namespace ream::bench {

class Sweep {
 public:
  // Measures the rate of a copy.
  Sweep(Device& device, Workspace& workspace, int repeats);

  double copy_bytes_per_ms() const { return copy_bytes_per_ms_; }

  // A contender's failure or wrong result goes into the row.
  Row measure(const Problem& problem, Contender& ream, const Peers& peers);

 private:
  double time(Contender& contender, const Problem& problem, int64_t piece, Role role);

  Device& device_;
  Workspace& workspace_;
  int repeats_;
  double copy_bytes_per_ms_;
};

void run_gpu_sweep(const Options& options, Results& results);

}  // namespace ream::bench
