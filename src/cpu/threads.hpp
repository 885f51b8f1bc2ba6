#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "core/fault.hpp"
#include "core/trace/record.hpp"
#include "cpu/fma.hpp"

namespace ream::cpu {

// OpenBLAS starts its own threads past a 64 x 64 x 64 product.
inline constexpr double kBlasThreadsFrom = 64 * 64 * 64 + 1;

int available_threads();

// Says whose threads those are, for the report.
std::string owner_of_threads();

// A view of a callable that works on items [first, last) and returns its first fault.
class RangeTask {
 public:
  template <class Body>
  explicit RangeTask(const Body& body) : body_(&body), run_(call<Body, false>) {}

  // The task runs all of its body through with_fma.
  template <class Body>
  static RangeTask fused(const Body& body) {
    return {&body, call<Body, true>};
  }

  Outcome operator()(std::int64_t first, std::int64_t last) const {
    return run_(body_, first, last);
  }

 private:
  using Run = Outcome (*)(const void*, std::int64_t, std::int64_t);

  RangeTask(const void* body, Run run) : body_(body), run_(run) {}

  template <class Body, bool Fused>
  static Outcome call(const void* body, std::int64_t first, std::int64_t last) {
    const auto work = [=] { return (*static_cast<const Body*>(body))(first, last); };
    if constexpr (Fused) {
      return with_fma(work);
    } else {
      return work();
    }
  }

  const void* body_;
  Run run_;
};

// Returns how many threads run_split would use, unless other processes have the cores.
int threads_for(std::int64_t count, double work);

// Splits `count` items of about `work` multiply-adds each over threads, and returns the first
// fault. Items large enough for the BLAS to use its own threads run one after another.
Outcome run_split(std::int64_t count, double work, const RangeTask& task);

// Does the same for body.operator()<T>(first, last), with the C++ type of a floating dtype.
template <class Body>
Outcome run_split(Dtype type, std::int64_t count, double work, const Body& body) {
  return with_floating_type(type, [&]<class T>() {
    const auto typed = [&](std::int64_t first, std::int64_t last) {
      return body.template operator()<T>(first, last);
    };
    return count == 1 && !trace::is_on ? typed(0, 1) : run_split(count, work, RangeTask(typed));
  });
}

// Unlike run_split, this shares out even the longest items, since no BLAS works on them.
inline Outcome run_stream(std::int64_t count, double work, const RangeTask& task) {
  return run_split(count, std::min(work, kBlasThreadsFrom - 1), task);
}

}  // namespace ream::cpu
