#pragma once

#include <memory>
#include <mutex>

#include "cuda/backend.hpp"

struct ream_queue {
  int device = ream::kHost;
  std::shared_ptr<ream::cuda::Queue> gpu;  // null on the host
  int warmup_sm = 0;                       // of a queue that only compiles

  std::mutex mutex;
  ream::Outcome latched;  // of a host queue; a GPU queue latches on its device
};

namespace ream {

// The compute capability that a call on this queue only compiles for, or 0 if it is to run.
inline int warmup_sm(const ream_queue* queue) {
  return queue != nullptr ? queue->warmup_sm : 0;
}

// Ends a call: a fault is thrown, or kept for ream_wait if the call had a queue.
void conclude(const Outcome& outcome, ream_queue* queue);

}  // namespace ream
