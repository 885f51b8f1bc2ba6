// A warp split into groups of `Lanes` neighbouring lanes, one group to a matrix. Lanes need not be
// a power of two: those left over follow the last group's exchanges, and contribute nothing.
#pragma once

#include "cuda/kernels/base/arithmetic.cuh"
#include "cuda/kernels/base/constants.cuh"
#include "cuda/kernels/base/intrinsics.cuh"

namespace ream::kernel {

template <class T>
T shuffle(T value, int source, int width = kWarp) {
  if constexpr (kIsComplex<T>) {
    return {shuffle(value.re, source, width), shuffle(value.im, source, width)};
  } else {
    return __shfl_sync(kAllLanes, value, source, width);
  }
}

template <int Lanes>
class LaneGroup {
 public:
  static constexpr int kPerWarp = kWarp / Lanes;

  LaneGroup()
      : group_(min(static_cast<int>(threadIdx.x % kWarp) / Lanes, kPerWarp - 1)),
        lane_(kWarp % Lanes == 0 ? threadIdx.x % Lanes : threadIdx.x % kWarp - group_ * Lanes) {}

  int index_in_block() const { return threadIdx.x / kWarp * kPerWarp + group_; }
  int lane() const { return lane_; }
  bool is_spare() const { return kWarp % Lanes != 0 && lane_ >= Lanes; }

  // Returns the lane of the warp that is `distance` further round the group.
  int ahead(int distance) const {
    if constexpr (kWarp % Lanes == 0) return (threadIdx.x % kWarp) ^ distance;
    return group_ * Lanes + (lane_ + distance) % Lanes;
  }

  template <class T>
  static T from_warp_lane(T value, int lane) {
    return Lanes == 1 ? value : shuffle(value, lane);
  }

  // If Lanes is a power of two, `lane` counts modulo that.
  template <class T>
  T from_lane(T value, int lane) const {
    if constexpr (Lanes > 1 && kWarp % Lanes == 0) return shuffle(value, lane, Lanes);
    return from_warp_lane(value, group_ * Lanes + lane);
  }

  // Exactly one lane of the group says yes, and this returns its number in the warp.
  int find(bool yes) const { return __ffs(votes(yes)) - 1; }

  bool any(bool yes) const { return Lanes == 1 ? yes : votes(yes) != 0; }

  // At least one value in the group must not be negative, and those of spare lanes must be.
  int largest(int value) const {
    if constexpr (kPerWarp <= kMostReductions) {
      int result = 0;
#pragma unroll
      for (int group = 0; group < kPerWarp; ++group) {
        const int found = warp_max(kPerWarp == 1 || group == group_ ? value : -1);
        if (group == 0 || group == group_) result = found;
      }
      return result;
    } else {
#pragma unroll
      for (int distance = 1; distance < Lanes; distance *= 2) {
        value = max(value, shuffle(value, ahead(distance)));
      }
      return value;
    }
  }

 private:
  // Up to here, one whole-warp reduction per group is quicker than rounds of shuffles.
  static constexpr int kMostReductions = 3;

  unsigned votes(bool yes) const {
    constexpr unsigned kMask = kAllLanes >> (kWarp - Lanes);
    const unsigned all = __ballot_sync(kAllLanes, yes);
    return kPerWarp == 1 ? all : all & kMask << group_ * Lanes;
  }

  int group_, lane_;
};

}  // namespace ream::kernel
