// The load and store stages of a mid-size matrix, which has a block's shared memory to itself.
#pragma once

#include "intrinsics.cuh"
#include "matrix.cuh"
#include "mid_rows.cuh"

namespace ream::kernel {

// Rows stay where they were loaded, and `row_at` says which is at each position of the factors.
template <class Plan>
class MidTile {
  using T = typename Plan::T;
  using Rows = WarpRows<Plan::kSize>;
  using Member = Matrix<T, Plan::kAligned>;
  static constexpr int kSize = Plan::kSize;
  static constexpr int kLeading = mid_leading(kSize);
  static constexpr int kWarps = Plan::kThreads / kWarp;

 public:
  static T& at(int row, int col) {
    return reinterpret_cast<T*>(shared_memory())[col * kLeading + row];
  }
  static int& row_at(int position) { return list(0)[position]; }
  static int& position_of(int row) { return list(1)[row]; }
  static int& pivot_of(int step) { return list(2)[step]; }
  static int& info() { return *list(kMidLists); }

  static void load(const Member& a) {
    const bool row_major = a.is_row_major();
    const Member lines = a.transposed_if(row_major);
    const int along = row_major ? kLeading : 1;
    const int across = row_major ? 1 : kLeading;
#pragma unroll 2
    for (int line = warp_in_block(); line < kSize; line += kWarps) {
      Rows::for_each([&](int /*slot*/, int i) {
        lines.start_copy_of(i, line, reinterpret_cast<char*>(&at(i * along + line * across, 0)));
      });
    }
    if (threadIdx.x < kWarp) Rows::for_each([](int /*slot*/, int row) { position_of(row) = row; });
    if (threadIdx.x == 0) info() = 0;
    finish_copies();
  }

  static void store(const Member& a) {
    const bool row_major = a.is_row_major();
    const Member lines = a.transposed_if(row_major);
    const T* starts[Rows::kSlots] = {};
    Rows::for_each(
        [&](int slot, int i) { starts[slot] = row_major ? &at(0, i) : &at(row_at(i), 0); });
#pragma unroll 2
    for (int line = warp_in_block(); line < kSize; line += kWarps) {
      const int offset = row_major ? row_at(line) : line * kLeading;
      T values[Rows::kSlots] = {};
      Rows::for_each([&](int slot, int /*i*/) { values[slot] = starts[slot][offset]; });
      Rows::for_each([&](int slot, int i) { lines.set(i, line, values[slot]); });
    }
  }

 private:
  static int* list(int index) { return reinterpret_cast<int*>(&at(0, kSize)) + index * kSize; }
};

}  // namespace ream::kernel
