#pragma once

#include <mutex>

#include "cuda/runtime/buffer.hpp"
#include "cuda/runtime/session.hpp"
#include "cuda/runtime/stopwatch.hpp"
#include "workload.hpp"

namespace ream::tune {

// Times kernels on the first GPU, one at a time, as ream-bench does.
class Rig {
 public:
  Rig();

  cuda::Architecture architecture() const { return session_.context().architecture; }

  struct Result {
    double share = 0;        // This is the share of the floor that it reached.
    std::size_t digest = 0;  // All tunings must agree on this hash of the output's ends.
  };
  Result run(const Workload& workload, const cuda::KernelPlan& plan, const std::string& cubin);

 private:
  static constexpr std::size_t kRepeats = 5;

  template <class Reset, class Work>
  double median_ms(const Reset& reset, const Work& work);
  std::byte* allocate();
  template <class Real>
  std::byte* random_values();
  const std::byte* definite_matrices(const Workload& workload);
  std::size_t digest(std::int64_t bytes) const;

  std::mutex mutex_;
  cuda::Session session_{{}};
  cuda::EventApi event_api_;
  std::array<CUevent, 2 * kRepeats> events_{};
  std::vector<cuda::Buffer> buffers_;
  Arrays singles_, doubles_;
  std::byte* definite_ = nullptr;
  std::byte* flush_ = nullptr;
  double bytes_per_ms_ = 0;
};

}  // namespace ream::tune
