// A warp split into groups of `Lanes` neighbouring lanes, one group to a matrix. Lanes need not be
// a power of two: those left over follow the last group's exchanges, and contribute nothing.
#pragma once

#include "arithmetic.cuh"
#include "intrinsics.cuh"
#include "members.cuh"

namespace ream::kernel {

template <class T>
T shuffle(T value, int source) {
  if constexpr (kIsComplex<T>) {
    return {shuffle(value.re, source), shuffle(value.im, source)};
  } else {
    return __shfl_sync(kAllLanes, value, source);
  }
}

template <int Lanes>
class LaneGroup {
 public:
  static constexpr int kPerWarp = kWarp / Lanes;

  LaneGroup()
      : group_(min(static_cast<int>(threadIdx.x % kWarp) / Lanes, kPerWarp - 1)),
        lane_(threadIdx.x % kWarp - group_ * Lanes) {}

  int index_in_block() const { return threadIdx.x / kWarp * kPerWarp + group_; }
  int lane() const { return lane_; }
  bool is_spare() const { return kWarp % Lanes != 0 && lane_ >= Lanes; }

  // The lane of the warp that is `distance` further round the group.
  int ahead(int distance) const {
    if constexpr (kWarp % Lanes == 0) return (threadIdx.x % kWarp) ^ distance;
    return group_ * Lanes + (lane_ + distance) % Lanes;
  }

  template <class T>
  static T from_warp_lane(T value, int lane) {
    return Lanes == 1 ? value : shuffle(value, lane);
  }

  template <class T>
  T from_lane(T value, int lane) const {
    return from_warp_lane(value, group_ * Lanes + lane);
  }

  // The lane of the warp that is the group's one to say yes.
  int find(bool yes) const { return __ffs(votes(yes)) - 1; }

  bool any(bool yes) const { return Lanes == 1 ? yes : votes(yes) != 0; }

  // Some value in the group is not negative, and those of spare lanes are.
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

// Calls body(group, member, active) in every lane, for as many rounds as the block has members for.
// An inactive group is given another member of its warp, which it may read but not write.
template <class Plan, class Body>
void for_each_member(const Members& members, BlockRange range, const Body& body) {
  using Group = LaneGroup<Plan::kLanes>;
  constexpr int kPerRound = Plan::kThreads / kWarp * Group::kPerWarp;
  const Group group;
#pragma unroll 1
  for (int first = 0; first < Plan::kMembers; first += kPerRound) {
    int other = first + threadIdx.x / kWarp * Group::kPerWarp;
    // As a vote, so that the compiler knows that the warp stays together.
    if (__all_sync(kAllLanes, other >= range.count)) break;
    const int member = first + group.index_in_block();
    bool active = member < range.count;
    if constexpr (Plan::kMasked) {
      active = active && is_active(members, range.first + member);
      const unsigned lanes = __ballot_sync(kAllLanes, active);
      if (lanes == 0) continue;
      other = shuffle(member, __ffs(lanes) - 1);
    }
    body(group, active ? member : other, active);
  }
}

}  // namespace ream::kernel
