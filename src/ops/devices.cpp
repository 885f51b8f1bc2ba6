#include "ops/devices.hpp"

#include <cctype>

#include "core/process.hpp"
#include "cuda/backend.hpp"
#include "ops/entry.hpp"

namespace ream {
namespace {

int require_gpu(int device, std::string_view asked_by) {
  const int count = cuda::device_count();
  if (count == 0) {
    fail(REAM_ERROR_DEVICE, asked_by, " asks for GPU ", device, ", but ", cuda::why_no_device());
  }
  if (device >= count) {
    fail(REAM_ERROR_DEVICE, asked_by, " asks for GPU ", device, ", but the GPUs are numbered 0 to ",
         count - 1);
  }
  return device;
}

int default_device() {
  std::string setting;
  for (const unsigned char letter : environment("REAM_DEVICE")) {
    if (std::isspace(letter) == 0) setting += static_cast<char>(std::tolower(letter));
  }
  if (setting == "cpu" || (setting.empty() && cuda::device_count() == 0)) return kHost;
  if (setting.empty() || setting == "gpu") {
    return require_gpu(cuda::current_device().value_or(0), "REAM_DEVICE");
  }
  constexpr std::string_view kPrefix = "gpu:";
  if (setting.starts_with(kPrefix)) {
    int number = -1;
    const char* const end = setting.data() + setting.size();
    if (std::from_chars(setting.data() + kPrefix.size(), end, number).ptr == end && number >= 0) {
      return require_gpu(number, "REAM_DEVICE");
    }
  }
  fail(REAM_ERROR_ARGUMENT, "REAM_DEVICE is \"", environment("REAM_DEVICE"),
       "\", but must be cpu, gpu or gpu:N");
}

}  // namespace

int check_device(int device) {
  if (device == REAM_DEFAULT_DEVICE) return default_device();
  if (device == kHost) return kHost;
  if (device < 0) {
    fail(REAM_ERROR_ARGUMENT, "device is ", device, ", which is neither the host nor a GPU");
  }
  return require_gpu(device, "device");
}

}  // namespace ream

int32_t ream_device_count() {
  int count = 0;
  ream::guarded("ream_device_count", [&] { count = ream::cuda::device_count(); });
  return count;
}

ream_status ream_device_of(const void* address, int32_t* device) {
  return ream::guarded("ream_device_of", [&] {
    ream::require_pointer("device", device);
    *device = ream::cuda::Locator().locate("address", address).device;
  });
}
