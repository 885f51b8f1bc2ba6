#include "ops/copy.hpp"

#include "core/activity.hpp"
#include "core/overlap.hpp"
#include "cpu/backend.hpp"
#include "ops/queue.hpp"
#include "ops/traced.hpp"

namespace ream {
namespace {

// A GPU queue needs one side on its device, and a host side pinned.
void check_queue(const ream_queue& queue, const Operand& from, const Location& source,
                 const Operand& to, const Location& destination) {
  const auto is_there = [&](const Location& side) {
    return side.device == queue.device || side.memory == Memory::kManaged;
  };
  const bool fits = queue.device == kHost ? is_there(source) && is_there(destination)
                                          : is_there(source) || is_there(destination);
  if (!fits) {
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

bool runs_on_host(const Location& source, const Location& destination, const ream_queue* queue) {
  if (queue != nullptr) return queue->device == kHost;
  if (source.memory == Memory::kDevice || destination.memory == Memory::kDevice) return false;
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

}  // namespace

void copy(const Operand& from, const Operand& to, const Options& options) {
  require_same_type(to, from);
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
  problem.batch = broadcast(arguments, options.order).batch;

  ream_queue* const queue = options.queue;
  if (cuda::Warmup* const warmup = warmup_of(queue)) {
    trace_work(kHost, 0, queue);
    cuda::warm_up(problem, *warmup);
    return;
  }
  const cuda::Locator locator;
  const Location source = locator.locate(from.name, from.data);
  const Location destination = locator.locate(to.name, to.data);
  trace::add_location(from.name, source);
  trace::add_location(to.name, destination);
  if (queue != nullptr) check_queue(*queue, from, source, to, destination);
  const bool on_host = runs_on_host(source, destination, queue);
  if (trace::is_on) trace_copy(problem, source, destination, on_host, queue);
  if (on_host) {
    cuda::wait_if_managed(source);
    cuda::wait_if_managed(destination);
    cpu::copy(problem);
    note_copy(kHost, kHost, problem.bytes(), "the caller asked for it");
  } else {
    cuda::copy(problem, source, destination, queue != nullptr ? queue->gpu.get() : nullptr);
    if (queue != nullptr) note_write(*queue, to, destination.memory);
  }
}

}  // namespace ream

ream_status ream_copy(const ream_view* from, const ream_view* to, const ream_options* options) {
  using namespace ream;
  const Signature signature{.views = {{"from", from}, {"to", to}}, .options = options};
  return traced("ream_copy", signature, [&] {
    copy(check_view("from", from), check_view("to", to), check_options(options));
  });
}
