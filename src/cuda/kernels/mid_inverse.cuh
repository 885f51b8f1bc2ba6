// Inverses of mid-size matrices, a block to each. As in LAPACK's getri, row i of the inverse solves
// y L U = e_i, in the place of the factors.
#pragma once

#include "cuda/kernels/mid_lu.cuh"

namespace ream::kernel {

// A thread takes each row. The leaves on the diagonal move to the spare tile, beside their rows.
template <class Plan>
class MidInversion {
  using T = typename Plan::T;
  static constexpr int kSize = Plan::kSize;

 public:
  explicit MidInversion(const MidTile<Plan>& tile) : tile_(tile) {}

  // Ends with a barrier. Column j of the result is column RowAt[j] of the inverse.
  __forceinline__ void run() const {
    if (row_ < kSize) set_aside(row_ / kLeaf * kLeaf, row_ % kLeaf);
    __syncthreads();
    through_upper();
    through_lower();
  }

 private:
  // Moves a leaf's width of the thread's row to the spare tile, and leaves a row of the identity.
  __forceinline__ void set_aside(int first, int one) const {
    T values[kLeaf];
    read_row(&tile_.view(row_, first), values);
    write_row(values, &tile_.spare()(row_, 0));
#pragma unroll
    for (int i = 0; i < kLeaf; ++i) values[i] = from_parts<T>(i == one ? 1 : 0);
    write_row(values, &tile_.view(row_, first));
  }

  template <Sweep How>
  __forceinline__ void solve_rows(int first, int rows) const {
    if (warp_in_block() * kWarp < rows) {
      T values[kLeaf];
      T* const place = &tile_.view(min(row_, rows - 1), first);
      read_row(place, values);
      __syncwarp();
      sweep_leaf<How>(tile_.spare().from(first, 0), values);
      if (!How.backward) clear_from(tile_.cols - first, values);
      if (row_ < rows) write_row(values, place);
    }
    __syncthreads();
  }

  __forceinline__ void through_upper() const {
    const auto& view = tile_.view;
#pragma unroll 1
    for (int first = 0;; first += kLeaf) {
      const int next = first + kLeaf;
      solve_rows<Sweep{.transposed = true}>(first, min(next, tile_.rows));
      if (next == kSize) return;
      if (first > 0) tile_.take_terms(first, next, 0, next, first, kSize - next);
      const auto upper = view.from(first, next);
      tile_.template subtract<Update::kFromZero>(upper, view.from(first, first), upper, kLeaf,
                                                 kSize - next, kLeaf);
    }
  }

  __forceinline__ void through_lower() const {
    constexpr int kNone = -1;
#pragma unroll 1
    for (int first = kSize - kLeaf; first >= 0; first -= kLeaf) {
      const int next = first + kLeaf;
      if (next < kSize) {
        if (row_ >= next && row_ < kSize) set_aside(first, kNone);
        __syncthreads();
        tile_.subtract(tile_.view.from(0, first), tile_.view.from(0, next),
                       tile_.spare().from(next, 0), tile_.rows, kLeaf, kSize - next);
      }
      solve_rows<Sweep{.transposed = true, .backward = true, .unit = true}>(first, tile_.rows);
    }
  }

  const MidTile<Plan>& tile_;
  int row_ = threadIdx.x;
};

template <class Plan>
void mid_inverse(const GeneralArguments& arguments) {
  using T = typename Plan::T;
  const MidTile<Plan> tile(arguments);
  for_each_own_member(arguments.members, [&](Index member) {
    tile.template load<Taken::kAll>(arguments, member);
    const int info = MidLu<Plan, true>(tile).run();
    report_from_block(arguments, member, info);
    if (info != 0 && arguments.in_place) return;
    if (info == 0) MidInversion<Plan>(tile).run();
    const typename MidTile<Plan>::Member x(arguments.members, arguments.x, member);
    store_lines<Plan::kThreads>(tile.view, x.is_row_major(), [&](Line line, T(&values)[kLeaf]) {
      const int* const columns = Plan::RowAt::data() + line.col;
      const int count = tile.rows - (line.runs_down ? line.row : line.col);
      if (max(line.row, line.col) >= tile.rows) return;
      const auto start =
          x.from(line.row, line.runs_down ? *columns : 0).transposed_if(line.runs_down);
#pragma unroll
      for (int i = 0; i < kLeaf; ++i) {
        const unsigned along = line.runs_down ? i : columns[i];
        const T value = info == 0 ? values[i] : not_a_number<T>();
        if (i < count) start.set(0, along, value);
      }
    });
  });
}

}  // namespace ream::kernel
