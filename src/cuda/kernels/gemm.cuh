// c = alpha a b + beta c for a block's members.
#pragma once

#include "factors.cuh"
#include "product.cuh"

namespace ream::kernel {

// Sets each of the thread's elements of c to combine(sum, element).
template <class Plan, class Combine, class T = typename Plan::T>
void for_each_sum(const typename Plan::Product& product,
                  const T (&sums)[Plan::kHeight][Plan::kWidth], T* c, const Combine& combine) {
  using C = typename Plan::C;
  using Product = typename Plan::Product;
  T* const corner = &C::at(c, product.top(), product.left());
  const int rows = C::kRows - product.top();
  const int cols = C::kCols - product.left();
#pragma unroll
  for (int j = 0; j < Plan::kWidth; ++j) {
#pragma unroll
    for (int i = 0; i < Plan::kHeight; ++i) {
      if (Product::kRowsCovered > C::kRows && Product::below(i) >= rows) continue;
      if (Product::kColsCovered > C::kCols && Product::beside(j) >= cols) continue;
      T& element = C::at(corner, Product::below(i), Product::beside(j));
      element = combine(sums[i][j], element);
    }
  }
}

template <class Plan, class T = typename Plan::T>
void write_sums(const GemmArguments& arguments, Index /*member*/,
                const typename Plan::Product& product, const T (&sums)[Plan::kHeight][Plan::kWidth],
                T* c) {
  const T alpha = from_parts<T>(arguments.alpha[0], arguments.alpha[1]);
  const T beta = from_parts<T>(arguments.beta[0], arguments.beta[1]);
  const auto write = [&](const auto& combine) { for_each_sum<Plan>(product, sums, c, combine); };
  if (arguments.reads_c) {
    write([&](T sum, T old) { return scale_add(beta, old, scale(alpha, sum)); });
  } else if (!kIsComplex<T> || arguments.alpha[1] == 0) {
    write([&](T sum, const T&) { return sum * static_cast<RealOf<T>>(arguments.alpha[0]); });
  } else {
    write([&](T sum, const T&) { return multiply(alpha, sum); });
  }
}

template <class Plan, class T = typename Plan::T>
void write_sums(const ScaledGemmArguments& arguments, Index member,
                const typename Plan::Product& product, const T (&sums)[Plan::kHeight][Plan::kWidth],
                T* c) {
  const MemberFactors<T> factors(arguments, member);
  for_each_sum<Plan>(product, sums, c, [&](T sum, T old) { return factors.combine(sum, old); });
}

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
    if (works) write_sums<Plan>(arguments, range.first + member, product, sums, c.member(member));
  }
  __syncthreads();
  c.store(arguments.members, arguments.c, range);
}

}  // namespace ream::kernel
