// The compute stage of a product. Each thread sums a small rectangle of one member's result in
// registers, over ascending k.
#pragma once

#include "tile.cuh"

namespace ream::kernel {

// One factor, as `Lanes` threads see it that each need `Count` of its lines: rows of A, or columns
// of B. Lines are dealt out in runs that one read can take, so neighbouring threads read
// neighbouring addresses. Lines past the edge read padding, and their sums are never stored.
template <class T, class Side, bool LinesAreRows, int Count, int Lanes>
struct Factor {
  static constexpr bool kAlongDepth = Side::kRowMajor == LinesAreRows;
  static constexpr int kLineStep = LinesAreRows ? Side::kRowStep : Side::kColStep;
  static constexpr int kDepthStep = LinesAreRows ? Side::kColStep : Side::kRowStep;
  static constexpr int kLineRun = kAlongDepth ? 1 : smaller(Side::kRun, Count & -Count);
  static constexpr int kDepthRun = kAlongDepth ? Side::kRun : 1;

  static int line(int lane, int index) {
    return (index / kLineRun * Lanes + lane) * kLineRun + index % kLineRun;
  }

  template <int Depth>
  static void read(const T* matrix, int lane, int k, T (&values)[Depth][Count]) {
    constexpr int kRun = kLineRun * kDepthRun;
#pragma unroll
    for (int d = 0; d < Depth; d += kDepthRun) {
#pragma unroll
      for (int i = 0; i < Count; i += kLineRun) {
        const auto pack = *reinterpret_cast<const Pack<T, kRun>*>(
            matrix + line(lane, i) * kLineStep + (k + d) * kDepthStep);
#pragma unroll
        for (int e = 0; e < kRun; ++e) {
          const T value = conjugate_if<Side::kConjugate>(pack.at[e]);
          if (!kAlongDepth) values[d][i + e] = value;
          if (kAlongDepth && d + e < Depth) values[d + e][i] = value;
        }
      }
    }
  }
};

template <class T, class A, class B, int Height, int Width>
class ThreadProduct {
  static constexpr int kDown = ceil_div(A::kRows, Height);
  static constexpr int kAcross = ceil_div(B::kCols, Width);
  using Left = Factor<T, A, true, Height, kDown>;
  using Right = Factor<T, B, false, Width, kAcross>;

 public:
  static constexpr int kThreads = kDown * kAcross;  // for one member
  static constexpr int kRowsCovered = kDown * Height;
  static constexpr int kColsCovered = kAcross * Width;

  explicit ThreadProduct(unsigned thread) : down_(thread % kDown), across_(thread / kDown) {}

  int row(int i) const { return Left::line(down_, i); }
  int col(int j) const { return Right::line(across_, j); }

  void accumulate(const T* a, const T* b, T (&sums)[Height][Width]) const {
    constexpr int kStep = Left::kDepthRun > Right::kDepthRun ? Left::kDepthRun : Right::kDepthRun;
    constexpr int kWhole = A::kCols / kStep * kStep;
    // Enough to hide the reads, and short enough to compile quickly.
    constexpr int kUnroll = ceil_div(kIsComplex<T> ? 128 : 512, Height * Width * kStep);
#pragma unroll kUnroll
    for (int k = 0; k < kWhole; k += kStep) advance<kStep>(a, b, k, sums);
    if constexpr (kWhole < A::kCols) advance<A::kCols - kWhole>(a, b, kWhole, sums);
  }

 private:
  template <int Depth>
  __forceinline__ void advance(const T* a, const T* b, int k, T (&sums)[Height][Width]) const {
    T left[Depth][Height];
    T right[Depth][Width];
    Left::read(a, down_, k, left);
    Right::read(b, across_, k, right);
#pragma unroll
    for (int d = 0; d < Depth; ++d) {
#pragma unroll
      for (int j = 0; j < Width; ++j) {
#pragma unroll
        for (int i = 0; i < Height; ++i) {
          sums[i][j] = multiply_add(left[d][i], right[d][j], sums[i][j]);
        }
      }
    }
  }

  int down_, across_;
};

}  // namespace ream::kernel
