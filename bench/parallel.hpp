// A pool of threads over a list of tasks.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <future>
#include <thread>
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

// Calls `task(first, end)` for each piece of the indices below `count`, on all cores.
inline void for_each_piece(int64_t count, int64_t piece,
                           const std::function<void(int64_t, int64_t)>& task) {
  if (count <= piece) {
    task(0, count);
    return;
  }
  for_each_index((count + piece - 1) / piece, std::thread::hardware_concurrency(),
                 [&](size_t index) {
                   const int64_t first = static_cast<int64_t>(index) * piece;
                   task(first, std::min(count, first + piece));
                 });
}

}  // namespace ream::bench
