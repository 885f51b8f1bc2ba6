#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "cuda/runtime/latch.hpp"

namespace ream::cuda {

// What the calls on one stream reuse, each part made when first needed. A call holds `mutex` while
// it queues work that uses any of it.
class Workspace {
 public:
  // The size of each staging buffer.
  static constexpr std::int64_t kStagingBytes = std::int64_t{8} << 20;

  // A queue's stream may be `captured` in a graph, which keeps using scratch that was outgrown.
  Workspace(CUstream stream, bool captured) : stream_(stream), captured_(captured) {}

  CUstream stream() const { return stream_; }
  std::mutex& mutex() { return mutex_; }

  FaultLatch& latch();
  Outcome take_fault() { return latch_ ? latch_->take() : Outcome{}; }

  std::byte* scratch(std::int64_t bytes);
  std::byte* device_staging();
  std::byte* pinned_staging();

  // A handle of a vendor's library, made from the stream. Handle::kSlot tells them apart.
  template <class Handle>
  Handle& handle() {
    std::shared_ptr<void>& slot = std::get<Handle::kSlot>(handles_);
    if (!slot) slot = std::make_shared<Handle>(stream_);
    return *static_cast<Handle*>(slot.get());
  }

 private:
  CUstream stream_;
  bool captured_;
  std::mutex mutex_;
  std::optional<FaultLatch> latch_;
  Buffer scratch_, device_staging_, pinned_staging_;
  std::vector<Buffer> outgrown_;
  std::array<std::shared_ptr<void>, 2> handles_;
};

}  // namespace ream::cuda
