#pragma once

#include <memory>
#include <mutex>

#include "cuda/backend.hpp"

struct ream_queue {
  int device = ream::kHost;
  std::shared_ptr<ream::cuda::Queue> gpu;  // null on the host

  std::mutex mutex;
  ream::Outcome latched;  // of a host queue; a GPU queue latches on its device
};

namespace ream {

// Ends a call: a fault is thrown, or kept for ream_wait if the call had a queue.
void conclude(const Outcome& outcome, ream_queue* queue);

}  // namespace ream
