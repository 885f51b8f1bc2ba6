// Keeps the matrix of a QR in a team's registers, where the room would cost three accesses to
// shared memory for every two multiply-adds. core/decompositions/columns-inl.hpp has the interface.
#pragma once

#include "cuda/kernels/decompositions/frame.cuh"

namespace ream::kernel {

// The threads make a grid, kDown by kAcross, which is repeated over the matrix.
template <class Plan, class Team>
class HeldColumns {
  using T = typename Plan::T;
  using Entries = shared_steps::Matrix<T>;

 public:
  __forceinline__ HeldColumns(const Team& team, Entries a, Entries sums)
      : a_(a),
        sums_(sums),
        down_(team.seat() / kAcross),
        across_(team.seat() % kAcross),
        writes_(team.writes()) {
    Team::wait();
    each_held(0, 0, [&](int row, int col, T& entry) { entry = a_(row, col); });
    Team::wait();
  }

  // Within a band of steps, the compiler knows which registers are finished with.
  template <class Body>
  __forceinline__ void each_step(int count, const Body& body) const {
#pragma unroll
    for (int first = 0; first < count; first += Plan::kBand) {
#pragma unroll 1
      for (int k = first; k < smaller(first + Plan::kBand, count); ++k) {
        __builtin_assume(k >= first);
        __builtin_assume(k < first + Plan::kBand);
        body(k);
      }
    }
  }

  __forceinline__ void put_edges(int k) {
    Team::wait();
    if (writes_) each_on_edges(k, [](T& held, T& in_room) { in_room = held; });
    Team::wait();
  }

  __forceinline__ void take_edges(int k) {
    each_on_edges(k, [](T& held, T& in_room) { held = in_room; });
  }

  __forceinline__ void put_all() {
    Team::wait();
#pragma unroll
    for (int j = 0; j < kCols; ++j) {
#pragma unroll
      for (int i = 0; i < kRows; ++i) {
        if (writes_ && is_row(i) && is_col(j)) a_(row_of(i), col_of(j)) = held_[i][j];
      }
    }
    Team::wait();
  }

  template <class Add>
  __forceinline__ void sum(int top, int left, const Add& add) {
    constexpr int kOwnParts = Plan::kParts / kDown;
    T sums[kOwnParts][kCols] = {};
#pragma unroll
    for (int i = 0; i < kRows; ++i) {
      const int row = row_of(i);
      if (!has_rows(i, top) || (i * kDown < top && row < top) || !is_row(i)) continue;
#pragma unroll
      for (int j = 0; j < kCols; ++j) {
        T& sum = sums[i % kOwnParts][j];
        if (has_cols(j, left)) sum = add(row, held_[i][j], sum);
      }
    }
    Team::wait();
#pragma unroll
    for (int j = 0; j < kCols; ++j) {
      if (!writes_ || !has_cols(j, left) || !is_col(j)) continue;
#pragma unroll
      for (int part = 0; part < kOwnParts; ++part) sums_(row_of(part), col_of(j)) = sums[part][j];
    }
    Team::wait();
  }

  template <class Change>
  __forceinline__ void update(int top, int left, const Change& change) {
    each_held(top, left,
              [&](int row, int col, T& entry) { entry = change(row, entry, sums_(0, col)); });
  }

 private:
  static constexpr int kDown = Plan::kDown;
  static constexpr int kAcross = Team::kSize / kDown;
  static constexpr int kRows = ceil_div(Plan::kHeldRows, kDown);
  static constexpr int kCols = ceil_div(Plan::kHeldCols, kAcross);

  int row_of(int i) const {
    return i * kDown + down_;
  }
  int col_of(int j) const {
    return j * kAcross + across_;
  }
  bool is_row(int i) const {
    return (i + 1) * kDown <= a_.rows || row_of(i) < a_.rows;
  }
  bool is_col(int j) const {
    return (j + 1) * kAcross <= a_.cols || col_of(j) < a_.cols;
  }

  // These say whether any thread's registers of this index are still of use.
  static bool has_rows(int i, int top) {
    return top < (i + 1) * kDown;
  }
  bool has_cols(int j, int left) const {
    return left < (j + 1) * kAcross && j * kAcross < a_.cols;
  }

  // Calls body(row, col, entry) for at least the entries from (top, left) on. Registers beyond the
  // matrix are given its last row or column, and are never stored.
  template <class Body>
  __forceinline__ void each_held(int top, int left, const Body& body) {
#pragma unroll
    for (int j = 0; j < kCols; ++j) {
      if (!has_cols(j, left)) continue;
#pragma unroll
      for (int i = 0; i < kRows; ++i) {
        if (!has_rows(i, top)) continue;
        body(is_row(i) ? row_of(i) : a_.rows - 1, is_col(j) ? col_of(j) : a_.cols - 1, held_[i][j]);
      }
    }
  }

  template <class Move>
  __forceinline__ void each_on_edges(int k, const Move& move) {
#pragma unroll
    for (int j = 0; j < kCols; ++j) {
      if (k < j * kAcross || !has_cols(j, k) || col_of(j) != k) continue;
#pragma unroll
      for (int i = 0; i < kRows; ++i) {
        if (has_rows(i, k) && (i * kDown > k || row_of(i) > k) && is_row(i)) {
          move(held_[i][j], a_(row_of(i), k));
        }
      }
    }
#pragma unroll
    for (int i = 0; i < kRows; ++i) {
      if (k < i * kDown || !has_rows(i, k) || row_of(i) != k) continue;
#pragma unroll
      for (int j = 0; j < kCols; ++j) {
        if (has_cols(j, k) && col_of(j) >= k && is_col(j)) move(held_[i][j], a_(k, col_of(j)));
      }
    }
  }

  Entries a_, sums_;
  int down_, across_;
  bool writes_;
  T held_[kRows][kCols];
};

template <class Plan>
struct HoldingTeam : Team<Plan::kLanes, Plan::kWarps> {
  using Base = Team<Plan::kLanes, Plan::kWarps>;
  using Base::Base;

  template <class Entries>
  __forceinline__ auto hold(Entries a, Entries sums) const {
    return HeldColumns<Plan, Base>(*this, a, sums);
  }
};

}  // namespace ream::kernel
