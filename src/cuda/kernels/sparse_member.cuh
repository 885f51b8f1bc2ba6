// One member of a sparse product, as each of its kernels sees it.
#pragma once

#include "cuda/kernels/access.cuh"
#include "cuda/kernels/base/intrinsics.cuh"

namespace ream::kernel {

// Entries and rows count from 0 here, whatever the caller's base.
template <class Plan>
class SparseMember {
 public:
  using T = typename Plan::T;
  using Start = typename Plan::Start;
  using Column = typename Plan::Column;

  SparseMember(const SpmvArguments& arguments, Index member)
      : arguments_(arguments),
        member_(member),
        values_(start_of(arguments.values.members)),
        x_(start_of(arguments.x.members)) {}

  Index row_start(Index row) const {
    const Indices& starts = arguments_.pattern.starts;
    return __ldg(reinterpret_cast<const Start*>(starts.data + row * step<Start>(starts.stride))) -
           arguments_.pattern.base;
  }

  // These two read the entry that is `ahead` of `entry`, which keeps the arithmetic short.
  // `Once` keeps what a block will not read again from pushing x out of the caches.
  template <bool Once>
  Column column(Index entry, unsigned ahead = 0) const {
    const Indices& columns = arguments_.pattern.columns;
    const Index stride = step<Column>(columns.stride);
    return read<Column, reading(Once)>(columns.data + entry * stride + ahead * stride);
  }

  template <bool Once>
  T value(Index entry, unsigned ahead = 0) const {
    if constexpr (Plan::kTransposed) {
      const Column* const positions = reinterpret_cast<const Column*>(arguments_.positions) + entry;
      return value_at(load_read_only<reading(Once)>(positions + ahead));
    } else {
      const Index stride = step<T>(arguments_.values.step);
      return read<T, reading(Once)>(values_ + entry * stride + ahead * stride);
    }
  }

  template <Reading How = Reading::kReadOnly>
  T value_at(Column position) const {
    const char* const address = values_ + position * step<T>(arguments_.values.step);
    return conjugate_if<Plan::kConjugate>(read<T, How>(address));
  }

  T x(Column column) const {
    return read<T, Reading::kReadOnly>(x_ + column * step<T>(arguments_.x.step));
  }

  void finish_row(Index row, T sum) const {
    const T alpha = read(arguments_.alpha);
    const T beta = read(arguments_.beta);
    char* const y = start_of(arguments_.y.members) + row * arguments_.y.step;
    T result = alpha == T{} ? T{} : scale(alpha, sum);
    if (beta != T{}) result = scale_add(beta, load_element<T, Plan::kAlignment>(y), result);
    store_element<Plan::kAlignment>(result, y);
  }

  // Leads to the sum of the row that a tile ends, and then that of the row that it leaves open.
  T* partials(Index tile) const {
    const Index before = (member_ - arguments_.first) * arguments_.tiling.count + tile;
    return reinterpret_cast<T*>(arguments_.partials) + 2 * before;
  }

 private:
  template <class Element>
  static Index step(Index stride) {
    return Plan::kDense ? static_cast<Index>(sizeof(Element)) : stride;
  }

  static constexpr Reading reading(bool once) { return once ? Reading::kOnce : Reading::kReadOnly; }

  template <class Element, Reading How>
  static Element read(const char* address) {
    constexpr int kAlignment = kIsComplex<Element> ? Plan::kAlignment : sizeof(Element);
    // The two halves of a misaligned number share a cache line.
    constexpr Reading kHow = kAlignment == sizeof(Element) ? How : Reading::kReadOnly;
    return load_element<Element, kAlignment, kHow>(address);
  }

  T read(const ScalarSource& scalar) const {
    const Source& source = scalar.source;
    if (source.array.data == nullptr) return from_parts<T>(source.value[0], source.value[1]);
    return stored_scalar<T>(start_of(source.array), scalar.wide, scalar.complex);
  }

  char* start_of(const Strided& array) const {
    if constexpr (Plan::kBatchRank == 0) {
      return array.data;
    } else {
      return array.data + Place<Plan::kBatchRank>(arguments_.batch, member_).offset(array.stride);
    }
  }

  const SpmvArguments& arguments_;
  Index member_;
  const char* values_;
  const char* x_;
};

// Gives each of `lanes` neighbours, a power of two, their total.
template <class T>
T sum_over_lanes(T sum, int lanes) {
#pragma unroll 1
  for (int distance = lanes / 2; distance > 0; distance /= 2) {
    if constexpr (kIsComplex<T>) {
      sum = sum + T{__shfl_xor_sync(kAllLanes, sum.re, distance),
                    __shfl_xor_sync(kAllLanes, sum.im, distance)};
    } else {
      sum += __shfl_xor_sync(kAllLanes, sum, distance);
    }
  }
  return sum;
}

template <class Term>
auto sum_in_team(const Term& term, int begin, int end, int lane, int lanes) {
  decltype(term(0)) sum = {};
#pragma unroll 4
  for (int i = begin + lane; i < end; i += lanes) sum = sum + term(i);
  return sum_over_lanes(sum, lanes);
}

// Each team of a warp sums its own range of terms. One with more than `Most` for each of its lanes
// would hold up the others, so the whole warp takes it.
template <int Most, class Term>
auto sum_in_warp(const Term& term, int begin, int end, int lane, int lanes) {
  const bool is_long = end - begin > Most * lanes;
  auto sum = sum_in_team(term, begin, is_long ? begin : end, lane, lanes);
  for (unsigned left = __ballot_sync(kAllLanes, is_long && lane == 0); left != 0;
       left &= left - 1) {
    const int owner = __ffs(static_cast<int>(left)) - 1;
    const auto total = sum_in_team(term, __shfl_sync(kAllLanes, begin, owner),
                                   __shfl_sync(kAllLanes, end, owner), threadIdx.x % kWarp, kWarp);
    if (threadIdx.x % kWarp == owner) sum = total;
  }
  return sum;
}

}  // namespace ream::kernel
