// LU of a column of leaves by a block, with a row in the registers of each thread.
//
// Each warp offers its best row through shared memory, and after one barrier every thread takes the
// best offer for the pivot's row. Rows stay with their threads, which carry their positions.
//
// A step waits for the one before, and a branch would cost it as much as the arithmetic. So the
// search trusts the entries' leading bits, and each thread only notes whether it doubts the choice.
// If any does, the block starts again from the tile, with care.
#pragma once

#include "cuda/kernels/base/leaves.cuh"
#include "cuda/kernels/base/pivoting.cuh"
#include "cuda/kernels/base/warp_rows.cuh"

namespace ream::kernel {

// The swaps of a leaf's steps come to these moves. Rows count from the top of the leaf.
struct alignas(kVectorBytes) RowMoves {
  // Returns the entries of a column that belong in the leaf, and moves those that leave it.
  template <class A>
  __forceinline__ void gather(A column, typename A::T (&top)[kLeaf]) const {
    constexpr int kAtOnce = 4 * kWidest<typename A::T>;
#pragma unroll
    for (int i = 0; i < kLeaf; ++i) top[i] = column[source_of[i]];
#pragma unroll
    for (int first = 0; first < kLeaf; first += kAtOnce) {
      typename A::T leaving[kAtOnce];
      int targets[kAtOnce];
#pragma unroll
      for (int i = 0; i < kAtOnce; ++i) {
        leaving[i] = column[first + i];
        targets[i] = target_of[first + i];
      }
#pragma unroll
      for (int i = 0; i < kAtOnce; ++i) {
        if (targets[i] >= kLeaf) column[targets[i]] = leaving[i];
      }
    }
  }

  int source_of[kLeaf];
  int target_of[kLeaf];
};

// Returns the lane that has LAPACK's pivot, or any lane if no row is in the running.
template <class T>
int pivot_lane_carefully(T entry, int position, int step) {
  constexpr int kLeast = -0x7fffffff - 1;
  const int lane = threadIdx.x % kWarp;
  double size = magnitude(entry);
  if (size != size) size = position == step ? __int_as_float(0x7f800000) : -1;
  const int high = position >= step ? __double2hiint(size) : kLeast;
  bool leads = high == warp_max(high);
  const int low = leads ? __double2loint(size) ^ kLeast : kLeast;
  leads &= low == warp_max(low);
  return warp_max(leads ? ~position * kWarp + lane : kLeast) & (kWarp - 1);
}

// The panel has at most A::kRows rows. Unless it `Searches`, each step's pivot is on the diagonal.
template <class A, bool Searches, bool HasRhs>
class LeafElimination {
  using T = typename A::T;
  static constexpr int kWarps = ceil_div(A::kRows, kWarp);
  // These bits of a key name its lane, or on the board its warp, so that the first wins a tie.
  static constexpr int kTagMask = kWarp - 1;

  struct alignas(kVectorBytes) Offer {
    T row[kLeaf];
    T reciprocal;
    T rhs;
    int position;
  };

  // While some warps read one step's board, others write that of the next.
  struct Board {
    int& key(unsigned warp) { return keys[warp / 4].at[warp % 4]; }

    Pack<int, 4> keys[ceil_div(kWarps, 4)];
    Offer offers[kWarps];
  };
  static_assert(sizeof(Board) <= kWarps * kOfferElements * sizeof(T));

  // These say where the thread's row belongs, or -1 if it has none, and in thread j where step j's
  // pivot was.
  struct Places {
    int position;
    int pivot;
  };

 public:
  // `room` holds two boards. `rhs` counts only if the elimination `HasRhs`.
  LeafElimination(A panel, int rows, T* room, T* rhs)
      : panel_(panel),
        boards_(reinterpret_cast<Board*>(room)),
        rhs_(rhs),
        rows_(rows),
        places_{thread_ < rows ? thread_ : -1, 0} {}

  // The whole block calls this, and passes a barrier before it reads the panel or the moves.
  __forceinline__ Places run(int steps, RowMoves& moves) {
    run_quickly(steps);
    if (__builtin_expect(__syncthreads_or(doubts_), false)) {
      places_ = run_carefully(panel_, rows_, steps, boards_, rhs_);
      read_own();
      __syncthreads();
    }
    const int place = places_.position < 0 ? thread_ : places_.position;
    if (place < kLeaf) moves.source_of[place] = thread_;
    if (thread_ < kLeaf) moves.target_of[thread_] = place;
    if (places_.position >= 0) {
      write_row(row_, &panel_(place, 0));
      if constexpr (HasRhs) rhs_[place] = own_rhs_;
    }
    return places_;
  }

 private:
  static int warps_for(int rows) { return (rows + kWarp - 1U) / kWarp; }

  __forceinline__ void read_own() {
    const int own = min(thread_, rows_ - 1);
    read_row(&panel_(own, 0), row_);
    if constexpr (HasRhs) own_rhs_ = rhs_[own];
  }

  // A warp without rows only passes the barriers. Racecheck misreads a barrier that some warps
  // skip.
  __forceinline__ void run_quickly(int steps) {
    const bool has_rows = warp_ * kWarp < rows_;
    if (has_rows) read_own();
    if (thread_ >= warps_for(rows_) && thread_ < kWarps)
      key_of(0, thread_) = key_of(1, thread_) = -1;
    if (has_rows) offer(0, places_.position >= 0);
#pragma unroll
    for (int step = 0; step < kLeaf; ++step) {
      if (step >= steps) break;
      __syncthreads();
      if (!has_rows) continue;
      const bool is_left = eliminate(step);
      if (step + 1 < kLeaf) offer(step + 1, is_left);
    }
    // Zero times an infinity or a NaN may have spoilt a finished row.
    RealOf<T> sum = magnitude(own_rhs_);
#pragma unroll
    for (const T& entry : row_) sum += magnitude(entry);
    doubts_ |= !isfinite(sum);
  }

