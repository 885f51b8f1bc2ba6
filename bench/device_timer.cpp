#include "device_timer.hpp"

#include <algorithm>

#include "median.hpp"

namespace ream::bench {
namespace {

constexpr int kCopyRepeats = 21;

// A slow peer repeats only as often as fits in the budget, and at least kLeastRepeats times.
constexpr double kPeerBudgetMs = 10;
constexpr int kLeastRepeats = 3;

}  // namespace

double measure_copy_rate(Device& device, std::byte* to, const std::byte* from, int64_t bytes) {
  const auto copy = [&] { device.copy(to, from, bytes); };
  const auto no_reset = [] {};
  device.time(kCopyRepeats, no_reset, copy);  // brings an idle device up to speed
  return static_cast<double>(2 * bytes) / median(device.time(kCopyRepeats, no_reset, copy));
}

double median_time(Device& device, Role role, int repeats, const Device::Action& reset,
                   const Device::Action& work) {
  reset();
  work();
  std::vector<double> times = device.time(std::min(repeats, kLeastRepeats), reset, work);
  if (role == Role::kPeer) {
    repeats = static_cast<int>(std::min<double>(repeats, kPeerBudgetMs / median(times)));
  }
  if (repeats > kLeastRepeats) {
    const std::vector<double> more = device.time(repeats - kLeastRepeats, reset, work);
    times.insert(times.end(), more.begin(), more.end());
  }
  return median(times);
}

}  // namespace ream::bench
