#include <cctype>

#include "core/partition.hpp"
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

// The device that REAM_DEVICE names. `any_gpu` chooses where it leaves the choice open.
template <class Choice>
int device_from_environment(const Choice& any_gpu) {
  std::string setting;
  for (const unsigned char letter : environment("REAM_DEVICE")) {
    if (std::isspace(letter) == 0) setting += static_cast<char>(std::tolower(letter));
  }
  if (setting == "cpu" || (setting.empty() && cuda::device_count() == 0)) return kHost;
  if (setting.empty() || setting == "gpu") return require_gpu(any_gpu(), "REAM_DEVICE");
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
  if (device == REAM_DEFAULT_DEVICE) {
    return device_from_environment([] { return cuda::current_device().value_or(0); });
  }
  if (device == kHost) return kHost;
  if (device == REAM_PINNED_HOST) {
    fail(REAM_ERROR_ARGUMENT, "device is REAM_PINNED_HOST, which only ream_allocate takes");
  }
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

ream_status ream_device_for_rank(int32_t local_rank, int32_t* device) {
  using namespace ream;
  return guarded("ream_device_for_rank", [&] {
    require_pointer("device", device);
    if (local_rank < 0) {
      fail(REAM_ERROR_ARGUMENT, "local_rank is ", local_rank, ", but ranks count from 0");
    }
    *device =
        device_from_environment([&] { return gpu_for_rank(local_rank, cuda::device_count()); });
  });
}

ream_status ream_split_batch(int64_t batch, int32_t parts, int32_t part, int64_t* first,
                             int64_t* count) {
  return ream::guarded("ream_split_batch", [&] {
    ream::require_pointer("first", first);
    ream::require_pointer("count", count);
    const ream::BatchPart result = ream::split_batch(batch, parts, part);
    *first = result.first;
    *count = result.count;
  });
}
