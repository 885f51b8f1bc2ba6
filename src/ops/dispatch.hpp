// The steps between an operation's own checks and its backend.
#pragma once

#include "core/vector_problems.hpp"
#include "cpu/backend.hpp"
#include "cuda/backend.hpp"
#include "ops/queue.hpp"
#include "ops/traced.hpp"

namespace ream {

// A call has at most this many operands, its mask included.
inline constexpr std::size_t kMaxArguments = 64;

// Checks addresses and overlap.
void check_memory(std::span<const Argument> arguments);

// Checks placement. Returns the GPU to run on, or nothing for the host.
std::optional<cuda::Target> place(std::span<const Argument> arguments, const Options& options);

// Tells a GPU's queue of the outputs that the host could read too early.
void note_writes(ream_queue& queue, std::span<const Argument> arguments, const cuda::Target& gpu);

template <class Problem>
Outcome run_on_gpu(const Problem& problem, const cuda::Target& target) {
  if constexpr (cuda::kIsBuilt) return cuda::run(problem, target);
  fail(REAM_ERROR_DEVICE, cuda::why_no_device());
}

// Makes the last checks, and runs the problem where its arguments are, unless it `is_done`.
template <class Problem>
void dispatch(const Problem& problem, std::span<const Argument> arguments, const Options& options,
              bool is_done = false) {
  check_memory(arguments);
  if (cuda::Warmup* const warmup = warmup_of(options.queue)) {
    trace_work(kHost, 0, options.queue);
    if (!is_done) run_on_gpu(problem, {.warmup = warmup});
    return;
  }
  const std::optional<cuda::Target> gpu = place(arguments, options);
  if (is_done) return;
  if (trace::is_on) trace_work(gpu ? gpu->device : kHost, problem.floor_bytes(), options.queue);
  conclude(gpu ? run_on_gpu(problem, *gpu) : cpu::run(problem), options.queue);
  if (!gpu || gpu->queue == nullptr) return;
  if (gpu->must_finish) {
    cuda::wait_for_scalar(*gpu->queue, arguments.front().operand->name);
  } else if (gpu->host_writes != 0) {
    note_writes(*options.queue, arguments, *gpu);
  }
}

}  // namespace ream
