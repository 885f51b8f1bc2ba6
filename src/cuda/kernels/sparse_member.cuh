// One member of a sparse product, as each of its kernels sees it.
#pragma once

#include "access.cuh"
#include "intrinsics.cuh"

namespace ream::kernel {

template <class T>
T read_factor(const Factor& factor, const Members& members, Index member) {
  if (factor.array.data == nullptr) return from_parts<T>(factor.value[0], factor.value[1]);
  const char* const address = factor.array.data + nested_offset(members, factor.array, member);
  const auto part = [&](int i) -> double {
    return factor.wide ? reinterpret_cast<const double*>(address)[i]
                       : reinterpret_cast<const float*>(address)[i];
  };
  return from_parts<T>(part(0), factor.complex ? part(1) : 0);
}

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
        values_(start_of(arguments.values)),
        x_(start_of(arguments.x) - step<T>(arguments.x.row_stride) * arguments.pattern.base) {}

  Index row_start(Index row) const {
    const Indices& starts = arguments_.pattern.starts;
    return __ldg(reinterpret_cast<const Start*>(starts.data + row * step<Start>(starts.stride))) -
           arguments_.pattern.base;
  }

  // `Once` keeps what a block will not read again from pushing x out of the caches.
  template <bool Once>
  Column column(Index entry) const {
    const Indices& columns = arguments_.pattern.columns;
    return read<Column, Once>(columns.data + entry * step<Column>(columns.stride));
  }

  template <bool Once>
  T value(Index entry) const {
    if constexpr (Plan::kTransposed) {
      entry = read<Column, Once>(arguments_.positions + entry * sizeof(Column));
    }
    const char* const address = values_ + entry * step<T>(arguments_.values.row_stride);
    return conjugate_if<Plan::kConjugate>(read < T, Once && !Plan::kTransposed > (address));
  }

  T x(Column column) const {
    return read<T, false>(x_ + column * step<T>(arguments_.x.row_stride));
  }

  void finish_row(Index row, T sum) const {
    const T alpha = read_factor<T>(arguments_.alpha, arguments_.members, member_);
    const T beta = read_factor<T>(arguments_.beta, arguments_.members, member_);
    char* const y = start_of(arguments_.y) + row * arguments_.y.row_stride;
    T result = alpha == T{} ? T{} : scale(alpha, sum);
    if (beta != T{}) result = scale_add(beta, load_element<T, Plan::kAlignment>(y), result);
    store_element<Plan::kAlignment>(result, y);
  }

  // The sum of the row that a tile ends, and after it that of the row that the tile leaves open.
  T* partials(Index tile) const {
    const Index before = (member_ - arguments_.members.first) * arguments_.tiling.count + tile;
    return reinterpret_cast<T*>(arguments_.partials) + 2 * before;
  }

 private:
  template <class Element>
  static Index step(Index stride) {
    return Plan::kDense ? static_cast<Index>(sizeof(Element)) : stride;
  }

  template <class Element, bool Once>
  static Element read(const char* address) {
    if constexpr (!kIsComplex<Element>) {
      return load_read_only<Once>(reinterpret_cast<const Element*>(address));
    } else if constexpr (Plan::kAlignment == sizeof(Element)) {
      const auto pair = load_read_only<Once>(reinterpret_cast<const typename Plan::Pair*>(address));
      return {pair.x, pair.y};
    } else {
      using Real = RealOf<Element>;
      return {read<Real, false>(address), read<Real, false>(address + sizeof(Real))};
    }
  }

  char* start_of(const Array& array) const {
    return array.data + nested_offset(arguments_.members, array, member_);
  }

  const SpmvArguments& arguments_;
  Index member_;
  const char* values_;
  const char* x_;
};

// The total of `lanes` neighbours, a power of two, in each of them.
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

}  // namespace ream::kernel
