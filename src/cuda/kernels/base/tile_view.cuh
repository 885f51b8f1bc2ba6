// What a step sees of a tile: one matrix on the chip, whose sizes and strides are constants.
#pragma once

#include "cuda/kernels/base/arithmetic.cuh"
#include "cuda/kernels/base/constants.cuh"

namespace ream::kernel {

// `Leading` is the distance from column to column, or from row to row if the matrix is `RowMajor`.
// With `Conjugate`, the matrix that is meant is the conjugate of the one that is stored. One
// aligned read can take `Run` neighbouring entries.
template <class Element, int Rows, int Cols, int Leading, bool RowMajor = false,
          bool Conjugate = false, int Run = 1>
struct TileView {
  using T = Element;
  static constexpr int kRows = Rows;
  static constexpr int kCols = Cols;
  static constexpr bool kRowMajor = RowMajor;
  static constexpr bool kConjugate = Conjugate;
  static constexpr int kRowStep = RowMajor ? Leading : 1;
  static constexpr int kColStep = RowMajor ? 1 : Leading;
  static constexpr int kRun = Run;

  T& operator()(int row, int col) const { return data[row * kRowStep + col * kColStep]; }
  T& operator[](int row) const { return data[row * kRowStep]; }

  // Returns a view whose indices count from this entry.
  TileView from(int row, int col) const { return {&(*this)(row, col)}; }

  TileView<T, Rows, 1, Leading, RowMajor, Conjugate> column(int col) const {
    return {&(*this)(0, col)};
  }

  T* data;
};

template <class T, int Rows, int Cols, int Leading, bool RowMajor, bool Conjugate, int Run>
TileView<T, Cols, Rows, Leading, !RowMajor, Conjugate, Run> transposed(
    TileView<T, Rows, Cols, Leading, RowMajor, Conjugate, Run> view) {
  return {view.data};
}

}  // namespace ream::kernel
