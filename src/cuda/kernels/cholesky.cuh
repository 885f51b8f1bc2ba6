// Cholesky factors of a block's members. A lane group holds one lower triangle in registers, a few
// rows to a lane. A finished column goes to the tile, which is also how the other lanes get it.
#pragma once

#include "lane_group.cuh"
#include "tile.cuh"

namespace ream::kernel {

template <class Real>
struct Root {
  Real value, reciprocal;
};

template <class Real>
Root<Real> root_of(Real square) {
  const Real value = sqrt(square);
  return {value, 1 / value};
}

// A copy in each step would make a large matrix's code overflow the instruction cache.
template <class Real>
__noinline__ Root<Real> root_out_of_line(Real square) {
  return root_of(square);
}

// Goes on past a failure, and returns LAPACK's info.
template <class A, int Lanes, class T>
__forceinline__ int take_roots(const LaneGroup<Lanes>& group, T* matrix, bool writes) {
  constexpr int kSize = A::kRows;
  constexpr int kSlots = ceil_div(kSize, Lanes);
  const auto row = [&](int slot) { return slot * Lanes + group.lane(); };
  T rows[kSlots][kSize];
#pragma unroll
  for (int col = 0; col < kSize; ++col) {
#pragma unroll
    for (int r = col / Lanes; r < kSlots; ++r) {
      rows[r][col] = A::at(matrix, min(row(r), kSize - 1), col);
    }
  }
  __syncwarp();  // every lane has read its rows before any is written back
  int info = 0;
#pragma unroll
  for (int j = 0; j < kSize; ++j) {
    const RealOf<T> square = group.from_lane(real_part(rows[j / Lanes][j]), j % Lanes);
    if (info == 0 && !(square > 0)) info = j + 1;
    const auto root = kSize > 8 ? root_out_of_line(square) : root_of(square);
#pragma unroll
    for (int r = j / Lanes; r < kSlots; ++r) {
      rows[r][j] = row(r) == j ? from_parts<T>(root.value) : rows[r][j] * root.reciprocal;
      if (writes && row(r) >= j && row(r) < kSize) A::at(matrix, row(r), j) = rows[r][j];
    }
    if constexpr (Lanes > 1) __syncwarp();
#pragma unroll
    for (int col = j + 1; col < kSize; ++col) {
      const T factor =
          conjugate_if<true>(Lanes == 1 ? rows[col / Lanes][j] : A::at(matrix, col, j));
#pragma unroll
      for (int r = col / Lanes; r < kSlots; ++r) {
        rows[r][col] = multiply_add(-rows[r][j], factor, rows[r][col]);
      }
    }
  }
  return info;
}

template <class Plan>
void cholesky(const SolverArguments& arguments) {
  const typename Plan::A a;
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  a.load(arguments.members, arguments.a, range);
  finish_copies();
  for_each_member<Plan>(arguments.members, range, [&](const auto& group, int member, bool active) {
    const int info =
        take_roots<typename Plan::A>(group, a.member(member), active && !group.is_spare());
    if (active && group.lane() == 0) {
      report_info<Plan::kNestedInfo>(arguments.members, arguments.info, arguments.latch,
                                     range.first + member, info);
    }
  });
  __syncthreads();
  typename Plan::Lower().store(arguments.members, arguments.a, range);
}

}  // namespace ream::kernel
