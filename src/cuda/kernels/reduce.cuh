// A sum over each member's vector. Who adds what, and in which order, follows from the shapes and
// strides alone, so the result repeats. Alignment decides only how wide the loads are.
#pragma once

#include "cuda/kernels/access.cuh"
#include "cuda/kernels/base/intrinsics.cuh"
#include "cuda/kernels/sums.cuh"

namespace ream::kernel {

template <class Plan>
class Reducer {
 public:
  using T = typename Plan::T;
  using Sum = typename Plan::Sum;
  using Count = typename Plan::Count;              // This type counts a member's elements.
  static constexpr int kMembers = Plan::kMembers;  // Each team has this many.
  static constexpr int kVector = Plan::kVector;

  // A team is the lanes of one member. They are neighbours, unless the members' elements are.
  explicit Reducer(const ReductionArguments& arguments)
      : arguments_(arguments),
        lanes_(Plan::kChunked ? 1 << arguments.lane_bits : Plan::kLanes),
        teams_(teams_in(Plan::kThreads)),
        lane_(Plan::kAcross ? threadIdx.x * lanes_ / Plan::kThreads : threadIdx.x & (lanes_ - 1)),
        team_(Plan::kAcross ? threadIdx.x & (teams_ - 1) : teams_in(threadIdx.x)),
        first_(arguments.first + static_cast<Index>(blockIdx.x) * (teams_ * kMembers)),
        members_(static_cast<int>(min(arguments.last - first_, Index{teams_ * kMembers}))) {}

  void run() const {
    Sum sums[kMembers];
    if (arguments_.streams) {
      accumulate<Reading::kOnce>(sums);
    } else {
      accumulate<Reading::kReadOnly>(sums);
    }
    if (Plan::kChunked && gridDim.y > 1 && !join_chunks(sums)) return;
    const int first = share_out(sums);
#pragma unroll
    for (int m = 0; m < kMembers / kWriters; ++m) {
      join_lanes(sums[m]);
      if (lane_ >= kWriters || !has_member(first + m)) continue;
      store_element<sizeof(RealOf<T>)>(sums[m].result(), start_of(arguments_.result, first + m));
    }
  }

 private:
  // This many lanes of a team finish some of its members.
  static constexpr int kWriters = smaller(Plan::kLanes, kMembers);

  int teams_in(unsigned threads) const {
    return Plan::kChunked ? threads >> arguments_.lane_bits : threads / Plan::kLanes;
  }

  bool has_member(int m) const { return team_ + m * teams_ < members_; }
  Index member(int m) const {
    return first_ + static_cast<unsigned>(min(team_ + m * teams_, members_ - 1));
  }

  char* start_of(const Strided& array, int m) const {
    return array.data + Place<Plan::kBatchRank>(arguments_.batch, member(m)).offset(array.stride);
  }

  // Along one axis, the part for `ahead` is the same in every thread and round.
  Index offset_of(const Index (&stride)[kMaxAxes], Index element, int ahead) const {
    if constexpr (Plan::kRank > 1) {
      return Place<Plan::kRank>(arguments_.elements, element + ahead).offset(stride);
    }
    const Index step = Plan::kDense ? sizeof(T) : stride[0];
    return element * step + ahead * step;
  }

  template <int Length, Reading How = Reading::kReadOnly>
  void load(const char* x, const char* y, Count element, int ahead, T* xs, T* ys) const {
    x += offset_of(arguments_.x_stride, element, ahead);
    y += offset_of(arguments_.y_stride, element, ahead);
    Run<T, Length, Plan::kAlignment>::template load<How>(x, xs);
    if constexpr (Sum::kReadsY) Run<T, Length, Plan::kAlignment>::template load<How>(y, ys);
  }

  // A round loads all that it will add before it adds any, and `opaque` keeps the compiler from
  // moving the additions in among the loads. The vector has `left` groups from `first` on.
  template <Reading How>
  __forceinline__ void add_round(const char* (&x)[kMembers], const char* (&y)[kMembers],
                                 Count first, int left, Sum (&sums)[kMembers]) const {
    T xs[Plan::kLoads][kMembers][kVector] = {};
    T ys[Plan::kLoads][kMembers][kVector] = {};
#pragma unroll
    for (int i = 0; i < Plan::kLoads; ++i) {
#pragma unroll
      for (int m = 0; m < kMembers; ++m) {
        if (i > 0 && i * lanes_ >= left) continue;
        load<kVector, How>(x[m], y[m], first * kVector, i * lanes_ * kVector, xs[i][m], ys[i][m]);
      }
    }
#pragma unroll
    for (int i = 0; i < Plan::kLoads; ++i) {
#pragma unroll
      for (int m = 0; m < kMembers; ++m) {
#pragma unroll
        for (int v = 0; v < kVector; ++v) {
          sums[m].take(opaque(xs[i][m][v]), Sum::kReadsY ? opaque(ys[i][m][v]) : T{});
        }
      }
    }
  }

