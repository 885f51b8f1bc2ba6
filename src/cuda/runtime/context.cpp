#include "cuda/runtime/context.hpp"

#include "core/process.hpp"

namespace ream::cuda {
namespace {

struct Registry {
  std::mutex mutex;
  std::map<unsigned long long, Context> contexts;
  std::map<int, CUcontext> primaries;
};

Context& lookup(CUcontext handle, unsigned long long id) {
  thread_local Context* latest = nullptr;
  if (latest != nullptr && latest->id == id) return *latest;
  const ContextScope scope(handle);
  CUdevice device = 0;
  check(driver().cuCtxGetDevice(&device), "find a context's GPU");
  auto& registry = immortal<Registry>();
  const std::scoped_lock lock(registry.mutex);
  latest = &registry.contexts.try_emplace(id, handle, id, device).first->second;
  return *latest;
}

// Ream retains a primary context once and never releases it. A reset makes it retain the new one.
CUcontext primary_of(int device) {
  auto& registry = immortal<Registry>();
  const std::scoped_lock lock(registry.mutex);
  CUcontext& primary = registry.primaries[device];
  unsigned flags = 0;
  int active = 0;
  check(driver().cuDevicePrimaryCtxGetState(device, &flags, &active), "query a GPU's context");
  if (primary == nullptr || active == 0) {
    check(driver().cuDevicePrimaryCtxRetain(&primary, device),
          concat("start a context on ", device_name(device)));
  }
  return primary;
}

int attribute_of(int device, CUdevice_attribute which) {
  int value = 0;
  check(driver().cuDeviceGetAttribute(&value, which, device), "query a GPU");
  return value;
}

}  // namespace

Context::Context(CUcontext context, unsigned long long context_id, int gpu)
    : handle(context),
      id(context_id),
      device(gpu),
      multiprocessors(attribute_of(gpu, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)),
      architecture(architecture_of(gpu)),
      kernels(architecture),
      workspace(CU_STREAM_LEGACY) {}

bool Context::is_alive() const {
  unsigned long long now = 0;
  return !driver_is_lost() && driver().cuCtxGetId(handle, &now) == CUDA_SUCCESS && now == id;
}

int sm_of(int device) {
  return 10 * attribute_of(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
         attribute_of(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
}

Architecture architecture_of(int device) {
  return as_forced(sm_of(device));
}

Architecture as_forced(int sm) {
  constexpr std::string_view kPrefix = "sm_";
  const std::string_view setting = environment("REAM_GPU_ARCH");
  if (setting.empty()) return {sm};
  const char* const end = setting.data() + setting.size();
  int forced = 0;
  if (!setting.starts_with(kPrefix) ||
      std::from_chars(setting.data() + kPrefix.size(), end, forced).ptr != end ||
      forced < Architecture::kOldest || forced > sm) {
    fail(REAM_ERROR_ARGUMENT, "REAM_GPU_ARCH is \"", setting,
         "\", but must name an architecture from sm_", Architecture::kOldest, " to the GPU's sm_",
         sm);
  }
  return {.sm = forced, .is_forced = forced != sm};
}

Context& context_of(CUcontext handle) {
  unsigned long long id = 0;
  check(driver().cuCtxGetId(handle, &id), "identify a CUDA context");
  return lookup(handle, id);
}

Context* current_context() {
  CUcontext handle = nullptr;
  unsigned long long id = 0;
  if (driver().cuCtxGetCurrent(&handle) != CUDA_SUCCESS || handle == nullptr ||
      driver().cuCtxGetId(handle, &id) != CUDA_SUCCESS) {
    return nullptr;
  }
  return &lookup(handle, id);
}

Context& context_on(int device) {
  Context* const current = current_context();
  return current != nullptr && current->device == device ? *current
                                                         : context_of(primary_of(device));
}

ContextScope::ContextScope(CUcontext context) {
  CUcontext current = nullptr;
  check(driver().cuCtxGetCurrent(&current), "find the current CUDA context");
  if (current == context) return;
  check(driver().cuCtxPushCurrent(context), "enter a CUDA context");
  pushed_ = true;
}

// NOLINTNEXTLINE(bugprone-exception-escape): the driver is loaded by now.
ContextScope::~ContextScope() {
  CUcontext popped = nullptr;
  if (pushed_) driver().cuCtxPopCurrent(&popped);
}

}  // namespace ream::cuda
