#include "core/counters.hpp"
#include "cpu/backend.hpp"
#include "cuda/backend.hpp"
#include "ops/entry.hpp"

namespace ream {
namespace {

std::string default_device_text() {
  try {
    return device_name(check_device(REAM_DEFAULT_DEVICE));
  } catch (const Failure& failure) {
    return concat("none: ", failure.what());
  }
}

}  // namespace
}  // namespace ream

const char* ream_version() {
  return REAM_VERSION_TEXT;
}

ream_status ream_get_counters(ream_counters* counters) {
  using ream::totals;
  return ream::guarded("ream_get_counters", [&] {
    const ream_counters now{.size = sizeof(ream_counters),
                            .allocations = totals.allocations,
                            .deallocations = totals.deallocations,
                            .bytes_to_device = totals.bytes_to_device,
                            .bytes_to_host = totals.bytes_to_host,
                            .bytes_packed = totals.bytes_packed,
                            .kernel_launches = totals.kernel_launches,
                            .vendor_calls = totals.vendor_calls,
                            .kernels_compiled = totals.kernels_compiled,
                            .kernels_loaded = totals.kernels_loaded};
    ream::write_tagged("counters", counters, now,
                       offsetof(ream_counters, kernels_loaded) + sizeof(int64_t));
  });
}

const char* ream_system_report() {
  thread_local std::string text;
  const ream_status status = ream::guarded("ream_system_report", [] {
    text = ream::concat("Ream ", ream_version(), '\n', ream::cpu::report(), ream::cuda::report(),
                        "Default device: ", ream::default_device_text(), '\n');
  });
  return status == REAM_SUCCESS ? text.c_str() : ream_error_message();
}