  int& key_of(int step, int warp) const { return boards_[step % 2].key(warp); }

  __forceinline__ void offer(int step, bool is_left) {
    // Every lane works this out during the search, so that the winner need not afterwards.
    const T reciprocal = opaque(quick_reciprocal(row_[step]));
    const int tag = ~thread_ & kTagMask;
    const bool runs = Searches ? is_left : thread_ == step;
    const int key = runs ? search_key<kTagMask>(row_[step], tag) : ~thread_;
    has_offered_ = key == warp_max(key);
    if (!has_offered_) return;
    Offer& own = boards_[step % 2].offers[warp_];
    key_of(step, warp_) = (key | kTagMask) - warp_;
    own.position = places_.position;
    write_row(row_, own.row, step);
    if constexpr (HasRhs) own.rhs = own_rhs_;
    own.reciprocal = reciprocal;
  }

  // Returns whether the thread's row is left for later steps.
  __forceinline__ bool eliminate(int step) {
    const Board& board = boards_[step % 2];
    int best = -1;
#pragma unroll
    for (int first = 0; first < kWarps; first += 4) {
      const Pack<int, 4> keys = board.keys[first / 4];
#pragma unroll
      for (int i = 0; i < smaller(4, kWarps - first); ++i) best = max(best, keys.at[i]);
    }
    const int winner = ~best & kTagMask;
    const Offer& pivot = board.offers[winner];
    const bool is_left = (places_.position >= step) & !(has_offered_ & (warp_ == winner));
    // A finished row takes terms of zero, which is quicker than leaving them out.
    const T multiplier = multiply(is_left ? row_[step] : T{}, pivot.reciprocal);
    T upper[kLeaf];
    read_row(pivot.row, upper);
    const int other = pivot.position;
    const bool is_later = places_.position > other;
    doubts_ |=
        is_extreme<T>(best) | (is_left & !allows(row_[step], upper[step], multiplier, is_later));
    places_ = moved(places_, step, other);
    row_[step] = is_left ? multiplier : row_[step];
#pragma unroll
    for (int col = step + 1; col < kLeaf; ++col)
      row_[col] = multiply_add(-multiplier, upper[col], row_[col]);
    if constexpr (HasRhs) own_rhs_ = multiply_add(-multiplier, pivot.rhs, own_rhs_);
    return is_left;
  }

  // Returns whether an entry leaves both the pivot and its own quick multiplier right.
  static __forceinline__ bool allows(T entry, T pivot, T multiplier, bool is_later) {
    const bool differs =
        Searches ? magnitude(entry) < magnitude(pivot) : magnitude(entry) != magnitude(pivot);
    if constexpr (kIsComplex<T>) {
      return differs;
    } else {
      return differs | ((fabs(entry) == fabs(pivot)) & (fabs(multiplier) == 1) & is_later);
    }
  }

  static __forceinline__ Places moved(Places places, int step, int other) {
    return {swapped(places.position, other, step), threadIdx.x == step ? other : places.pivot};
  }

  // The rows stay in the tile, where each thread updates its own.
  static __noinline__ Places run_carefully(A panel, int rows, int steps, Board* boards, T* rhs) {
    const int thread = threadIdx.x;
    const int lane = thread % kWarp;
    const int last_warp = warps_for(rows) - 1;
    Places places{thread < rows ? thread : -1, 0};
#pragma unroll 1
    for (int step = 0; step < steps; ++step) {
      Board& board = boards[step % 2];
      const T entry = thread < rows ? panel(thread, step) : T{};
      const int position = Searches || thread == step ? places.position : -1;
      if (lane == pivot_lane_carefully(entry, position, step) && thread / kWarp <= last_warp) {
        board.key(thread / kWarp) = thread;
        board.offers[thread / kWarp].position = position;
        board.offers[thread / kWarp].row[0] = entry;
      }
      __syncthreads();
      const Offer& offered = board.offers[min(lane, last_warp)];
      const int warp = min(pivot_lane_carefully(offered.row[0], offered.position, step), last_warp);
      const int winner = board.key(warp);
      places = moved(places, step, board.offers[warp].position);
      if (places.position <= step) continue;
      const T multiplier = PivotReciprocal<T>(panel(winner, step)).times(entry);
      panel(thread, step) = multiplier;
#pragma unroll 1
      for (int col = step + 1; col < kLeaf; ++col) {
        panel(thread, col) = multiply_add(-multiplier, panel(winner, col), panel(thread, col));
      }
      if constexpr (HasRhs) rhs[thread] = multiply_add(-multiplier, rhs[winner], rhs[thread]);
    }
    __syncthreads();
    return places;
  }

  A panel_;
  Board* boards_;
  T* rhs_;
  int rows_;
  int thread_ = threadIdx.x;
  int warp_ = warp_in_block();
  Places places_;
  bool has_offered_ = false;
  bool doubts_ = false;
  T row_[kLeaf] = {};
  T own_rhs_{};
};

}  // namespace ream::kernel
