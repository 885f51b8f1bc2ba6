// Cholesky factors and solves of any size, a block to a member, in leaves and panels as in
// block_lu.cuh.
#pragma once

#include "cuda/kernels/general_solvers.cuh"

namespace ream::kernel {

template <class Plan>
class BlockCholesky {
  using T = typename Plan::T;
  using Member = Matrix<T, Plan::kAligned>;

 public:
  BlockCholesky(const Member& a, int size, int room) : a_(a), size_(size), room_(room) {}

  // Returns LAPACK's info.
  int run() {
    factor<kPanel>(0, size_);
    return info_;
  }

 private:
  template <int Width>
  void factor(int first, int end) {
#pragma unroll 1
    for (; first < end; first += Width) {
      const int next = min(first + Width, end);
      if constexpr (Width == kLeaf) {
        with_quick_copy<Plan, true>(
            a_.from(first, first), size_ - first, next - first, room_,
            [&](const Member& leaf) { factor_leaf(leaf, first, next - first); });
      } else {
        factor<kLeaf>(first, next);
      }
      if (next == end) break;
      const Member below = a_.from(next, first);
      subtract_product<Plan, true>(a_.from(next, next), {below}, {below.transposed_if(true), true},
                                   size_ - next, end - next, next - first);
    }
  }

  void factor_leaf(const Member& leaf, int first, int cols) {
    const int rows = size_ - first;
#pragma unroll 1
    for (int j = 0; j < cols; ++j) {
      const RealOf<T> square = real_part(leaf.get(j, j));
      if (info_ == 0 && !(square > 0)) info_ = first + j + 1;
      const RealOf<T> root = sqrt(square);
      const RealOf<T> reciprocal = 1 / root;
      __syncthreads();
      for (int row = j + threadIdx.x; row < rows; row += Plan::kThreads) {
        leaf.set(row, j, row == j ? from_parts<T>(root) : leaf.get(row, j) * reciprocal);
      }
      __syncthreads();
      const Member rest = leaf.from(j + 1, j + 1);
      const Member column = leaf.from(j + 1, j);
      for_each_element<Plan::kThreads>(rest, rows - j - 1, cols - j - 1, [&](int row, int col) {
        if (row < col) return;
        rest.set(row, col,
                 multiply_add(-column.get(row, 0), column.get(col, 0, true), rest.get(row, col)));
      });
      __syncthreads();
    }
  }

  Member a_;
  int size_, room_;
  int info_ = 0;
};

template <class Plan>
void general_cholesky(const GeneralArguments& arguments) {
  for_each_own_member(arguments.members, [&](Index member) {
    const SizedMatrix<Plan> a(arguments.members, arguments.a, arguments.a_sizes, member);
    const int info =
        BlockCholesky<Plan>(a.matrix, static_cast<int>(a.rows), arguments.shared_bytes).run();
    report_from_block(arguments, member, info);
  });
}

// The sweeps conjugate the factor where that is meant.
template <class Plan>
void general_definite_solve(const GeneralArguments& arguments) {
  for_each_own_member(arguments.members, [&](Index member) {
    const SpareCopy<Plan> copy(arguments, member, false);
    const int info = BlockCholesky<Plan>(copy.matrix, copy.size, arguments.shared_bytes).run();
    solve_with_copy(arguments, member, copy, Pivots{{nullptr, 0, 0}, 0}, info);
  });
}

}  // namespace ream::kernel
