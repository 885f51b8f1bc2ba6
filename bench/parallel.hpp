// A pool of threads over a list of tasks.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <vector>

namespace ream::bench {

// Calls `task` for each index below `count`, in rising order, and passes on what a task throws.
inline void for_each_index(size_t count, size_t threads, const std::function<void(size_t)>& task) {
  std::atomic<size_t> next = 0;
  std::vector<std::future<void>> workers(std::min(count, std::max<size_t>(threads, 1)));
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (size_t index = next++; index < count; index = next++) task(index);
    });
  }
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace ream::bench
