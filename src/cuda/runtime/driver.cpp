#include "cuda/runtime/driver.hpp"

#include <pthread.h>

#include <atomic>

#include "core/imports.hpp"
#include "core/process.hpp"

// A function's symbol, after CUDA's macros have added their version suffix.
#define REAM_SYMBOL_TEXT(name) #name
#define REAM_SYMBOL(name) REAM_SYMBOL_TEXT(name)

namespace ream::cuda {
namespace {

std::atomic<bool> loaded{false};
bool started_before_fork = false;  // fork handlers run one at a time
bool lost = false;

bool driver_is_started() noexcept {
  try {
    CUcontext context = nullptr;
    return driver_can_answer() && driver().cuCtxGetCurrent(&context) == CUDA_SUCCESS;
  } catch (const std::exception&) {
    return false;
  }
}

[[gnu::constructor]] void watch_for_forks() {
  pthread_atfork([] { started_before_fork = lost || driver_is_started(); }, nullptr,
                 [] { lost = started_before_fork; });
}

Devices find_devices() {
  Devices found;
  try {
    if (const CUresult started = driver().cuInit(0); started != CUDA_ERROR_NO_DEVICE) {
      check(started, "start the CUDA driver");
      check(driver().cuDeviceGetCount(&found.count), "count the GPUs");
    }
    if (found.count == 0) found.why_none = "the CUDA driver sees no GPU";
  } catch (const Failure& failure) {
    found = {.count = 0, .why_none = failure.what()};
  }
  if (const char* visible = std::getenv("CUDA_VISIBLE_DEVICES"); found.count == 0 && visible) {
    found.why_none += concat("; CUDA_VISIBLE_DEVICES is \"", visible, '"');
  }
  return found;
}

const char* remedy_for(CUresult result) {
  switch (result) {
    case CUDA_ERROR_OUT_OF_MEMORY:
      return "; free some memory, or work on less at a time";
    case CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED:
      return "; a graph can capture only a call that has been made on its queue before";
    default:
      return "";
  }
}

}  // namespace

Library open_driver() {
  return {{"libcuda.so.1"}, "no NVIDIA driver was found"};
}

Driver::Driver() {
  const Library library = open_driver();
#define REAM_BIND(name) library.bind(name, REAM_SYMBOL(name));
  REAM_DRIVER_FUNCTIONS(REAM_BIND)
#undef REAM_BIND
  path = library.path();
  cuDriverGetVersion(&version);
}

const Driver& driver() {
  return immortal<Driver>();
}

// Walking the loader's list is slow, so it is done again only after a library has been added.
bool driver_is_loaded() {
  static std::atomic<std::uint64_t> scanned{0};
  if (loaded.load(std::memory_order_relaxed)) return true;
  const std::uint64_t additions = count_library_loads();
  if (additions == scanned.load(std::memory_order_relaxed)) return false;
  const bool found = is_library_loaded("libcuda.so");
  if (found) {
    loaded.store(true, std::memory_order_relaxed);
  } else {
    scanned.store(additions, std::memory_order_relaxed);
  }
  return found;
}

bool driver_is_lost() {
  return lost;
}

bool driver_can_answer() {
  if (lost || !driver_is_loaded()) return false;
  static const bool kHasEveryFunction = [] {
    try {
      driver();
      return true;
    } catch (const Failure&) {
      return false;
    }
  }();
  return kHasEveryFunction;
}

const Devices& devices() {
  if (lost) {
    static const auto* const kLost = new Devices{
        0, "CUDA cannot be used in a process that was forked after its parent had started it"};
    return *kLost;
  }
  static const auto* const kFound = new Devices(find_devices());
  return *kFound;
}

void fail_with(CUresult result, std::string_view action) {
  const char* name = nullptr;
  const char* text = nullptr;
  driver().cuGetErrorName(result, &name);
  driver().cuGetErrorString(result, &text);
  fail(result == CUDA_ERROR_OUT_OF_MEMORY ? REAM_ERROR_MEMORY : REAM_ERROR_DEVICE, "could not ",
       action, ": ", text != nullptr ? text : "unknown error", " (",
       name != nullptr ? name : concat(static_cast<int>(result)), ')', remedy_for(result));
}

}  // namespace ream::cuda
