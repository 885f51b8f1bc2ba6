// Inverses of a block's members. The lane group that factored a matrix keeps a few rows of its
// inverse to a lane, in registers: row i solves y L U = e_i, and needs nothing from the others.
#pragma once

#include "elimination.cuh"
#include "tile.cuh"

namespace ream::kernel {

template <class Plan>
class Inversion {
  using T = typename Plan::T;
  using A = typename Plan::A;
  static constexpr int kSize = A::kRows;
  static constexpr int kLanes = Plan::kLanes;
  static constexpr int kSlots = ceil_div(kSize, kLanes);

 public:
  Inversion(const LaneGroup<kLanes>& group, bool active, T* matrix)
      : lane_(group.lane()), writes_(active && !group.is_spare()), matrix_(matrix) {}

  // Replaces the factors. Position j of them is row order[j] of the matrix.
  __forceinline__ void run(const int* order) {
    invert_diagonal();
    __syncwarp();
    through_upper();
    through_lower();
    __syncwarp();
#pragma unroll
    for (int j = 0; j < kSize; ++j) {
      const int col = order[j];
#pragma unroll
      for (int r = 0; r < kSlots; ++r) {
        if (writes_ && row(r) < kSize) A::at(matrix_, row(r), col) = rows_[r][j];
      }
    }
  }

 private:
  int row(int slot) const { return slot * kLanes + lane_; }

  void invert_diagonal() const {
#pragma unroll 1
    for (int i = lane_; writes_ && i < kSize; i += kLanes) {
      A::at(matrix_, i, i) = Divisor<T>::of(A::at(matrix_, i, i)).into(from_parts<T>(1));
    }
  }

  // A row's zeros before the diagonal give no terms.
  __forceinline__ void through_upper() {
#pragma unroll
    for (int col = 0; col < kSize; ++col) {
#pragma unroll
      for (int r = 0; r < kSlots; ++r) rows_[r][col] = from_parts<T>(row(r) == col ? 1 : 0);
    }
#pragma unroll
    for (int j = 0; j < kSize; ++j) {
#pragma unroll
      for (int col = j; col < kSize; ++col) {
        const T entry = A::at(matrix_, j, col);
#pragma unroll
        for (int r = 0; r <= j / kLanes; ++r) {
          if (r == j / kLanes && lane_ > j % kLanes) continue;
          T& y = rows_[r][col];
          y = col == j ? multiply(y, entry) : multiply_add(-entry, rows_[r][j], y);
        }
      }
    }
  }

  __forceinline__ void through_lower() {
#pragma unroll
    for (int j = kSize - 1; j > 0; --j) {
#pragma unroll
      for (int col = j - 1; col >= 0; --col) {
        const T entry = A::at(matrix_, j, col);
#pragma unroll
        for (T(&y)[kSize] : rows_) y[col] = multiply_add(-entry, y[j], y[col]);
      }
    }
  }

  int lane_;
  bool writes_;
  T* matrix_;
  T rows_[kSlots][kSize];
};

template <class Plan>
void inverse(const SolverArguments& arguments) {
  const typename Plan::A a;
  const typename Plan::X x;  // in the same place
  const typename Plan::Pivots pivots;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  a.load(arguments.members, arguments.a, range);
  finish_copies();
  for_each_member<Plan>(arguments.members, range, [&](const auto& group, int member, bool active) {
    Elimination<Plan, false> elimination(group, active, a.member(member));
    const int info = elimination.run(pivots.member(member));
    elimination.write_factors(a.member(member));
    elimination.write_order(pivots.member(member));
    __syncwarp();
    if (active && group.lane() == 0) {
      report_info<Plan::kNestedInfo>(arguments.members, arguments.info, arguments.latch,
                                     range.first + member, info);
    }
    Inversion<Plan>(group, active, a.member(member)).run(pivots.member(member));
  });
  __syncthreads();
  x.store(arguments.members, arguments.x, range);
}

}  // namespace ream::kernel
