#include "core/offload.hpp"

#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "core/offload_runtimes.hpp"
#include "core/process.hpp"

namespace ream::offload {
namespace {

static_assert(Tables::kMost == Survey::kMostRuntimes);

using Maker = Runtime::Maker;

// The thread's OpenMP device, unless that is the host.
std::optional<int> openmp_device(const Openmp& openmp) {
  // A static runtime lacks these functions if the program never asks for its device or sets it.
  if (openmp.default_device == nullptr) {
    static const std::string_view kPreset = environment("OMP_DEFAULT_DEVICE");
    int preset = 0;
    std::from_chars(kPreset.data(), kPreset.data() + kPreset.size(), preset);
    return preset;
  }
  const int count = openmp.count_devices();
  const int device = count > 0 ? openmp.default_device() : -1;
  return device >= 0 && device < count ? std::optional(device) : std::nullopt;
}

// Threads read this at every call, so it is written only to change it.
template <class T>
void publish(std::atomic<T>& shared, T value) {
  if (shared.load(std::memory_order_relaxed) != value) {
    shared.store(value, std::memory_order_relaxed);
  }
}

// The GPU on which this thread has used GCC's OpenACC. The question starts nothing.
std::optional<int> gcc_openacc_device(const Runtime& gcc) {
  thread_local const void* known_context = nullptr;
  thread_local int gpu = 0;
  void* const context = gcc.openacc.has_streams ? gcc.openacc.context() : nullptr;
  if (context == nullptr) return {};
  if (context != known_context) {
    gpu = gcc.openacc.device_number(gcc.openacc.device_type());
    known_context = context;
    publish(gcc.openacc_context, context);
    publish(gcc.openacc_gpu, gpu);
  }
  return gpu;
}

// acc_shutdown destroys GCC's own context, but leaves a primary one that GCC has borrowed.
bool is_still_running(const Runtime& gcc, int gpu, const CudaState& cuda) {
  return cuda.context_exists(gcc.openacc_context.load(std::memory_order_relaxed)) &&
         cuda.primary_context(gpu) != PrimaryContext::kActive;
}

// GCC's OpenMP gives no sign that another thread has started a GPU. But it looks for GPUs only to
// start one or to count them, and a program counts them on its first thread, before any other runs.
// If that guess is wrong, the question starts the GPU early, which only OpenACC would not survive.
bool may_guess_that_openmp_runs(const Survey& survey) {
  thread_local const bool kIsFirstThread = gettid() == getpid();
  return !survey.may_start_openacc && (!survey.counts_gpus || !kIsFirstThread);
}

// GCC keeps one table for both models, so either can answer for a program that has both.
std::optional<Table> gcc_table(const Runtime& gcc, const Survey& survey, const CudaState& cuda) {
  if (!survey.gcc_has_looked_for_gpus) return {};
  if (const std::optional<int> gpu = gcc_openacc_device(gcc)) {
    return Table{survey.uses_gcc_openmp ? Model::kEither : Model::kOpenacc, *gpu, true, &gcc};
  }
  if (!gcc.openmp.exists) return {};
  // OpenACC would bind this thread to a GPU and change its context. OpenMP only looks, provided
  // that the GPU is still running.
  if (const int gpu = gcc.openacc_gpu.load(std::memory_order_relaxed); gpu >= 0) {
    if (survey.may_shut_openacc_down && !is_still_running(gcc, gpu, cuda)) return {};
    return Table{survey.uses_gcc_openmp ? Model::kEither : Model::kOpenacc, gpu, false, &gcc};
  }
  if (!survey.uses_gcc_openmp) return {};
  if (cuda.thread_has_context) {
    const std::optional<int> gpu = openmp_device(gcc.openmp);
    if (!gpu) return {};
    publish(gcc.openmp_gpu, *gpu);
    return Table{Model::kOpenmp, *gpu, false, &gcc};
  }
  int gpu = gcc.openmp_gpu.load(std::memory_order_relaxed);
  if (gpu < 0 && may_guess_that_openmp_runs(survey)) gpu = openmp_device(gcc.openmp).value_or(-1);
  return gpu >= 0 ? std::optional(Table{Model::kOpenmp, gpu, false, &gcc}) : std::nullopt;
}

// Handlers run in reverse order, so this one comes before those that were there at its first call.
bool is_exiting() {
  static std::atomic<bool> exiting{false};
  [[maybe_unused]] static const int kRegistered = std::atexit([] { exiting = true; });
  return exiting.load(std::memory_order_relaxed);
}

// LLVM's runtime is set up only while a program's kernels are registered, and crashes if it is
// asked before or after. Its devices need not be CUDA's, but an older release would start one that
// is idle.
std::optional<Table> llvm_table(const Runtime& llvm, const Survey& survey, const CudaState& cuda) {
  if (!llvm.openmp.exists || !survey.uses_llvm_openmp || is_exiting()) return {};
  const std::optional<int> gpu = openmp_device(llvm.openmp);
  if (!gpu || (!cuda.thread_has_context && cuda.primary_context(*gpu) == PrimaryContext::kIdle)) {
    return {};
  }
  return Table{Model::kOpenmp, *gpu, false, &llvm};
}

// NVIDIA's runtimes are linked to programs without offload too, and would start CUDA to say which
// GPU is the thread's. They work in the primary context, which any thread can see.
std::optional<Table> other_table(const Runtime& runtime, const CudaState& cuda) {
  constexpr int kNoDevice = 0;
  constexpr int kHostDevice = 2;
  if (!cuda.thread_has_context && cuda.primary_context(0) == PrimaryContext::kUnknown) return {};
  const Openacc& openacc = runtime.openacc;
  std::optional<int> gpu;
  if (openacc.exists) {
    const int type = openacc.device_type();
    if (type != kNoDevice && type != kHostDevice) gpu = openacc.device_number(type);
  } else if (runtime.openmp.exists) {
    gpu = openmp_device(runtime.openmp);
  }
  if (!gpu || (!cuda.thread_has_context && cuda.primary_context(*gpu) != PrimaryContext::kActive)) {
    return {};
  }
  return Table{openacc.exists ? Model::kEither : Model::kOpenmp, *gpu, openacc.exists, &runtime};
}

std::optional<Table> table_of(const Runtime& runtime, const Survey& survey, const CudaState& cuda) {
  if (runtime.maker == Maker::kGcc) return gcc_table(runtime, survey, cuda);
  if (runtime.maker == Maker::kLlvm) return llvm_table(runtime, survey, cuda);
  return other_table(runtime, cuda);
}

void* openmp_address(const Openmp& openmp, void* address, int gpu) {
  if (openmp.is_present(address, gpu) == 0) return nullptr;
  if (openmp.mapped_address != nullptr) return openmp.mapped_address(address, gpu);
  constexpr unsigned short kUseDevicePointerIfPresent = 16;
  std::size_t size = 0;
  unsigned short kind = kUseDevicePointerIfPresent;
  openmp.begin_data(gpu, 1, &address, &size, &kind);
  openmp.end_data();
  return address;
}

// Every program that uses OpenMP with GCC has OpenACC's functions too, so those come last.
const Runtime* openacc_in_use() {
  const Survey& found = survey(count_library_loads());
  const Runtime* gcc = nullptr;
  for (const Runtime* const runtime : found.runtimes()) {
    if (!runtime->openacc.has_streams) continue;
    if (runtime->maker != Maker::kGcc || runtime->openacc.context() != nullptr) return runtime;
    if (gcc == nullptr && found.uses_gcc_openacc) gcc = runtime;
  }
  return gcc;
}

}  // namespace

std::byte* Table::address_on_gpu(std::byte* address) const {
  if (!asks_openacc) return static_cast<std::byte*>(openmp_address(runtime->openmp, address, gpu));
  const Openacc& openacc = runtime->openacc;
  if (openacc.is_present(address, 1) == 0) return nullptr;
  return static_cast<std::byte*>(openacc.device_address(address));
}

void Tables::find(CudaState cuda) {
  const Survey& found = survey(library_loads_counted.load(std::memory_order_relaxed));
  // This renews `found`, in case the library that had LLVM's kernels has been unloaded.
  if (found.uses_llvm_openmp) survey(count_library_loads());
  const auto is_dormant = [&](const Runtime* runtime) {
    return runtime->maker == Maker::kGcc && !found.gcc_has_looked_for_gpus;
  };
  if (std::ranges::all_of(found.runtimes(), is_dormant)) {
    loads_without_offload.store(found.loads, std::memory_order_relaxed);
    return;
  }
  for (const Runtime* const runtime : found.runtimes()) {
    if (const std::optional<Table> table = table_of(*runtime, found, cuda)) {
      tables_[count_++] = *table;
    }
  }
}

// The runtime holds a lock while it reports an event, so the watcher must ask it nothing.
void watch_gcc_openacc(void* (*thread_context)()) {
  constexpr int kAllocation = 8;
  constexpr int kComputeConstruct = 16;
  constexpr int kRegister = 0;
  static constinit std::atomic<const Runtime*> watched{nullptr};
  if (watched.load(std::memory_order_relaxed) != nullptr) return;
  static const auto kThreadContext = thread_context;
  const auto note_use = [](const Openacc::Event* event, void* /*details*/, void* /*api*/) {
    constexpr int kNvidiaDevice = 5;
    if (event->device_type != kNvidiaDevice) return;
    const Runtime& gcc = *watched.load();
    publish(gcc.openacc_context, kThreadContext());
    publish(gcc.openacc_gpu, event->device_number);
  };
  const Survey& found = survey(library_loads_counted.load(std::memory_order_relaxed));
  if (!found.uses_gcc_openacc) return;
  for (const Runtime* const runtime : found.runtimes()) {
    if (runtime->maker != Maker::kGcc || runtime->openacc.watch == nullptr) continue;
    if (const Runtime* none = nullptr; !watched.compare_exchange_strong(none, runtime)) return;
    runtime->openacc.watch(kAllocation, note_use, kRegister);
    runtime->openacc.watch(kComputeConstruct, note_use, kRegister);
  }
}

std::optional<void*> openacc_stream(int async) {
  const Runtime* const runtime = openacc_in_use();
  if (runtime == nullptr) return {};
  const Openacc& openacc = runtime->openacc;
  // Any such question starts OpenACC, and unlike acc_init it may be asked twice.
  openacc.device_address(&async);
  if (openacc.context() == nullptr) return {};
  // A queue gets its stream with its first operation, and this one costs least.
  if (openacc.stream(async) == nullptr) openacc.wait_all_async(async);
  return openacc.stream(async);
}

}  // namespace ream::offload
