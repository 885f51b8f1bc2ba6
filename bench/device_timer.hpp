// Medians by a device's own clock.
#pragma once

#include "device.hpp"

namespace ream::bench {

enum class Role { kFloor, kReam, kPeer };

// Bytes read plus bytes written, a millisecond.
double measure_copy_rate(Device& device, std::byte* to, const std::byte* from, int64_t bytes);

// Milliseconds of `work`, after an untimed call. A slow peer gets fewer than `repeats`.
double median_time(Device& device, Role role, int repeats, const Device::Action& reset,
                   const Device::Action& work);

}  // namespace ream::bench
