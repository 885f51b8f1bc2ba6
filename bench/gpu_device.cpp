#include <array>

#include "device.hpp"
#include "libraries/cuda_libraries.hpp"
#include "problem.hpp"

namespace ream::bench {
namespace {

constexpr int kOrdinal = 0;
constexpr int kMajorAttribute = 75;  // CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
constexpr int kMinorAttribute = 76;
constexpr int64_t kLeastCopyBytes = 256 * kMegabyte;

// Read and written, this is five times an H100's L2 cache.
constexpr int64_t kFlushBytes = 128 * kMegabyte;

// The driver's CUDA_MEMCPY2D has these fields for its source and again for its destination.
struct CopyEnd {
  static constexpr int kHost = 1;
  static constexpr int kDevice = 2;

  size_t x = 0;
  size_t y = 0;
  int memory_type = 0;
  void* host = nullptr;
  const void* device = nullptr;
  void* array = nullptr;
  size_t pitch = 0;
};

struct Copy2d {
  CopyEnd from;
  CopyEnd to;
  size_t width = 0;
  size_t height = 0;
};

// Uses the first GPU's primary context. That, the stream and the events last until the process
// ends.
class GpuDevice final : public Device {
 public:
  GpuDevice() {
    call_driver("cuInit", 0U);
    call_driver("cuDeviceGet", &device_, kOrdinal);
    call_driver("cuDevicePrimaryCtxRetain", &context_, device_);
    call_driver("cuCtxSetCurrent", context_);
    // The stream is blocking, so that uploads and downloads on the legacy stream keep their order.
    call_driver("cuStreamCreate", &stream_, 0U);
  }

  std::string hardware() const override {
    std::array<char, 256> text{};
    call_driver("cuDeviceGetName", text.data(), static_cast<int>(text.size() - 1), device_);
    return text.data();
  }

  int32_t compute_capability() const override {
    int major = 0;
    int minor = 0;
    call_driver("cuDeviceGetAttribute", &major, kMajorAttribute, device_);
    call_driver("cuDeviceGetAttribute", &minor, kMinorAttribute, device_);
    return 10 * major + minor;
  }

  int32_t ream_number() const override { return kOrdinal; }
  void* stream() const override { return stream_; }
  int64_t least_copy_bytes() const override { return kLeastCopyBytes; }
  void bind_thread() override { call_driver("cuCtxSetCurrent", context_); }
  void wait() override { call_driver("cuStreamSynchronize", stream_); }

  Buffer allocate(int64_t bytes) override {
    std::byte* address = nullptr;
    call_driver("cuMemAlloc_v2", &address, bytes);
    // A failure to free is ignored, since clean-up has nobody to report to.
    return {address, cuda_driver().routine<int>("cuMemFree_v2")};
  }

  void upload(std::byte* to, const void* host, int64_t bytes) override {
    call_driver("cuMemcpyHtoD_v2", to, host, bytes);
  }

  void download(void* host, const std::byte* from, int64_t bytes, int64_t count,
                int64_t stride) override {
    if (stride == bytes || count == 1) {
      call_driver("cuMemcpyDtoH_v2", host, from, bytes * count);
      return;
    }
    Copy2d request;
    request.from.memory_type = CopyEnd::kDevice;
    request.from.device = from;
    request.from.pitch = stride;
    request.to.memory_type = CopyEnd::kHost;
    request.to.host = host;
    request.to.pitch = bytes;
    request.width = bytes;
    request.height = count;
    call_driver("cuMemcpy2DUnaligned_v2", &request);
  }

  void copy(std::byte* to, const std::byte* from, int64_t bytes) override {
    call_driver("cuMemcpyDtoDAsync_v2", to, from, bytes, stream_);
  }

  void poison(std::byte* to, int64_t bytes) override {
    call_driver("cuMemsetD8Async", to, kPoisonByte, bytes, stream_);
  }

  std::vector<double> time(int count, const Action& reset, const Action& work) override {
    reserve(count);
    for (int i = 0; i < count; ++i) {
      reset();
      // Evicts the operands from L2, and keeps the GPU busy while the host queues the work.
      copy(flush_.get() + kFlushBytes, flush_.get(), kFlushBytes);
      call_driver("cuEventRecord", intervals_[i].start, stream_);
      work();
      call_driver("cuEventRecord", intervals_[i].stop, stream_);
    }
    wait();
    std::vector<double> times(count);
    for (int i = 0; i < count; ++i) {
      float ms = 0;
      // Drivers before CUDA 12.8 lack cuEventElapsedTime_v2.
      call_driver("cuEventElapsedTime", &ms, intervals_[i].start, intervals_[i].stop);
      times[i] = ms;
    }
    return times;
  }

 private:
  struct Interval {
    void* start = nullptr;
    void* stop = nullptr;
  };

  void reserve(size_t count) {
    if (!flush_) flush_ = allocate(2 * kFlushBytes);
    while (intervals_.size() < count) {
      Interval interval;
      call_driver("cuEventCreate", &interval.start, 0U);
      call_driver("cuEventCreate", &interval.stop, 0U);
      intervals_.push_back(interval);
    }
  }

  int device_ = 0;
  void* context_ = nullptr;
  void* stream_ = nullptr;
  std::vector<Interval> intervals_;
  Buffer flush_;
};

}  // namespace

std::unique_ptr<Device> open_gpu() {
  return std::make_unique<GpuDevice>();
}

}  // namespace ream::bench
