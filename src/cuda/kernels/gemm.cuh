// c = alpha a b + beta c for a block's members.
#pragma once

#include "cuda/kernels/scalars.cuh"
#include "cuda/kernels/steps/product.cuh"
#include "cuda/kernels/steps/tensor_product.cuh"
#include "cuda/kernels/tile.cuh"

namespace ream::kernel {

// The type of the arguments says whether each member may have an alpha and a beta of its own.
template <class Plan, class Arguments>
void gemm(const Arguments& arguments) {
  using T = typename Plan::T;
  using Product = typename Plan::Product;
  constexpr int kPerRound = Plan::kMembers / Plan::kRounds;
  // If C is only written, and all at once, it takes the place of A and B.
  const bool overwrites = Plan::kRounds == 1 && !arguments.reads_c;
  const typename Plan::A a;
  const typename Plan::B b;
  const typename Plan::C c(overwrites ? 0 : Plan::kInputBytes);
  const BlockRange range = block_range<Plan::kMembers>(arguments.members);
  a.load(arguments.members, arguments.a, range);
  b.load(arguments.members, arguments.b, range);
  if (arguments.reads_c) c.load(arguments.members, arguments.c, range);
  finish_copies();

  const int slot = threadIdx.x / Product::kThreads;
  const Product product(threadIdx.x % Product::kThreads);
#pragma unroll 1
  for (int round = 0; round < Plan::kRounds; ++round) {
    const int member = round * kPerRound + slot;
    const bool works = slot < kPerRound && member < range.count;
    T sums[Plan::kHeight][Plan::kWidth] = {};
    if (works) product.accumulate(a.member(member), b.member(member), sums);
    if (overwrites) __syncthreads();
    if (works) {
      const auto result = c.member(member);
      apply_scalars<T>(arguments, range.first + member,
                       [&](const auto& combine) { write_sums(product, sums, result, combine); });
    }
  }
  __syncthreads();
  c.store(arguments.members, arguments.c, range);
}

}  // namespace ream::kernel
