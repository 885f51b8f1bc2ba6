// A triangular solve with one leaf, in which each thread has a right-hand side in its registers.
#pragma once

#include "cuda/kernels/base/lane_group.cuh"
#include "cuda/kernels/base/leaves.cuh"
#include "cuda/kernels/base/quick_division.cuh"

namespace ream::kernel {

template <Sweep How, class A>
class LeafSweep {
  using T = typename A::T;
  static constexpr int kRun = kWidest<T>;
  // So many sums are under way at once, since each term waits for the one before.
  static constexpr int kBand = sizeof(T) == 16 ? 2 : 4;

 public:
  explicit LeafSweep(A leaf) : leaf_(leaf) {}

  // Unless the diagonal is taken to be 1, the whole warp calls this, since its lanes share out the
  // diagonal's reciprocals.
  __forceinline__ void run(T (&x)[kLeaf]) {
    if constexpr (!How.unit) {
      const T own = entry(leaf_(threadIdx.x % kLeaf, threadIdx.x % kLeaf));
      reciprocal_ = quick_reciprocal(own);
      if (__builtin_expect(__any_sync(kAllLanes, !is_ordinary(own)), false)) {
        T copy[kLeaf];
        write_column(x, TileView<T, kLeaf, 1, kLeaf>{copy});
        run_carefully(leaf_, copy);
        return read_column(TileView<T, kLeaf, 1, kLeaf>{copy}, x);
      }
    }
    // The leaf is read by rows, whichever way the sweep goes.
#pragma unroll
    for (int turn = 0; turn < kLeaf; turn += How.transposed ? 1 : kBand) {
      if constexpr (How.transposed) {
        give_terms(x, turn);
      } else {
        take_terms(x, turn);
      }
    }
  }

 private:
  static constexpr int index(int turn) { return How.backward ? kLeaf - 1 - turn : turn; }
  static T entry(T stored) { return conjugate_if<How.conjugate>(stored); }

  __forceinline__ void divide_at(T (&x)[kLeaf], int j) const {
    if constexpr (!How.unit) x[j] = multiply(x[j], shuffle(reciprocal_, j));
  }

  __forceinline__ void give_terms(T (&x)[kLeaf], int turn) const {
    const int j = index(turn);
    T pack[kRun];
    divide_at(x, j);
#pragma unroll
    for (int later = turn + 1; later < kLeaf; ++later) {
      const int k = index(later);
      if (later == turn + 1 || later % kRun == 0) read_pack(&leaf_(j, k / kRun * kRun), pack);
      x[k] = multiply_add(-entry(pack[k % kRun]), x[j], x[k]);
    }
  }

  // Finds a band of unknowns, from turn `first` on.
  __forceinline__ void take_terms(T (&x)[kLeaf], int first) const {
    T packs[kBand][kRun];
#pragma unroll
    for (int turn = 0; turn < first + kBand; ++turn) {
      const int k = index(turn);
      if (turn >= first) divide_at(x, k);
#pragma unroll
      for (int i = 0; i < kBand; ++i) {
        const int j = index(first + i);
        if (turn % kRun == 0) read_pack(&leaf_(j, k / kRun * kRun), packs[i]);
        if (first + i > turn) x[j] = multiply_add(-entry(packs[i][k % kRun]), x[k], x[j]);
      }
    }
  }

  // This divides, since the reciprocal of a tiny or huge entry may be out of range.
  static __noinline__ void run_carefully(A leaf, T* x) {
#pragma unroll 1
    for (int turn = 0; turn < kLeaf; ++turn) {
      const int j = index(turn);
      x[j] = divide(x[j], entry(leaf(j, j)));
#pragma unroll 1
      for (int later = turn + 1; later < kLeaf; ++later) {
        const int i = index(later);
        x[i] = multiply_add(-entry(How.transposed ? leaf(j, i) : leaf(i, j)), x[j], x[i]);
      }
    }
  }

  A leaf_;
  T reciprocal_{};
};

template <Sweep How, class A>
__forceinline__ void sweep_leaf(A leaf, typename A::T (&x)[kLeaf]) {
  LeafSweep<How, A>(leaf).run(x);
}

}  // namespace ream::kernel
