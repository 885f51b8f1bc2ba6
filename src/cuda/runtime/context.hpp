#pragma once

#include "cuda/runtime/kernel_table.hpp"
#include "cuda/runtime/workspace.hpp"

namespace ream::cuda {

// Ream's state in one CUDA context. It is found by the context's id, since an address can come back
// after a reset, and is never freed, since nothing tells us that a context has gone.
struct Context {
  Context(CUcontext context, unsigned long long context_id, int gpu);

  // Returns false once the context has been destroyed or reset.
  bool is_alive() const;

  CUcontext handle;
  unsigned long long id;
  int device;
  int multiprocessors;
  Architecture architecture;
  KernelTable kernels;
  Workspace workspace;  // Calls without a queue use this, on the legacy stream.
};

// Returns a GPU's true compute capability, which decides the version of NVIDIA's libraries.
int sm_of(int device);

// Kernels are planned and compiled for the GPU's architecture, or an older one in REAM_GPU_ARCH.
Architecture architecture_of(int device);
Architecture as_forced(int sm);

Context& context_of(CUcontext handle);

// Returns the calling thread's context, or null if it has no live one.
Context* current_context();

// Returns the current context if it is on `device`, and else that device's primary one.
Context& context_on(int device);

// Makes a context current while this object lives, and then restores the caller's.
class ContextScope {
 public:
  explicit ContextScope(CUcontext context);
  ContextScope(const ContextScope&) = delete;
  ContextScope& operator=(const ContextScope&) = delete;
  ~ContextScope();

 private:
  bool pushed_ = false;
};

// Destroys an object that holds some of a context's resources. If the context has gone they went
// with it, and their addresses may be someone else's by now, so the object is abandoned.
template <class T>
// NOLINTNEXTLINE(bugprone-exception-escape): the driver is loaded by now.
void destroy_in(const Context& context, std::unique_ptr<T> object) noexcept {
  if (!context.is_alive() || driver().cuCtxPushCurrent(context.handle) != CUDA_SUCCESS) {
    std::ignore = object.release();
    return;
  }
  object.reset();
  CUcontext popped = nullptr;
  driver().cuCtxPopCurrent(&popped);
}

}  // namespace ream::cuda
