#pragma once

#include <memory>

#include "support/memory.hpp"

namespace ream::test {

using Queue = std::unique_ptr<ream_queue, decltype(&ream_queue_destroy)>;

inline Queue make_queue(int32_t device, void* stream = nullptr) {
  ream_queue* queue = nullptr;
  require_status(ream_queue_create(&queue, device, stream));
  return {queue, ream_queue_destroy};
}

inline ream_options options_for(const Queue& queue) {
  ream_options options = REAM_OPTIONS_INIT;
  options.queue = queue.get();
  return options;
}

}  // namespace ream::test
