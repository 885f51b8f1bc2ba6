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

  // A lane's lines are first(lane) + past_first(index). Kept apart, the second term becomes a
  // constant in the instruction.
  static int first(int lane) { return lane * kLineRun; }
  static constexpr int past_first(int index) {
    return index / kLineRun * Lanes * kLineRun + index % kLineRun;
  }

  template <int Depth>
  static void read(const T* matrix, int lane, int k, T (&values)[Depth][Count]) {
    constexpr int kRun = kLineRun * kDepthRun;
    const T* const own = matrix + first(lane) * kLineStep + k * kDepthStep;
#pragma unroll
    for (int d = 0; d < Depth; d += kDepthRun) {
#pragma unroll
      for (int i = 0; i < Count; i += kLineRun) {
        const auto pack = *reinterpret_cast<const Pack<T, kRun>*>(
            own + (past_first(i) * kLineStep + d * kDepthStep));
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

  explicit ThreadProduct(unsigned thread)
      : down_(place_in_grid(thread, kDown, kAcross).down),
        across_(place_in_grid(thread, kDown, kAcross).across) {}

  // sums[i][j] is the element (top() + below(i), left() + beside(j)).
  int top() const { return Left::first(down_); }
  int left() const { return Right::first(across_); }
  static constexpr int below(int i) { return Left::past_first(i); }
  static constexpr int beside(int j) { return Right::past_first(j); }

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
    T of_a[Depth][Height];
    T of_b[Depth][Width];
    Left::read(a, down_, k, of_a);
    Right::read(b, across_, k, of_b);
#pragma unroll
    for (int d = 0; d < Depth; ++d) {
#pragma unroll
      for (int j = 0; j < Width; ++j) {
#pragma unroll
        for (int i = 0; i < Height; ++i) {
          sums[i][j] = multiply_add(of_a[d][i], of_b[d][j], sums[i][j]);
        }
      }
    }
  }

  int down_, across_;
};

}  // namespace ream::kernel
