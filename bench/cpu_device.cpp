#include <ream/ream.h>

#include <chrono>
#include <cstring>
#include <fstream>
#include <new>

#include "cpu_threads.hpp"
#include "device.hpp"

namespace ream::bench {
namespace {

constexpr std::align_val_t kAlignment{256};

std::string processor_name() {
  std::ifstream file("/proc/cpuinfo");
  for (std::string line; std::getline(file, line);) {
    const size_t colon = line.find(": ");
    if (line.starts_with("model name") && colon != std::string::npos) return line.substr(colon + 2);
  }
  return "CPU";
}

class CpuDevice final : public Device {
 public:
  std::string hardware() const override {
    return processor_name() + ", " + std::to_string(threads_) +
           (threads_ == 1 ? " thread" : " threads");
  }

  int32_t ream_number() const override { return REAM_HOST; }
  void* stream() const override { return nullptr; }
  int32_t compute_capability() const override { return 0; }
  int64_t least_copy_bytes() const override { return 0; }
  void bind_thread() override {}
  void wait() override {}

  Buffer allocate(int64_t bytes) override {
    return {static_cast<std::byte*>(::operator new(bytes, kAlignment)),
            [](std::byte* address) { ::operator delete(address, kAlignment); }};
  }

  void upload(std::byte* to, const void* host, int64_t bytes) override {
    std::memcpy(to, host, bytes);
  }

  void download(void* host, const std::byte* from, int64_t bytes, int64_t count,
                int64_t stride) override {
    for (int64_t i = 0; i < count; ++i) {
      std::memcpy(static_cast<std::byte*>(host) + i * bytes, from + i * stride, bytes);
    }
  }

  void copy(std::byte* to, const std::byte* from, int64_t bytes) override {
    split_over_threads(bytes, [=](int64_t begin, int64_t end) {
      std::memcpy(to + begin, from + begin, end - begin);
    });
  }

  void poison(std::byte* to, int64_t bytes) override { std::memset(to, kPoisonByte, bytes); }

  std::vector<double> time(int count, const Action& reset, const Action& work) override {
    std::vector<double> times(count);
    for (double& ms : times) {
      reset();
      ms = milliseconds_of(work);
    }
    return times;
  }

 private:
  int threads_ = thread_count();
};

}  // namespace

std::unique_ptr<Device> open_cpu() {
  return std::make_unique<CpuDevice>();
}

double milliseconds_of(const Device::Action& work) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  work();
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

}  // namespace ream::bench
