#pragma once

#include <memory>
#include <mutex>

#include "cuda/backend.hpp"
#include "ops/pending.hpp"

struct ream_queue {
  int device = ream::kHost;
  std::shared_ptr<ream::cuda::Queue> gpu;      // null on the host
  std::shared_ptr<ream::cuda::Warmup> warmup;  // set if the queue only compiles
  bool means_host_copies = true;               // whether a host queue accepts mapped arrays
  bool has_temporaries = false;                // whether ordinary host memory may go with the call
  bool reports_at_exit = false;

  std::mutex mutex;
  ream::Outcome latched;  // a host queue's first fault; a GPU queue latches on its device
  ream::PendingWrites pending;
  std::uint64_t writes = 0;  // ever added to `pending`
};

namespace ream {

// Null if a call on this queue is to run.
inline cuda::Warmup* warmup_of(const ream_queue* queue) {
  return queue != nullptr ? queue->warmup.get() : nullptr;
}

// A scalar on the host is read during the call, which would miss a result that is still on its way.
// So a GPU queue notes each write once it is queued, and a call waits if its scalar is among them.
void note_write(ream_queue& queue, const Operand& output);
void wait_if_pending(ream_queue* queue, const Operand& scalar);

// Whether a call that gives ordinary host memory to the queue's GPU must wait for its work, because
// the operand may be a compiler's temporary. Refuses it if a graph is being captured.
bool may_be_temporary(const ream_queue* queue, const Operand& operand);

// Ends a call: a fault is thrown, or kept for ream_wait if the call had a queue.
void conclude(const Outcome& outcome, ream_queue* queue);

}  // namespace ream
