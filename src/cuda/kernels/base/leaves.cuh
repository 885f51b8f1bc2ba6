// A mid-size tile is row-major, and is made of leaves, which are squares of kLeaf. A thread keeps
// one row or column of a leaf in its registers.
#pragma once

#include "cuda/kernels/base/tile_view.cuh"

namespace ream::kernel {

// The widest access of a thread moves this many entries of a row.
template <class T>
constexpr int kWidest = kVectorBytes / sizeof(T);

template <class T>
using WidestPack = Pack<T, kWidest<T>>;

template <class T>
__forceinline__ void read_pack(const T* from, T* to) {
  const auto pack = *reinterpret_cast<const WidestPack<T>*>(from);
#pragma unroll
  for (int i = 0; i < kWidest<T>; ++i) to[i] = pack.at[i];
}

template <class T>
__forceinline__ void write_pack(const T* from, T* to) {
  WidestPack<T> pack;
#pragma unroll
  for (int i = 0; i < kWidest<T>; ++i) pack.at[i] = from[i];
  *reinterpret_cast<WidestPack<T>*>(to) = pack;
}

// The compiler drops the reads of entries that are not used.
template <class T>
__forceinline__ void read_row(const T* from, T (&row)[kLeaf]) {
#pragma unroll
  for (int i = 0; i < kLeaf; i += kWidest<T>) read_pack(from + i, row + i);
}

// Entries before `first` may be left out.
template <class T>
__forceinline__ void write_row(const T (&row)[kLeaf], T* to, int first = 0) {
#pragma unroll
  for (int i = 0; i < kLeaf; i += kWidest<T>) {
    if (i + kWidest<T> > first) write_pack(row + i, to + i);
  }
}

template <class A>
__forceinline__ void read_column(A from, typename A::T (&column)[kLeaf]) {
#pragma unroll
  for (int i = 0; i < kLeaf; ++i) column[i] = from[i];
}

template <class A>
__forceinline__ void write_column(const typename A::T (&column)[kLeaf], A to) {
#pragma unroll
  for (int i = 0; i < kLeaf; ++i) to[i] = column[i];
}

// An infinite unknown gives NaNs to the filling after it, which a later sweep would pass back.
template <class T>
__forceinline__ void clear_from(int count, T (&values)[kLeaf]) {
#pragma unroll
  for (int i = 0; i < kLeaf; ++i) values[i] = i < count ? values[i] : T{};
}

template <class A>
TileView<typename A::T, kLeaf, kLeaf, A::kRowStep, true> diagonal_leaf(A tile, int first) {
  return {&tile(first, first)};
}

}  // namespace ream::kernel
