// What the steps share that factor a tile in place, a panel of a few columns at a time.
#pragma once

#include "cuda/kernels/base/tile_view.cuh"

namespace ream::kernel {

// A loop over a panel's rows, or over the columns before it, takes this many at a time. A panel's
// width is a multiple of that, unless it is the whole matrix's.
template <class T>
constexpr int kStripOf = sizeof(T) == 16 ? 2 : 4;

// The first panel takes the odd columns, so that the rest of the matrix is whole panels. A lane
// takes every `Lanes`-th of the rows that are left, each in a slot of its own.
template <int Size, int Width, int Lanes>
struct Panels {
  static constexpr int kOdd = Size % Width;
  static constexpr int kFirstWidth = smaller(Size, kOdd > Width / 2 ? kOdd : Width + kOdd);

  // Every panel starts at a multiple of this.
  static constexpr int kMultiple = (kFirstWidth | Width) & -(kFirstWidth | Width);

  static constexpr int slots_from(int first) { return ceil_div(Size - first, Lanes); }

  // Panels that need as many slots can share their code. This returns where those end.
  static constexpr int end_of_alike(int first) {
    int end = first;
    while (slots_from(end) == slots_from(first)) end += Width;
    return end;
  }
};

// A patch is a few neighbouring entries of a tile, in registers. Its first index along the tile's
// contiguous lines is a multiple of `Multiple`, which decides how wide its accesses can be.
template <class A, int Rows, int Cols, int Multiple>
struct Patch {
  using T = typename A::T;
  static constexpr int kWidths = A::kRun | Multiple | (A::kRowMajor ? Cols : Rows);
  static constexpr int kRun = kWidths & -kWidths;

  __forceinline__ void read(A corner) {
    for_each_run([&](int row, int col) {
      const auto pack = *reinterpret_cast<const Pack<T, kRun>*>(&corner(row, col));
#pragma unroll
      for (int i = 0; i < kRun; ++i) along(row, col, i) = pack.at[i];
    });
  }

  __forceinline__ void write(A corner) {
    for_each_run([&](int row, int col) {
      Pack<T, kRun> pack;
#pragma unroll
      for (int i = 0; i < kRun; ++i) pack.at[i] = along(row, col, i);
      *reinterpret_cast<Pack<T, kRun>*>(&corner(row, col)) = pack;
    });
  }

  T& operator()(int row, int col) { return at[row][col]; }
  T& operator[](int index) { return Cols == 1 ? at[index][0] : at[0][index]; }

  T at[Rows][Cols];

 private:
  T& along(int row, int col, int i) { return A::kRowMajor ? at[row][col + i] : at[row + i][col]; }

  template <class Body>
  static __forceinline__ void for_each_run(const Body& body) {
#pragma unroll
    for (int col = 0; col < Cols; col += A::kRowMajor ? kRun : 1) {
#pragma unroll
      for (int row = 0; row < Rows; row += A::kRowMajor ? 1 : kRun) body(row, col);
    }
  }
};

}  // namespace ream::kernel
