#include "cuda/runtime/session.hpp"

#include "core/activity.hpp"

namespace ream::cuda {
namespace {

Context& choose_context(const Target& target) {
  if (target.queue != nullptr) return target.queue->context();
  if (target.context != nullptr) return context_of(static_cast<CUcontext>(target.context));
  return context_on(target.device);
}

}  // namespace

Session::Session(const Target& target)
    : context_(choose_context(target)),
      scope_(context_.handle),
      workspace_(target.queue != nullptr ? target.queue->workspace() : context_.workspace),
      queued_(target.queue != nullptr),
      lock_(workspace_.mutex(), std::defer_lock) {
  if (trace::is_on && trace::current() != nullptr) {
    stopwatch_ = Stopwatch::start(*trace::current(), workspace_.stream());
  }
}

// A call that failed midway must leave no work running, and no fault for the next call to find.
Session::~Session() {
  if (queued_ || !lock_.owns_lock()) return;
  try {
    finish();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the first error is reported.
  }
}

Workspace& Session::workspace() {
  if (!lock_.owns_lock()) lock_.lock();
  return workspace_;
}

void Session::launch_bytes(const Kernel& kernel, Grid grid, const void* arguments,
                           bool with_optional_tile) const {
  void* parameter = const_cast<void*>(arguments);
  const int shared = kernel.shared_bytes + (with_optional_tile ? kernel.optional_bytes : 0);
  check(driver().cuLaunchKernel(kernel.function, grid.x, grid.y, 1, kernel.threads, 1, 1, shared,
                                workspace_.stream(), &parameter, nullptr),
        "launch a kernel");
  ++totals.kernel_launches;
  note_kernel(kernel.name, " grid ", grid.x, 'x', grid.y, " block ", kernel.threads);
  if (trace::is_on) trace::add_configuration(kernel.configuration);
}

void Session::copy_bytes(void* to, const void* from, std::int64_t bytes) const {
  check(
      driver().cuMemcpyAsync(device_pointer(to), device_pointer(from), bytes, workspace_.stream()),
      "copy");
}

void Session::set_bytes(void* to, unsigned char value, std::int64_t bytes) const {
  check(driver().cuMemsetD8Async(device_pointer(to), value, bytes, workspace_.stream()),
        "set memory");
}

void Session::synchronize() const {
  check(driver().cuStreamSynchronize(workspace_.stream()), "finish the work on the GPU");
}

void Session::finish_timing() {
  std::unique_ptr<Stopwatch> stopwatch = std::move(stopwatch_);
  stopwatch->stop();
  if (queued_) {
    workspace_.stopwatches().collect(known_copy_rate(context_.device));
    workspace_.stopwatches().add(std::move(stopwatch));
    return;
  }
  synchronize();
  const trace::Seconds end = trace::now();
  const trace::Seconds seconds = stopwatch->read().value_or(0);
  stopwatch->report(end - seconds, seconds, copy_rate(context_.device));
}

Outcome Session::finish() {
  if (stopwatch_) finish_timing();
  if (queued_) return {};
  synchronize();
  if (!lock_.owns_lock()) return {};
  const Outcome outcome = workspace_.take_fault();
  workspace_.trim();
  lock_.unlock();
  return outcome;
}

}  // namespace ream::cuda
