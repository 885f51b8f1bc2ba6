// LU, and what follows from it, for any size, a block to a member.
#pragma once

#include "cuda/kernels/block_lu.cuh"
#include "cuda/kernels/determinant.cuh"
#include "cuda/kernels/right_hand_sides.cuh"

namespace ream::kernel {

template <class Plan>
void general_lu(const GeneralArguments& arguments) {
  for_each_own_member(arguments.members, [&](Index member) {
    const SizedMatrix<Plan> a(arguments.members, arguments.a, arguments.a_sizes, member);
    const Pivots pivots{{arguments.members, arguments.ipiv, member}, arguments.index_base};
    BlockLu<Plan> lu(a.matrix, static_cast<int>(a.rows), static_cast<int>(a.cols), pivots,
                     arguments.shared_bytes);
    report_from_block(arguments, member, lu.run());
  });
}

// A member that must stay as it is gets factored in the block's own part of the scratch.
template <class Plan>
struct SpareCopy {
  using T = typename Plan::T;

  SpareCopy(const GeneralArguments& arguments, Index member, bool conjugate)
      : SpareCopy(arguments, {arguments.members, arguments.a, arguments.a_sizes, member},
                  conjugate) {}

  SpareCopy(const GeneralArguments& arguments, const SizedMatrix<Plan>& a, bool conjugate)
      : size(static_cast<int>(a.rows)),
        matrix(arguments.scratch + blockIdx.x * arguments.scratch_stride, sizeof(T),
               a.rows * sizeof(T)) {
    copy_matrix<Plan::kThreads>(a.matrix, matrix, size, size,
                                [&](T entry) { return conjugate_if(conjugate, entry); });
  }

  int size;
  Matrix<T, Plan::kAligned> matrix;
};

template <class Plan>
struct SpareFactors : SpareCopy<Plan> {
  SpareFactors(const GeneralArguments& arguments, Index member)
      : SpareCopy<Plan>(arguments, member, arguments.a_sizes.conjugate),
        pivots{{this->matrix.address(0, this->size), sizeof(int), 0}, 0},
        info(BlockLu<Plan>(this->matrix, this->size, this->size, pivots, arguments.shared_bytes)
                 .run()) {}

