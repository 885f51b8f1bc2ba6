// Finding, reading and writing the elements of vectors, straight from global memory.
#pragma once

#include "cuda/kernels/base/arithmetic.cuh"
#include "cuda/kernels/base/intrinsics.cuh"
#include "cuda/kernels/members.cuh"
#include "cuda/kernels/vector_arguments.cuh"

namespace ream::kernel {

// A place is an element's indices along `Rank` axes.
template <int Rank>
struct Place {
  Index along[Rank];

  Place(const Extents& axes, Index number) {
#pragma unroll
    for (int axis = 0; axis + 1 < Rank; ++axis) {
      const Index outer = __umul64hi(number, axes.multiplier[axis]) >> axes.shift[axis];
      along[axis] = number - outer * axes.extent[axis];
      number = outer;
    }
    along[Rank - 1] = number;
  }

  Index offset(const Index (&stride)[kMaxAxes]) const {
    Index bytes = 0;
#pragma unroll
    for (int axis = 0; axis < Rank; ++axis) bytes += along[axis] * stride[axis];
    return bytes;
  }
};

// A run is `Count` neighbouring elements, moved in the widest pieces that their alignment allows.
template <class T, int Count, int Alignment>
struct Run {
  using Real = RealOf<T>;
  static constexpr int kWidth = sizeof(T) / sizeof(Real);
  static constexpr int kPerPiece = smaller(Alignment / sizeof(Real), Count* kWidth);
  using Piece = Pack<Real, kPerPiece>;

  template <class Element>
  static auto& part(Element* elements, int index) {
    if constexpr (kIsComplex<T>) {
      return index % 2 == 0 ? elements[index / 2].re : elements[index / 2].im;
    } else {
      return elements[index];
    }
  }

  template <Reading How = Reading::kWritable>
  static void load(const char* from, T* to) {
#pragma unroll
    for (int first = 0; first < Count * kWidth; first += kPerPiece) {
      const auto* const address = reinterpret_cast<const Piece*>(from + first * sizeof(Real));
      const Piece piece = How == Reading::kWritable ? *address : load_read_only<How>(address);
#pragma unroll
      for (int i = 0; i < kPerPiece; ++i) part(to, first + i) = piece.at[i];
    }
  }

  static void store(const T* from, char* to) {
#pragma unroll
    for (int first = 0; first < Count * kWidth; first += kPerPiece) {
      Piece piece;
#pragma unroll
      for (int i = 0; i < kPerPiece; ++i) piece.at[i] = part(from, first + i);
      *reinterpret_cast<Piece*>(to + first * sizeof(Real)) = piece;
    }
  }
};

template <class T, int Alignment = sizeof(RealOf<T>), Reading How = Reading::kWritable>
T load_element(const char* from) {
  T element;
  Run<T, 1, Alignment>::template load<How>(from, &element);
  return element;
}

template <int Alignment, class T>
void store_element(T element, char* to) {
  Run<T, 1, Alignment>::store(&element, to);
}

}  // namespace ream::kernel
