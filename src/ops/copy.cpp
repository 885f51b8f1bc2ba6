#include "ops/copy.hpp"

#include "core/activity.hpp"
#include "ops/generated/runs.hpp"
#include "ops/mapped.hpp"

namespace ream {
namespace {

// One of the two arrays must be on the queue's device, and a GPU must be able to reach the other.
void check_queue(const ream_queue& queue, const Operand& from, const Location& source,
                 const Operand& to, const Location& destination) {
  const auto is_there = [&](const Location& end) {
    return end.device == queue.device || end.memory == Memory::kManaged;
  };
  if (!is_there(source) && !is_there(destination)) {
    fail(REAM_ERROR_PLACEMENT, "the queue is on ", device_name(queue.device), ", but ", from.name,
         " is on ", device_name(source.device), " and ", to.name, " is on ",
         device_name(destination.device));
  }
  if (queue.device == kHost) return;
  if (source.memory == Memory::kPageable || destination.memory == Memory::kPageable) {
    fail(REAM_ERROR_PLACEMENT, source.memory == Memory::kPageable ? from.name : to.name,
         " is in host memory that is not pinned, which a GPU queue cannot copy without blocking");
  }
}

// Has a GPU that reads the host's memory take the arrays that it could not reach otherwise.
void unify(Location& source, Location& destination, int gpu) {
  const auto is_on_another = [&](const Location& end) {
    return end.memory == Memory::kDevice && end.device != gpu;
  };
  if (is_on_another(source) || is_on_another(destination)) return;
  const bool both = source.device == kHost && destination.device == kHost;
  for (Location* const end : {&source, &destination}) {
    if ((both || end->memory == Memory::kPageable) && cuda::reads_host_memory(gpu)) {
      *end = {.memory = Memory::kUnified, .device = gpu};
    }
  }
}

// A copy within managed memory runs on the thread's GPU, if it has one.
void move_to_current_gpu(Location& source, Location& destination) {
  if (source.memory != Memory::kManaged || destination.memory != Memory::kManaged) return;
  const int gpu = cuda::current_device().value_or(source.device);
  if (gpu != source.device) source = destination = {.memory = Memory::kManaged, .device = gpu};
}

bool runs_on_host(const Location& source, const Location& destination, const ream_queue* queue) {
  if (source.memory == Memory::kDevice || destination.memory == Memory::kDevice) return false;
  if (queue != nullptr) return queue->device == kHost;
  return source.device == kHost || destination.device == kHost;
}

// Within a device, a copy's bytes count twice: as read and as written.
void trace_copy(const CopyProblem& problem, const Location& source, const Location& destination,
                bool on_host, const ream_queue* queue) {
  const bool stays = on_host || source.device == destination.device;
  const int gpu = destination.device != kHost ? destination.device : source.device;
  trace_work(on_host ? kHost : gpu, problem.bytes() * (stays ? 2 : 1), queue);
  if (trace::Record* const record = trace::current()) record->stays_on_device = stays;
}

void end_queued_copy(ream_queue& queue, const Operand& to, const Location& destination,
                     bool must_finish) {
  if (must_finish) {
    cuda::wait_for_scalar(*queue.gpu, to.name);
  } else if (destination.memory != Memory::kDevice) {
    note_write(queue, to);
  }
}

void copy(const Operand& from, const Operand& to, const Options& options, bool checks_mappings) {
  if (from.rank != to.rank || from.extent != to.extent) {
    fail(REAM_ERROR_SHAPE, "the shapes of ", describe(from), " and ", describe(to), " differ");
  }
  if (to.count == 0) return;
  check_address(from);
  check_address(to);
  check_no_self_overlap(to);
  if (same_elements(from, to)) return;
  check_no_overlap(to, from);

  CopyProblem problem;
  problem.from = matrices_of(from, Holds::kScalars, options.order);
  problem.to = matrices_of(to, Holds::kScalars, options.order);
  const std::array arguments{Argument{&to, Holds::kScalars, Access::kWrite, &problem.to},
                             Argument{&from, Holds::kScalars, Access::kRead, &problem.from}};
  problem.batch = broadcast(arguments, options.order);

  ream_queue* const queue = options.queue;
  if (cuda::Warmup* const warmup = warmup_of(queue)) {
    trace_work(kHost, 0, queue);
    cuda::warm_up(problem, *warmup);
    return;
  }
  const cuda::Locator locator;
  Location source = locator.locate(from.name, from.data);
  Location destination = locator.locate(to.name, to.data);
  trace::add_location(from.name, source);
  trace::add_location(to.name, destination);
  int present_on = kHost;
  if (checks_mappings) {
    Mappings mappings(locator, queue);
    present_on = mappings.check(from, source);
    present_on = std::max(present_on, mappings.check(to, destination));
  }
  // On a host queue, a copy to or from a GPU waits as it does without one.
  ream_queue* const gpu_queue = queue != nullptr && queue->device != kHost ? queue : nullptr;
  const bool from_pageable = source.memory == Memory::kPageable;
  const bool has_pageable = from_pageable || destination.memory == Memory::kPageable;
  if (gpu_queue != nullptr) {
    unify(source, destination, gpu_queue->device);
  } else if (queue == nullptr) {
    move_to_current_gpu(source, destination);
    if (present_on != kHost && runs_on_host(source, destination, queue)) {
      unify(source, destination, present_on);
    }
  }
  if (queue != nullptr) check_queue(*queue, from, source, to, destination);
  const bool on_host = runs_on_host(source, destination, queue);
  if (trace::is_on) trace_copy(problem, source, destination, on_host, gpu_queue);
  if (on_host) {
    cuda::wait_if_managed(source);
    cuda::wait_if_managed(destination);
    cpu::copy(problem);
    note_copy(kHost, kHost, problem.bytes(), "the caller asked for it");
  } else if (gpu_queue == nullptr) {
    cuda::copy(problem, source, destination, nullptr);
  } else {
    const bool must_finish = has_pageable && may_be_temporary(gpu_queue, from_pageable ? from : to);
    cuda::copy(problem, source, destination, gpu_queue->gpu.get());
    end_queued_copy(*gpu_queue, to, destination, must_finish);
  }
}

}  // namespace

void copy(const Operand& from, const Operand& to, ream_queue* queue) {
  Options options;
  options.queue = queue;
  copy(from, to, options, false);
}

void run(Call<api::Copy>& call) {
  copy(call[api::Copy::kFrom], call[api::Copy::kTo], call.options(), true);
}

}  // namespace ream
