// The frame of a routine's kernel. Plan::run is written for each program, and has a Worker load its
// operands, report on its member and store its results.
#pragma once

#include "cuda/kernels/routine_operand.cuh"
#include "cuda/kernels/routine_operations.cuh"
#include "cuda/kernels/routine_steps.cuh"

namespace ream::kernel {

// This is one thread's part in a block of members. Every thread makes every call.
template <class Plan>
class Worker {
 public:
  Worker(const typename Plan::Arguments& arguments, Index block)
      : arguments_(arguments),
        range_(block_range<Plan::kMembers>(arguments.members, block)),
        index_(group_.index_in_block()),
        // A group past the batch's end may read the last member.
        number_(range_.first + min(index_, range_.count - 1)),
        is_active_(index_ < range_.count &&
                   (!Plan::kMasked || kernel::is_active(arguments.members, number_))) {
    takes_all_ = range_.count == Plan::kMembers;
    if constexpr (Plan::kMasked) want(is_active_);
  }

  const typename Plan::Arguments& arguments() const { return arguments_; }
  Index number() const { return number_; }
  bool is_active() const { return is_active_; }

  template <class T>
  T* tile(int offset, int pitch) const {
    return reinterpret_cast<T*>(tiles() + offset + index_ * pitch);
  }

  template <class Operand>
  __forceinline__ void load(const Operand& operand) const {
    copy<true, Plan::kMasked>(operand);
  }

  template <class Operand, class T>
  __forceinline__ void read(const Operand& operand, T* values) const {
    if (!Plan::kMasked || is_active_) operand.read(number_, values);
  }

  // `failure` is 0, or one more than the index of the way in which the member failed.
  void report(int failure) {
    const Array& info = arguments_.info;
    if (is_active_ && group_.lane() == 0) {
      if (info.data != nullptr) {
        const Index offset = nested_offset<1>(arguments_.members, info.batch_stride, number_);
        *reinterpret_cast<int*>(info.data + offset) = failure == 0 ? 0 : Plan::line_of(failure - 1);
      } else if (failure != 0) {
        latch_fault(arguments_.latch, number_, failure - 1, false);
      }
    }
    is_active_ = is_active_ && failure == 0;
  }

  template <class Operand, class T>
  __forceinline__ void write(const Operand& operand, const T* values) const {
    if (is_active_ && group_.lane() == 0) operand.write(number_, values);
  }

  // This comes between the report and the stores.
  void finish_tiles() {
    if constexpr (Plan::kCanFail) {
      want(is_active_);
    } else {
      __syncthreads();
    }
  }

  template <class Operand>
  __forceinline__ void store(const Operand& operand) const {
    copy<false, Plan::kMasked || Plan::kCanFail>(operand);
  }

 private:
  char* tiles() const {
    if constexpr (Plan::kIsOnChip) return shared_memory();
    return arguments_.scratch + static_cast<Index>(blockIdx.x) * Plan::kTileBytes;
  }

  // Tells the block whether to copy this group's member.
  void want(bool is_wanted) {
    if (group_.lane() == 0) Plan::Wanted::data()[index_] = is_wanted;
    takes_all_ = __syncthreads_or(!is_wanted) == 0;
  }

  template <bool Loads, bool Chooses, class Operand>
  __forceinline__ void copy(const Operand& operand) const {
    operand.template copy<Loads>(tiles(), range_.first, takes_all_, [&](int index) {
      return index < range_.count && (!Chooses || Plan::Wanted::data()[index]);
    });
  }

  const typename Plan::Arguments& arguments_;
  LaneGroup<Plan::kLanes> group_;
  BlockRange range_;
  int index_;  // This is the place of the group's member in the block.
  Index number_;
  bool is_active_;
  bool takes_all_;
};

template <class Plan>
void routine(const typename Plan::Arguments& arguments) {
  const Index count = arguments.members.last - arguments.members.first;
  // Scratch has room for only so many blocks, which then take turns with the members.
  for (Index block = blockIdx.x;; block += gridDim.x) {
    Worker<Plan> worker(arguments, block);
    Plan::run(worker);
    if (Plan::kIsOnChip || (block + gridDim.x) * Plan::kMembers >= count) return;
    __syncthreads();
  }
}

}  // namespace ream::kernel
