// What all of the benchmark's calls of Ream share.
#pragma once

#include <ream/ream.h>

#include <memory>

#include "problem.hpp"

namespace ream::bench {

// Throws Ream's message.
void require_success(ream_status status);

ream_type ream_type_of(Type type);

// Options with the batch's axis last. Copies share their queue.
class ReamQueue {
 public:
  // No queue: each call returns when its result is ready.
  ReamQueue() = default;

  // Over `stream`, or over a new stream if that is null.
  ReamQueue(int32_t device, void* stream);

  static ReamQueue warm_up(int32_t sm);

  ream_options options(int32_t index_base) const;
  ream_status wait() const;

 private:
  std::shared_ptr<ream_queue> queue_;
};

}  // namespace ream::bench
