#include "cuda/runtime/queue.hpp"

#include "cuda/backend.hpp"

namespace ream::cuda {
namespace {

// The legacy and per-thread handles name a stream of whichever context is current.
bool is_special(CUstream stream) {
  return stream == nullptr || stream == CU_STREAM_LEGACY || stream == CU_STREAM_PER_THREAD;
}

Context& context_of_stream(CUstream stream) {
  if (devices().count == 0) fail(REAM_ERROR_DEVICE, "a stream was given, but ", devices().why_none);
  CUcontext handle = nullptr;
  check(driver().cuStreamGetCtx(stream, &handle), "find the stream's context");
  return context_of(handle);
}

}  // namespace

Queue::Queue(Context& context, CUstream stream)
    : context_(context), owns_stream_(stream == nullptr) {
  const ContextScope scope(context.handle);
  // The stream is a blocking one, so that calls without a queue keep their order with it.
  if (owns_stream_) check(driver().cuStreamCreate(&stream, CU_STREAM_DEFAULT), "create a stream");
  workspace_ = std::make_unique<Workspace>(stream);
  // The trace measures the copy speed now, since the queue's calls must not wait for other streams.
  if (trace::is_on && !is_being_captured(stream)) copy_rate(context.device);
}

// NOLINTNEXTLINE(bugprone-exception-escape): the driver is loaded by now.
Queue::~Queue() {
  CUstream stream = workspace_->stream();
  destroy_in(context_, std::move(workspace_));
  if (owns_stream_ && context_.is_alive()) driver().cuStreamDestroy(stream);
}

Context& Queue::context() const {
  if (workspace_->stream() == CU_STREAM_PER_THREAD && std::this_thread::get_id() != creator_) {
    fail(REAM_ERROR_ARGUMENT, "the queue is on another thread's cudaStreamPerThread");
  }
  if (context_.is_alive()) return context_;
  fail(REAM_ERROR_DEVICE,
       driver_is_lost() ? devices().why_none : "the queue's CUDA context was reset or destroyed");
}

int device_of_stream(void* stream) {
  auto* const handle = static_cast<CUstream>(stream);
  return is_special(handle) ? current_device().value_or(0) : context_of_stream(handle).device;
}

std::shared_ptr<Queue> make_queue(int device, void* stream) {
  auto* const handle = static_cast<CUstream>(stream);
  Context& context = is_special(handle) ? context_on(device) : context_of_stream(handle);
  if (context.device != device) {
    fail(REAM_ERROR_PLACEMENT, "the stream is on ", device_name(context.device), ", but device is ",
         device_name(device));
  }
  return std::make_shared<Queue>(context, handle);
}

Outcome wait(Queue& queue) {
  const ContextScope scope(queue.context().handle);
  Workspace& workspace = queue.workspace();
  const std::scoped_lock lock(workspace.mutex());
  check(driver().cuStreamSynchronize(workspace.stream()), "finish the queue's work");
  if (trace::is_on) {
    workspace.stopwatches().collect(known_copy_rate(queue.context().device));
  }
  return workspace.take_fault();
}

bool is_capturing(Queue& queue) {
  const ContextScope scope(queue.context().handle);
  return is_being_captured(queue.workspace().stream());
}

Outcome fault_so_far(Queue& queue) {
  const ContextScope scope(queue.context().handle);
  const std::scoped_lock lock(queue.workspace().mutex());
  return queue.workspace().take_fault();
}

void wait_for_scalar(Queue& queue, const char* name) {
  const ContextScope scope(queue.context().handle);
  CUstream stream = queue.workspace().stream();
  if (is_being_captured(stream)) {
    fail(REAM_ERROR_PLACEMENT, name,
         " is a result of this queue that would be read on the host, which a graph cannot do; keep "
         "it on the GPU");
  }
  check(driver().cuStreamSynchronize(stream), "finish the queue's work");
}

}  // namespace ream::cuda
