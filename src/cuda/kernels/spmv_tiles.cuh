// A sparse product with a block to a tile, so that every block has the same work however long the
// rows are. The block reads its entries in order and leaves their products in shared memory. Then
// it adds up each row's, with as many lanes to a row as there are to spare.
#pragma once

#include "cuda/kernels/sparse_member.cuh"

namespace ream::kernel {

template <class Plan>
class SparseTile {
 public:
  using T = typename Plan::T;
  static constexpr int kItems = Plan::kItems;  // A thread has at most this many entries.

  SparseTile(const SpmvArguments& arguments, Index member, Index tile)
      : matrix_(arguments, member), tile_(tile), has_partials_(arguments.partials != nullptr) {
    const auto* const starts = reinterpret_cast<const longlong2*>(arguments.tiling.starts + tile);
    const longlong2 first = __ldg(starts);
    const longlong2 next = __ldg(starts + 1);
    first_ = {first.x, first.y};
    rows_ = static_cast<int>(next.x - first.x);
    entries_ = static_cast<int>(next.y - first.y);
    bounds_ = reinterpret_cast<int*>(&product(entries_));
  }

  void load() const {
    const int thread = threadIdx.x;
    const Index start = matrix_.row_start(first_.row + min(thread, rows_));
    if (entries_ > 0) multiply_entries();
    if (thread <= rows_) bounds_[thread] = bound_at(start);
#pragma unroll 2
    for (int row = thread + Plan::kThreads; row <= rows_; row += Plan::kThreads) {
      bounds_[row] = bound_at(matrix_.row_start(first_.row + row));
    }
  }

  // Row number `rows_` is the one that the tile leaves open. It may have no entries here.
  void sum_rows() const {
    const int lane_bits = min(5, max(0, __clz(rows_) - __clz(Plan::kThreads - 1)));
    const int lanes = 1 << lane_bits;
    const int lane = threadIdx.x & (lanes - 1);
    const int team_in_warp = threadIdx.x % kWarp >> lane_bits;
#pragma unroll 1
    for (int row = threadIdx.x >> lane_bits; row - team_in_warp <= rows_;
         row += Plan::kThreads >> lane_bits) {
      const int begin = row <= rows_ ? bounds_[row] : entries_;
      const int end = row < rows_ ? bounds_[row + 1] : entries_;
      const auto term = [](int entry) { return product(entry); };
      const T sum = sum_in_warp<2 * kItems>(term, max(begin, 0), end, lane, lanes);
      if (lane != 0 || row > rows_) continue;
      if (row < rows_ && begin >= 0) {
        matrix_.finish_row(first_.row + row, sum);
      } else if (has_partials_) {
        matrix_.partials(tile_)[row == rows_ ? 1 : 0] = sum;
      }
    }
  }

 private:
  // A gap after each 128 bytes keeps rows of an even length off each other's banks.
  static constexpr unsigned slot(unsigned entry) {
    return entry + entry / (128 / unsigned{sizeof(T)});
  }
  static T& product(unsigned entry) { return Plan::Products::data()[slot(entry)]; }

  // Returns where a row starts among the tile's entries, or -1 if that is before them.
  int bound_at(Index start) const { return static_cast<int>(max(start - first_.entry, Index{-1})); }

  // Past the end, a thread reads the last entry again. Loads under a condition would be issued one
  // after another, and these must all be in flight at once.
  void multiply_entries() const {
    typename Plan::Column columns[kItems];
    T values[kItems];
#pragma unroll
    for (int i = 0; i < kItems; ++i) {
      const unsigned entry = min(threadIdx.x + i * Plan::kThreads, entries_ - 1U);
      columns[i] = matrix_.template column<true>(first_.entry, entry);
      values[i] = matrix_.template value<true>(first_.entry, entry);
    }
#pragma unroll
    for (int i = 0; i < kItems; ++i) values[i] = multiply(values[i], matrix_.x(columns[i]));
    T* const products = &product(threadIdx.x);
    const int left = entries_ - static_cast<int>(threadIdx.x);
#pragma unroll
    for (int i = 0; i < kItems; ++i) {
      if (i * Plan::kThreads < left) products[slot(i * Plan::kThreads)] = values[i];
    }
  }

  SparseMember<Plan> matrix_;
  Index tile_;
  bool has_partials_;
  TileStart first_;
  int rows_;  // This many rows end in the tile.
  int entries_;
  int* bounds_;  // These follow the tile's products, whose number only the kernel knows.
};

// Neighbouring blocks take the same tile of different members, and so share its columns in L2.
template <class Plan>
void spmv_tiles(const SpmvArguments& arguments) {
  const auto members =
      static_cast<unsigned>(Plan::kBatchRank == 0 ? 1 : arguments.last - arguments.first);
  const unsigned tile = blockIdx.x / members;
  const SparseTile<Plan> work(arguments, arguments.first + (blockIdx.x - tile * members), tile);
  work.load();
  __syncthreads();
  work.sum_rows();
}

}  // namespace ream::kernel
