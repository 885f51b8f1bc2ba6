#pragma once

#include "compile_worker.hpp"
#include "rig.hpp"

namespace ream::tune {

struct Searcher {
  const CompileWorker& compiler;
  Rig& rig;
  double enough;  // the share of the floor at which a search stops

  // Starts from the library's tuning, prints a line for each trial, and returns the best one's text.
  std::string search(const Workload& workload) const;
};

}  // namespace ream::tune
