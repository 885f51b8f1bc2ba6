#include "ops/queue.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "core/offload.hpp"
#include "core/registry.hpp"
#include "ops/traced.hpp"

namespace ream {
namespace {

using LiveQueues = Registry<ream_queue*>;

ream_queue* publish(std::unique_ptr<ream_queue> queue) {
  LiveQueues::add(queue.get(), queue.get());
  return queue.release();
}

Outcome drain(ream_queue& queue) {
  std::unique_lock lock(queue.mutex);
  if (!queue.gpu) return std::exchange(queue.latched, {});
  const std::uint64_t writes = queue.writes;
  lock.unlock();
  const Outcome outcome = cuda::wait(*queue.gpu);
  // What another thread has queued meanwhile may still be on its way.
  lock.lock();
  if (queue.writes == writes) queue.pending = {};
  return outcome;
}

void raise_late(const Outcome& fault) {
  if (fault) raise(*fault, concat("in ", fault->site.routine, ", "));
}

void wait(ream_queue& queue) {
  raise_late(drain(queue));
}

// Returns whether the queue held an error. Its stream may be gone, so this waits for no work.
bool print_fault(ream_queue& queue) {
  try {
    raise_late(queue.gpu ? cuda::fault_so_far(*queue.gpu) : drain(queue));
  } catch (const Failure& failure) {
    if (failure.status() == REAM_ERROR_DEVICE) return false;
    std::fprintf(stderr, "ream: the program ended without a ream_wait, and %s\n", failure.what());
    return true;
  }
  return false;
}

// glibc lets a handler call exit again, and goes on with the other handlers.
void report_at_exit(int status, void* /*unused*/) {
  if (is_forked_child()) return;
  bool failed = false;
  LiveQueues::for_each(
      [&](ream_queue* queue) { failed |= queue->reports_at_exit && print_fault(*queue); });
  if (failed && status == EXIT_SUCCESS) std::exit(EXIT_FAILURE);
}

void guard(ream_queue& queue, bool has_temporaries) {
  queue.has_temporaries = has_temporaries;
  queue.reports_at_exit = true;
  // The last handler runs first, so a GPU's queue needs one after those that shut its context down.
  static std::array<std::once_flag, 2> registered;
  std::call_once(registered[queue.gpu ? 1 : 0], on_exit, report_at_exit, nullptr);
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

void note_write(ream_queue& queue, const Operand& output) {
  const std::scoped_lock lock(queue.mutex);
  ++queue.writes;
  queue.pending.add(output);
}

void wait_if_pending(ream_queue* queue, const Operand& scalar) {
  if (queue == nullptr) return;
  std::unique_lock lock(queue->mutex);
  if (!queue->pending.touch(scalar)) return;
  lock.unlock();
  cuda::wait_for_scalar(*queue->gpu, scalar.name);
}

bool may_be_temporary(const ream_queue* queue, const Operand& operand) {
  if (queue == nullptr || !queue->has_temporaries) return false;
  if (cuda::is_capturing(*queue->gpu)) {
    fail(REAM_ERROR_PLACEMENT, operand.name,
         " is in ordinary host memory, so it may be a temporary that a graph would outlive; pin "
         "it, or create the queue with lasting=.true.");
  }
  return true;
}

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

ream_status ream_queue_create_openacc(ream_queue** queue, int32_t async) {
  using namespace ream;
  // acc_async_noval and acc_async_sync are -1 and -2, in an order that depends on the compiler.
  constexpr int kLeastAsync = -2;
  void* stream = nullptr;
  const ream_status status = traced_if_refused("ream_queue_create_openacc", [&] {
    require_pointer("queue", queue);
    if (async < kLeastAsync) {
      fail(REAM_ERROR_ARGUMENT, "async is ", async,
           ", but must be acc_async_noval, acc_async_sync or a number from 0");
    }
    if (const std::optional<void*> found = offload::openacc_stream(async)) {
      stream = *found != nullptr ? *found : cuda::legacy_stream();
    }
  });
  if (status != REAM_SUCCESS) return status;
  if (stream != nullptr) return ream_queue_create(queue, REAM_DEFAULT_DEVICE, stream);
  const ream_status created = ream_queue_create(queue, REAM_HOST, nullptr);
  // The caller did not ask for the host, and OpenMP may still have mapped the arrays.
  if (created == REAM_SUCCESS) (*queue)->means_host_copies = false;
  return created;
}

ream_status ream_queue_create_warmup(ream_queue** queue, int32_t sm) {
  return ream::traced("ream_queue_create_warmup", {}, [&] { ream::create_warmup(queue, sm); });
}

ream_status ream_queue_guard(ream_queue* queue, int32_t has_temporaries) {
  return ream::traced_if_refused("ream_queue_guard", [&] {
    ream::guard(*ream::LiveQueues::find(queue, "the queue", ream::kNotAlive), has_temporaries != 0);
  });
}

ream_status ream_wait(ream_queue* queue) {
  return ream::traced("ream_wait", {}, [&] {
    ream::require_pointer("queue", queue);
    ream::wait(*ream::LiveQueues::find(queue, "the queue", ream::kNotAlive));
  });
}

ream_status ream_queue_destroy(ream_queue* queue) {
  return ream::traced("ream_queue_destroy", {}, [&] {
    if (queue == nullptr) return;
    ream::wait(
        *std::unique_ptr<ream_queue>(ream::LiveQueues::take(queue, "the queue", ream::kNotAlive)));
  });
}
