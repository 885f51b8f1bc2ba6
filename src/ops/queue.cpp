#include "ops/queue.hpp"

#include <pthread.h>

#include <unordered_set>
#include <utility>

#include "core/process.hpp"
#include "ops/devices.hpp"
#include "ops/traced.hpp"

namespace ream {
namespace {

// Knowing every live queue turns a second destruction into an error.
struct Queues {
  // Holding the lock across a fork keeps the child from inheriting it locked.
  Queues() {
    const auto unlock = [] { immortal<Queues>().mutex.unlock(); };
    pthread_atfork([] { immortal<Queues>().mutex.lock(); }, unlock, unlock);
  }

  std::mutex mutex;
  std::unordered_set<const ream_queue*> live;
};

ream_queue* publish(std::unique_ptr<ream_queue> queue) {
  auto& queues = immortal<Queues>();
  const std::scoped_lock lock(queues.mutex);
  queues.live.insert(queue.get());
  return queue.release();
}

void require_live(const ream_queue* queue, bool retire) {
  auto& queues = immortal<Queues>();
  const std::scoped_lock lock(queues.mutex);
  if (!queues.live.contains(queue)) {
    fail(REAM_ERROR_ARGUMENT, "the queue has not been created, or has been destroyed");
  }
  if (retire) queues.live.erase(queue);
}

Outcome drain(ream_queue& queue) {
  if (queue.gpu) return cuda::wait(*queue.gpu);
  const std::scoped_lock lock(queue.mutex);
  return std::exchange(queue.latched, {});
}

void wait(ream_queue& queue) {
  if (const Outcome fault = drain(queue)) raise(*fault, concat("in ", fault->site.routine, ", "));
}

void create(ream_queue** result, int device, void* stream) {
  require_pointer("queue", result);
  auto queue = std::make_unique<ream_queue>();
  if (stream != nullptr && device == REAM_DEFAULT_DEVICE) device = cuda::device_of_stream(stream);
  queue->device = check_device(device);
  if (queue->device != kHost) {
    queue->gpu = cuda::make_queue(queue->device, stream);
  } else if (stream != nullptr) {
    fail(REAM_ERROR_PLACEMENT, "a stream was given, but device is the host");
  }
  *result = publish(std::move(queue));
}

void create_warmup(ream_queue** result, int sm) {
  require_pointer("queue", result);
  if (sm <= 0) fail(REAM_ERROR_ARGUMENT, "sm is ", sm, ", but must be a number such as 90");
  auto queue = std::make_unique<ream_queue>();
  queue->warmup = cuda::make_warmup(sm);
  *result = publish(std::move(queue));
}

}  // namespace

void conclude(const Outcome& outcome, ream_queue* queue) {
  if (!outcome) return;
  if (queue == nullptr) raise(*outcome);
  const std::scoped_lock lock(queue->mutex);
  if (!queue->latched) queue->latched = outcome;
}

}  // namespace ream

ream_status ream_queue_create(ream_queue** queue, int32_t device, void* stream) {
  return ream::traced("ream_queue_create", {}, [&] { ream::create(queue, device, stream); });
}

ream_status ream_queue_create_warmup(ream_queue** queue, int32_t sm) {
  return ream::traced("ream_queue_create_warmup", {}, [&] { ream::create_warmup(queue, sm); });
}

ream_status ream_wait(ream_queue* queue) {
  return ream::traced("ream_wait", {}, [&] {
    ream::require_pointer("queue", queue);
    ream::require_live(queue, false);
    ream::wait(*queue);
  });
}

ream_status ream_queue_destroy(ream_queue* queue) {
  return ream::traced("ream_queue_destroy", {}, [&] {
    if (queue == nullptr) return;
    ream::require_live(queue, true);
    const std::unique_ptr<ream_queue> owner(queue);
    ream::wait(*owner);
  });
}
