// lu_solve, cholesky_solve and trsm for a few right-hand sides of a mid-size matrix, a warp to each
// member. The factors go straight from global memory to registers, so that a multiprocessor has
// many members under way.
#pragma once

#include "cuda/kernels/matrix.cuh"
#include "cuda/kernels/right_hand_sides.cuh"
#include "cuda/kernels/steps/warp_substitution.cuh"

namespace ream::kernel {

// A warp holds a member's pivots in its registers, counted from 0.
template <int Size>
class WarpPivots {
  using Rows = WarpRows<Size>;

 public:
  WarpPivots(const SolverArguments& arguments, Index member) {
    const Matrix<int> pivots(arguments.members, arguments.ipiv, member);
    Rows::for_each([&](int slot, int step) {
      pivots_[slot] = static_cast<unsigned>(pivots.get(step, 0)) - arguments.index_base;
    });
  }

  // Returns the first that is out of range, or 0.
  unsigned first_bad() const {
    unsigned bad = 0;
#pragma unroll
    for (int slot = Rows::kSlots - 1; slot >= 0; --slot) {
      const unsigned lanes = __ballot_sync(kAllLanes, pivots_[slot] >= Size);
      if (lanes != 0) bad = shuffle(pivots_[slot], __ffs(lanes) - 1);
    }
    return bad;
  }

  // Follows each position in `order` back through the swaps, to the row that ends there.
  __forceinline__ void trace(int (&order)[Rows::kSlots]) const {
#pragma unroll
    for (int own = Rows::kSlots - 1; own >= 0; --own) {
#pragma unroll 4
      for (int step = smaller(Size, (own + 1) * kWarp) - 1; step >= own * kWarp; --step) {
        const int other = shuffle(pivots_[own], step);
#pragma unroll
        for (int& row : order) row = swapped(row, step, other);
      }
    }
  }

 private:
  unsigned pivots_[Rows::kSlots] = {};
};

template <class Plan>
class WarpSystem {
  using T = typename Plan::T;
  using Rows = WarpRows<Plan::kSize>;
  using Member = Matrix<T, Plan::kAligned>;

 public:
  WarpSystem(const SolverArguments& arguments, Index member)
      : arguments_(arguments),
        member_(member),
        a_(arguments.members, arguments.a, member),
        b_(arguments.members, arguments.b, member),
        x_(arguments.members, arguments.x, member) {}

  // Returns the member's info. A zero on the diagonal is out of the quick division's range, so only
  // the careful path looks for one.
  __forceinline__ int solve() const {
    int order[Rows::kSlots];
#pragma unroll
    for (int slot = 0; slot < Rows::kSlots; ++slot) order[slot] = Rows::row(slot);
    if constexpr (Plan::kHasPivots) {
      const WarpPivots<Plan::kSize> pivots(arguments_, member_);
      if (const unsigned bad = pivots.first_bad(); bad != 0) {
        if (threadIdx.x == 0)
          latch_bad_pivot(arguments_.latch, member_, bad + arguments_.index_base);
        return skip(kBadPivotInfo);
      }
      pivots.trace(order);
    }
    if (try_columns<QuickDivisor<T>, Plan::kAhead>(order)) return 0;
    if (const int info = first_zero(); info != 0) return skip(info);
    try_columns<CarefulDivisor<T>, 1>(order);
    return 0;
  }

 private:
  // Returns false, with nothing stored, if a value was out of Division's range. Position p of the
  // factors is row order[p] of the matrix.
  template <class Division, int Ahead>
  __forceinline__ bool try_columns(const int (&order)[Rows::kSlots]) const {
    constexpr bool kSwapsLast = Plan::kFirst.transposed;
    const auto factors = [&](Sweep how, int slot, int col) {
      return a_.transposed_if(how.transposed).get(Rows::row(slot), col, how.conjugate);
    };
    WarpSubstitution<T, Plan::kSize, Plan::kRhs, decltype(factors), Division, Ahead> step(factors);
    step.for_each_entry(arguments_.columns, [&](T& entry, int column, int slot, int row) {
      entry = b_.get(kSwapsLast ? row : order[slot], column);
    });
    if constexpr (Plan::kSweeps == 2) {
      step.template sweep<Plan::kFirst>();
      step.template sweep<Plan::kSecond>();
    } else {
      step.for_each_entry(Plan::kRhs, [&](T& entry, int /*column*/, int /*slot*/, int /*row*/) {
        entry = times_alpha(arguments_, entry);
      });
      if (!has_zero_alpha(arguments_)) step.template sweep<Plan::kFirst>();
    }
    if (!step.is_exact()) return false;
    step.for_each_entry(arguments_.columns, [&](T& entry, int column, int slot, int row) {
      x_.set(kSwapsLast ? order[slot] : row, column, entry);
    });
    return true;
  }

  int first_zero() const {
    int from_end = 0;
    Rows::for_each([&](int /*slot*/, int row) {
      if (magnitude(a_.get(row, row)) == 0) from_end = max(from_end, Plan::kSize - row);
    });
    from_end = warp_max(from_end);
    return from_end == 0 ? 0 : Plan::kSize - from_end + 1;
  }

  // In a call in place, a member that is not solved keeps its b. Otherwise its x gets NaNs if it is
  // singular, and else its b.
  int skip(int info) const {
    const Index count = arguments_.in_place ? 0 : Plan::kSize * arguments_.columns;
#pragma unroll 1
    for (int i = threadIdx.x; i < count; i += kWarp) {
      const int col = i / Plan::kSize;
      x_.set(i % Plan::kSize, col, info > 0 ? not_a_number<T>() : b_.get(i % Plan::kSize, col));
    }
    return info;
  }

  const SolverArguments& arguments_;
  Index member_;
  Member a_, b_, x_;
};

template <class Plan>
void warp_substitute(const SolverArguments& arguments) {
  const Index member = arguments.members.first + blockIdx.x;
  if (!is_active(arguments.members, member)) return;
  const int info = WarpSystem<Plan>(arguments, member).solve();
  if (threadIdx.x == 0) report_info<true>(arguments, member, info);
}

}  // namespace ream::kernel
