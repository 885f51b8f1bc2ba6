// Finding a batch member, and reporting on one.
#pragma once

#include "cuda/kernels/arguments.cuh"
#include "cuda/kernels/base/lane_group.cuh"

namespace ream::kernel {

// These are the members that one block works on.
struct BlockRange {
  Index first;
  int count;
};

template <int PerBlock>
BlockRange block_range(const Members& members, Index block = blockIdx.x) {
  const Index first = members.first + block * PerBlock;
  const Index left = members.last - first;
  return {first, left < PerBlock ? static_cast<int>(left) : PerBlock};
}

template <int Unroll = kMaxAxes>
Index nested_offset(const Members& members, const Index (&stride)[kMaxAxes], Index member) {
  Index offset = 0;
#pragma unroll Unroll
  for (int axis = 0; axis < kMaxAxes; ++axis) {
    if (axis + 1 >= members.rank) return offset + member * stride[axis];
    const Index outer = static_cast<Word>(member) / static_cast<Word>(members.extent[axis]);
    offset += (member - outer * members.extent[axis]) * stride[axis];
    member = outer;
  }
  return offset;
}

template <int Unroll = kMaxAxes>
char* address_of(const Members& members, const Array& array, Index member) {
  char* const place = array.data + nested_offset<Unroll>(members, array.batch_stride, member);
  return array.listed ? reinterpret_cast<const Listed*>(place)->data : place;
}

inline bool is_active(const Members& members, Index member) {
  return members.mask == nullptr ||
         *reinterpret_cast<const int*>(members.mask +
                                       nested_offset<1>(members, members.mask_stride, member)) != 0;
}

// These are the active members of a block that has at most kWarp. The whole warp makes this.
class ActiveMembers {
 public:
  ActiveMembers(const Members& members, BlockRange range) {
    const int lane = threadIdx.x % kWarp;
    bits_ = __ballot_sync(kAllLanes, lane < range.count && is_active(members, range.first + lane));
  }

  int count() const { return __popc(bits_); }

  // Returns the place in the block of the one that has `before` active members before it.
  int at(int before) const {
    int place = 0;
#pragma unroll
    for (int step = kWarp / 2; step > 0; step /= 2) {
      place += __popc(bits_ & ~(kAllLanes << (place + step))) <= before ? step : 0;
    }
    return place;
  }

 private:
  unsigned bits_;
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

// The value is LAPACK's info, or a pivot index that is out of range.
inline void latch_fault(const Latch& latch, Index member, int value, bool is_bad_pivot) {
  const Word owner = atomicCAS(&latch.state->owner, Word{0}, latch.ticket);
  if (owner != 0 && owner != latch.ticket) return;
  if (owner == 0) {
#pragma unroll
    for (int word = 0; word < kSiteWords; ++word) latch.report[word] = latch.site[word];
  }
  // A bias makes the value positive, and the two ends of the range stand for anything beyond.
  constexpr int kBias = 1 << (kFaultValueBits - 1);
  const Word field = max(-kBias, min(value, kBias - 1)) + kBias;
  const Word place = 2 * static_cast<Word>(member) + (is_bad_pivot ? 1 : 0);
  atomicMax(&latch.state->latest, ~(place << kFaultValueBits | field));
}

// Writes a member's info, or latches a singular member if the caller gave no info.
template <bool Nested, class Arguments>
void report_info(const Arguments& arguments, Index member, int info) {
  const Array& infos = arguments.info;
  if (infos.data != nullptr) {
    const Index offset = Nested ? nested_offset(arguments.members, infos.batch_stride, member)
                                : member * infos.batch_stride[0];
    *reinterpret_cast<int*>(infos.data + offset) = info;
  } else if (info > 0) {
    latch_fault(arguments.latch, member, info, false);
  }
}

// A bad pivot is an error of the call even if that has an info.
inline void latch_bad_pivot(const Latch& latch, Index member, int pivot) {
  latch_fault(latch, member, pivot, true);
}

}  // namespace ream::kernel
