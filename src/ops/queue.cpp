#include "ops/queue.hpp"

#include <utility>

#include "ops/devices.hpp"
#include "ops/traced.hpp"

namespace ream {
namespace {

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
  *result = queue.release();
}

void create_warmup(ream_queue** result, int sm) {
  require_pointer("queue", result);
  if (sm <= 0) fail(REAM_ERROR_ARGUMENT, "sm is ", sm, ", but must be a number such as 90");
  cuda::check_architecture(sm);
  auto queue = std::make_unique<ream_queue>();
  queue->warmup_sm = sm;
  *result = queue.release();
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
    ream::wait(*queue);
  });
}

ream_status ream_queue_destroy(ream_queue* queue) {
  return ream::traced("ream_queue_destroy", {}, [&] {
    const std::unique_ptr<ream_queue> owner(queue);
    if (owner) ream::wait(*owner);
  });
}