  Pivots pivots;
  int info;
};

// Calls body(x, cols) for each group of right-hand sides that falls to this block, once x holds
// alpha b. The grid's second dimension shares them out.
template <class Plan, class Body>
__forceinline__ void for_each_rhs_group(const GeneralArguments& arguments, Index member, int rows,
                                        const Body& body) {
  using T = typename Plan::T;
  const SizedMatrix<Plan> b(arguments.members, arguments.b, arguments.b_sizes, member);
  const SizedMatrix<Plan> x(arguments.members, arguments.x, arguments.x_sizes, member);
#pragma unroll 1
  for (Index first = blockIdx.y * Index{Plan::kThreads}; first < x.cols;
       first += gridDim.y * Index{Plan::kThreads}) {
    const auto cols = static_cast<int>(min(x.cols - first, Index{Plan::kThreads}));
    copy_matrix<Plan::kThreads>(b.matrix.from(0, first), x.matrix.from(0, first), rows, cols,
                                [&](T entry) { return times_alpha(arguments, entry); });
    body(x.matrix.from(0, first), cols);
  }
}

// Gives this block's share of a singular member's x NaNs, unless x holds the input.
template <class Plan>
void withhold_solution(const GeneralArguments& arguments, Index member, int rows) {
  if (arguments.in_place) return;
  const SizedMatrix<Plan> x(arguments.members, arguments.x, arguments.x_sizes, member);
#pragma unroll 1
  for (Index col = blockIdx.y; col < x.cols; col += gridDim.y) {
#pragma unroll 1
    for (int row = threadIdx.x; row < rows; row += Plan::kThreads) {
      x.matrix.set(row, col, not_a_number<typename Plan::T>());
    }
  }
}

template <class Plan>
__forceinline__ void solve_with_copy(const GeneralArguments& arguments, Index member,
                                     const SpareCopy<Plan>& factors, const Pivots& pivots,
                                     int info) {
  report_from_block(arguments, member, info);
  if (info != 0) return withhold_solution<Plan>(arguments, member, factors.size);
  for_each_rhs_group<Plan>(arguments, member, factors.size, [&](const auto& x, int cols) {
    substitute_matrix<Plan>(arguments, factors.matrix, pivots, x, factors.size, cols);
  });
}

template <class Plan>
void general_solve(const GeneralArguments& arguments) {
  for_each_own_member(arguments.members, [&](Index member) {
    if (SizedMatrix<Plan>(arguments.members, arguments.x, arguments.x_sizes, member).cols == 0) {
      return report_from_block(arguments, member, 0);
    }
    const SpareFactors<Plan> factors(arguments, member);
    solve_with_copy<Plan>(arguments, member, factors, factors.pivots, factors.info);
  });
}

// Solves for the transpose, with the sweeps of a transposed solve.
template <class Plan>
void general_inverse(const GeneralArguments& arguments) {
  for_each_own_member(arguments.members, [&](Index member) {
    const SpareFactors<Plan> factors(arguments, member);
    report_from_block(arguments, member, factors.info);
    if (factors.info != 0) return withhold_solution<Plan>(arguments, member, factors.size);
    const auto x = SizedMatrix<Plan>(arguments.members, arguments.x, arguments.x_sizes, member)
                       .matrix.transposed_if(true);
    for_each_element<Plan::kThreads>(x, factors.size, factors.size, [&](int row, int col) {
      x.set(row, col, from_parts<typename Plan::T>(row == col ? 1 : 0));
    });
    __syncthreads();
    substitute_matrix<Plan>(arguments, factors.matrix, factors.pivots, x, factors.size,
                            factors.size);
  });
}

template <class Plan>
void general_det(const GeneralArguments& arguments) {
  for_each_own_member(arguments.members, [&](Index member) {
    const SpareFactors<Plan> factors(arguments, member);
    store_determinant_of<typename Plan::T>(
        arguments, member, factors.size, [&](auto& product, int j) {
          product.take(factors.matrix.get(j, j), factors.pivots.row(j) != j);
        });
  });
}

// The whole block calls this, and gets the member's info. It latches the first pivot that is out of
// range.
template <class Member>
int check_factors(const GeneralArguments& arguments, Index member, const Member& a,
                  const Pivots& pivots, int size) {
  if (arguments.ipiv.data == nullptr) {
    const bool divides = !arguments.sweeps[0].unit && !has_zero_alpha(arguments);
    return divides ? find_zero_on_diagonal(a, size) : 0;
  }
  const int bad = find_first(size, [&](int step) {
    return static_cast<unsigned>(pivots.stored.get(step, 0)) - pivots.index_base >=
           static_cast<unsigned>(size);
  });
  if (bad == size) return find_zero_on_diagonal(a, size);
  if (threadIdx.x == 0 && blockIdx.y == 0) {
    latch_bad_pivot(arguments.latch, member, pivots.stored.get(bad, 0));
  }
  return kBadPivotInfo;
}

// This serves lu_solve, or without pivots cholesky_solve and trsm.
template <class Plan>
void general_substitute(const GeneralArguments& arguments) {
  for_each_own_member(arguments.members, [&](Index member) {
    if (SizedMatrix<Plan>(arguments.members, arguments.x, arguments.x_sizes, member).cols == 0) {
      return report_from_block(arguments, member, 0);
    }
    const SizedMatrix<Plan> a(arguments.members, arguments.a, arguments.a_sizes, member);
    const auto size = static_cast<int>(a.rows);
    const Pivots pivots{{arguments.members, arguments.ipiv, member}, arguments.index_base};
    const int info = check_factors(arguments, member, a.matrix, pivots, size);
    report_from_block(arguments, member, info);
    if (info > 0) return withhold_solution<Plan>(arguments, member, size);
    const bool solves = info == 0 && !has_zero_alpha(arguments);
    for_each_rhs_group<Plan>(arguments, member, size, [&](const auto& x, int cols) {
      if (solves) substitute_matrix<Plan>(arguments, a.matrix, pivots, x, size, cols);
    });
  });
}

}  // namespace ream::kernel