  // A member's blocks take its rounds in turn, so that they move through memory together. Past the
  // last member, a thread loads that again, which costs less than a condition.
  template <Reading How>
  void accumulate(Sum (&sums)[kMembers]) const {
    const char* x[kMembers];
    const char* y[kMembers];
#pragma unroll
    for (int m = 0; m < kMembers; ++m) {
      x[m] = start_of(arguments_.x, m);
      y[m] = start_of(arguments_.y, m);
    }
    const auto end = static_cast<Count>(static_cast<Word>(arguments_.elements.count) / kVector);
    const Count begin = Plan::kChunked ? blockIdx.y * lanes_ * Plan::kLoads : 0;
    const Count step = (Plan::kChunked ? gridDim.y : 1) * lanes_ * Plan::kLoads;
#pragma unroll 1
    for (Count first = begin + lane_; first < end; first += step) {
      const Count left = min(end - first, static_cast<Count>(Plan::kLoads * Plan::kThreads));
      add_round<How>(x, y, first, static_cast<int>(left), sums);
    }
    // Only a long vector ends in part of a group, and then a team has one member.
    if constexpr (Plan::kChunked && kVector > 1) {
      static_assert(kMembers == 1);
      const Count leftover = end * kVector + lane_;
      if (blockIdx.y != 0 || leftover >= arguments_.elements.count) return;
      T last_x;
      T last_y = {};
      load<1>(x[0], y[0], leftover, 0, &last_x, &last_y);
      sums[0].take(last_x, last_y);
    }
  }

  // In these first steps of the join, two lanes each take half of the members, which saves shuffles
  // and square roots. Returns the member that sums[0] then belongs to.
  template <int Distance = 1>
  int share_out(Sum (&sums)[kMembers]) const {
    if constexpr (Distance < kWriters) {
      constexpr int kHalf = kMembers / Distance / 2;
      const bool is_upper = (lane_ & Distance) != 0;
#pragma unroll
      for (int m = 0; m < kHalf; ++m) {
#pragma unroll
        for (int s = 0; s < Sum::kSums; ++s) {
          const double lower = sums[m].sums[s];
          const double upper = sums[m + kHalf].sums[s];
          sums[m].sums[s] = (is_upper ? upper : lower) +
                            __shfl_xor_sync(kAllLanes, is_upper ? lower : upper, Distance);
        }
      }
      return (is_upper ? kHalf : 0) + share_out<2 * Distance>(sums);
    } else {
      return 0;
    }
  }

  // Leaves a team's totals with its first kWriters lanes.
  void join_lanes(Sum& sum) const {
    const int step = Plan::kAcross ? teams_ : 1;
    const int reach = step * lanes_;
    constexpr int kUnroll = Plan::kChunked ? 1 : kWarp;
#pragma unroll kUnroll
    for (int distance = step * kWriters; distance < min(reach, kWarp); distance *= 2) {
#pragma unroll
      for (double& part : sum.sums) part += __shfl_xor_sync(kAllLanes, part, distance);
    }
    if (!Plan::kChunked || lanes_ == 1 || reach <= kWarp) return;
    double* const mine = Plan::Partials::data() + threadIdx.x;
#pragma unroll
    for (int s = 0; s < Sum::kSums; ++s) mine[s * Plan::kThreads] = sum.sums[s];
    __syncthreads();
    const int hop = max(step, kWarp);
#pragma unroll 1
    for (int distance = hop; lane_ == 0 && distance < reach; distance += hop) {
#pragma unroll
      for (int s = 0; s < Sum::kSums; ++s) sum.sums[s] += mine[s * Plan::kThreads + distance];
    }
    __syncthreads();
  }

  double* partials_of(int m) const {
    return arguments_.partials + (member(m) - arguments_.first) * gridDim.y * Sum::kSums;
  }

  // Each block leaves its sums in memory. The last to arrive, whichever it is, deals them all out
  // to its lanes in order, and it alone returns true.
  bool join_chunks(Sum (&sums)[kMembers]) const {
    const unsigned chunks = gridDim.y;
#pragma unroll
    for (int m = 0; m < kMembers; ++m) {
      join_lanes(sums[m]);
      if (lane_ != 0 || !has_member(m)) continue;
#pragma unroll
      for (int s = 0; s < Sum::kSums; ++s)
        partials_of(m)[s * chunks + blockIdx.y] = sums[m].sums[s];
    }
    __syncthreads();
    const bool is_last = threadIdx.x == 0 &&
                         count_arrival(arguments_.arrivals + blockIdx.x, chunks - 1) == chunks - 1;
    if (__syncthreads_or(is_last) == 0) return false;
#pragma unroll
    for (int m = 0; m < kMembers; ++m) sums[m] = sum_of_lane(partials_of(m));
    return true;
  }

  Sum sum_of_lane(const double* partials) const {
    constexpr int kAtOnce = 4;
    const unsigned chunks = gridDim.y;
    Sum sum;
#pragma unroll 1
    for (unsigned first = lane_; first < chunks; first += kAtOnce * lanes_) {
#pragma unroll
      for (int i = 0; i < kAtOnce; ++i) {
        const unsigned chunk = first + i * lanes_;
#pragma unroll
        for (int s = 0; s < Sum::kSums; ++s) {
          const double term = __ldcg(partials + s * chunks + min(chunk, chunks - 1));
          sum.sums[s] += chunk < chunks ? term : 0;
        }
      }
    }
    return sum;
  }

  const ReductionArguments& arguments_;
  int lanes_, teams_, lane_, team_;
  Index first_;  // This is the block's first member.
  int members_;
};

template <class Plan>
void reduce(const ReductionArguments& arguments) {
  Reducer<Plan>(arguments).run();
}

}  // namespace ream::kernel
