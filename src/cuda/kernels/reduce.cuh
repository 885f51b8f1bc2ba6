// A sum over each member's vector. Who adds what, and in which order, follows from the shapes and
// strides alone, so the result repeats. Alignment decides only how wide the loads are.
#pragma once

#include "access.cuh"
#include "intrinsics.cuh"
#include "sums.cuh"

namespace ream::kernel {

template <class Plan>
class Reducer {
 public:
  using T = typename Plan::T;
  using Sum = typename Plan::Sum;
  static constexpr int kMembers = Plan::kMembers;  // of each team
  static constexpr int kVector = Plan::kVector;

  // A team is the lanes of one member. They are neighbours, unless the members' elements are.
  explicit Reducer(const ReductionArguments& arguments)
      : arguments_(arguments),
        lanes_(1 << arguments.lane_bits),
        teams_(Plan::kThreads >> arguments.lane_bits),
        lane_(Plan::kAcross ? threadIdx.x * lanes_ / Plan::kThreads : threadIdx.x & (lanes_ - 1)),
        first_(arguments.first + static_cast<Index>(blockIdx.x) * (teams_ * kMembers) +
               (Plan::kAcross ? threadIdx.x & (teams_ - 1) : threadIdx.x >> arguments.lane_bits)) {}

  void run() const {
    Sum sums[kMembers];
    accumulate(sums);
    if (Plan::kChunked && gridDim.y > 1 && !join_chunks(sums)) return;
#pragma unroll
    for (int m = 0; m < kMembers; ++m) {
      join_lanes(sums[m]);
      if (lane_ != 0 || member(m) >= arguments_.last) continue;
      store_element<sizeof(RealOf<T>)>(sums[m].result(), start_of(arguments_.result, m));
    }
  }

 private:
  Index member(int m) const { return first_ + m * teams_; }

  char* start_of(const Strided& array, int m) const {
    return array.data + Place<Plan::kBatchRank>(arguments_.batch, member(m)).offset(array.stride);
  }

  template <int Count>
  void load(const char* x, const char* y, Index element, T* xs, T* ys) const {
    const Place<Plan::kRank> place(arguments_.elements, element);
    x += Plan::kDense ? element * sizeof(T) : place.offset(arguments_.x_stride);
    y += Plan::kDense ? element * sizeof(T) : place.offset(arguments_.y_stride);
    Run<T, Count, Plan::kAlignment>::load(x, xs);
    if constexpr (Sum::kReadsY) Run<T, Count, Plan::kAlignment>::load(y, ys);
  }

  // Each round loads all that it will add before it adds any.
  void accumulate(Sum (&sums)[kMembers]) const {
    const char* x[kMembers];
    const char* y[kMembers];
#pragma unroll
    for (int m = 0; m < kMembers; ++m) {
      x[m] = start_of(arguments_.x, m);
      y[m] = start_of(arguments_.y, m);
    }
    const Index groups = static_cast<Word>(arguments_.elements.count) / kVector;
    const Index begin = Plan::kChunked ? blockIdx.y * arguments_.chunk : 0;
    const Index end = Plan::kChunked ? min(begin + arguments_.chunk, groups) : groups;
#pragma unroll 1
    for (Index round = begin + lane_; round < end; round += lanes_ * Plan::kLoads) {
      T xs[kMembers][Plan::kLoads * kVector] = {};
      T ys[kMembers][Plan::kLoads * kVector] = {};
#pragma unroll
      for (int m = 0; m < kMembers; ++m) {
#pragma unroll
        for (int i = 0; i < Plan::kLoads; ++i) {
          const Index group = round + i * lanes_;
          if (group >= end || member(m) >= arguments_.last) continue;
          load<kVector>(x[m], y[m], group * kVector, xs[m] + i * kVector, ys[m] + i * kVector);
        }
      }
#pragma unroll
      for (int m = 0; m < kMembers; ++m) {
#pragma unroll
        for (int i = 0; i < Plan::kLoads * kVector; ++i) sums[m].take(xs[m][i], ys[m][i]);
      }
    }
    // Only a long vector ends in part of a group.
    const Index leftover = groups * kVector + lane_;
    if (!Plan::kChunked || blockIdx.y != 0 || leftover >= arguments_.elements.count) return;
#pragma unroll
    for (int m = 0; m < kMembers; ++m) {
      T last_x = {};
      T last_y = {};
      if (member(m) < arguments_.last) load<1>(x[m], y[m], leftover, &last_x, &last_y);
      sums[m].take(last_x, last_y);
    }
  }

  // Leaves a team's total with its lane 0.
  void join_lanes(Sum& sum) const {
    const int step = Plan::kAcross ? teams_ : 1;
    const int reach = step * lanes_;
#pragma unroll 1
    for (int distance = step; distance < min(reach, kWarp); distance *= 2) {
#pragma unroll
      for (double& part : sum.sums) part += __shfl_xor_sync(kAllLanes, part, distance);
    }
    if (!Plan::kChunked || lanes_ == 1 || reach <= kWarp) return;
    double* const mine = reinterpret_cast<double*>(shared_memory()) + threadIdx.x;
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
      if (lane_ != 0 || member(m) >= arguments_.last) continue;
#pragma unroll
      for (int s = 0; s < Sum::kSums; ++s)
        partials_of(m)[s * chunks + blockIdx.y] = sums[m].sums[s];
      __threadfence();
    }
    __syncthreads();
    bool is_last = false;
    if (threadIdx.x == 0) {
      is_last = atomicInc(arguments_.arrivals + blockIdx.x, chunks - 1) == chunks - 1;
      __threadfence();
    }
    if (__syncthreads_or(is_last) == 0) return false;
#pragma unroll
    for (int m = 0; m < kMembers; ++m) {
      sums[m] = {};
      if (member(m) >= arguments_.last) continue;
#pragma unroll 8
      for (unsigned chunk = lane_; chunk < chunks; chunk += lanes_) {
#pragma unroll
        for (int s = 0; s < Sum::kSums; ++s) {
          sums[m].sums[s] += __ldcg(partials_of(m) + s * chunks + chunk);
        }
      }
    }
    return true;
  }

  const ReductionArguments& arguments_;
  int lanes_, teams_, lane_;
  Index first_;
};

template <class Plan>
void reduce(const ReductionArguments& arguments) {
  Reducer<Plan>(arguments).run();
}

}  // namespace ream::kernel
