// The inverse of a tile from its LU factors. A lane group keeps a few rows of the inverse to a
// lane, in registers: row i solves y L U = e_i, and needs nothing from the others.
//
// A band of a few unknowns is finished, and then subtracted from each band that is still to come.
// As in the elimination, the bands of a large matrix share the code for that.
#pragma once

#include "cuda/kernels/base/lane_group.cuh"
#include "cuda/kernels/base/panels.cuh"

namespace ream::kernel {

template <class A, int Lanes>
class Inversion {
  using T = typename A::T;
  static constexpr int kSize = A::kRows;
  static constexpr int kSlots = ceil_div(kSize, Lanes);
  static constexpr int kBand = sizeof(T) == 16 && kSlots > 1 ? 2 : 4;
  static constexpr int kLastBand = (kSize - 1) / kBand * kBand;
  // Past this many multiply-adds of real numbers, bands share their code.
  static constexpr int kMostWritten = 1600;
  static constexpr bool kShares = kMostWritten < kSlots * kSize * kSize * (kIsComplex<T> ? 4 : 1);

 public:
  Inversion(const LaneGroup<Lanes>& group, bool active, A matrix)
      : lane_(group.lane()), writes_(active && !group.is_spare()), matrix_(matrix) {}

  // Replaces the factors. Position j of them is row order[j] of the matrix.
  __forceinline__ void run(const int* order) {
    invert_diagonal();
    __syncwarp();
#pragma unroll
    for (int col = 0; col < kSize; ++col) {
#pragma unroll
      for (int r = 0; r < kSlots; ++r) {
        rows_[r][col] = T{col / Lanes == r && col % Lanes == lane_ ? RealOf<T>{1} : 0};
      }
    }
    through_upper<0>();
    through_lower<kLastBand>();
    __syncwarp();
    if (!writes_) return;
#pragma unroll
    for (int j = 0; j < kSize; ++j) {
      const A own = matrix_.from(lane_, order[j]);
#pragma unroll
      for (int r = 0; r < kSlots; ++r) {
        if ((r + 1) * Lanes <= kSize || row(r) < kSize) own[r * Lanes] = rows_[r][j];
      }
    }
  }

 private:
  int row(int slot) const { return slot * Lanes + lane_; }

  static constexpr int width_of(int first) { return smaller(kBand, kSize - first); }

  void invert_diagonal() const {
#pragma unroll 1
    for (int i = lane_; writes_ && i < kSize; i += Lanes) {
      matrix_(i, i) = divide(T{1}, matrix_(i, i));
    }
  }

  template <int Rows, int Cols>
  __forceinline__ auto factors_at(int row, int col) const {
    Patch<A, Rows, Cols, kBand> patch;
    patch.read(matrix_.from(row, col));
    return patch;
  }

  // A row's zeros before the diagonal give no terms, so the slots join in one after the other. The
  // bands from `First` on share their code until another does.
  template <int First>
  __forceinline__ void through_upper() {
    if constexpr (First < kSize) {
      constexpr int kJoined = smaller(ceil_div(First + kBand, Lanes), kSlots);
      constexpr int kEnd = kShares ? smaller(kJoined * Lanes / kBand * kBand, kSize) : 0;
      constexpr int kNext = kEnd > First ? ceil_div(kEnd, kBand) * kBand : First + kBand;
#pragma unroll 1
      for (int first = First; first < kNext; first += kBand)
        upper_band<First, First, kNext, kJoined>(first);
      through_upper<kNext>();
    }
  }

  // Takes the columns from `Left` on through the band at `first`, which is in [First, End).
  template <int Left, int First, int End, int Joined>
  __forceinline__ void upper_band(int first) {
    constexpr int kWidth = width_of(Left);
    const auto has_begun = [&](int slot, int j) {
      return (slot + 1) * Lanes <= First + 1 || row(slot) <= j;
    };
    if (Left < End && Left == first) {
      auto upper = factors_at<kWidth, kWidth>(Left, Left);
#pragma unroll
      for (int j = 0; j < kWidth; ++j) {
#pragma unroll
        for (int r = 0; r < Joined; ++r) {
          T* const y = rows_[r] + Left;
          if (has_begun(r, Left + j)) {
            y[j] = multiply(y[j], upper(j, j));
#pragma unroll
            for (int col = j + 1; col < kWidth; ++col)
              y[col] = multiply_add(-upper(j, col), y[j], y[col]);
          }
          known_[r][j] = y[j];
        }
      }
    } else if (Left > First && (Left >= End || Left > first)) {
      auto upper = factors_at<kBand, kWidth>(first, Left);
#pragma unroll
      for (int j = 0; j < kBand; ++j) {
#pragma unroll
        for (int r = 0; r < Joined; ++r) {
          if (!has_begun(r, first + j)) continue;
          T* const y = rows_[r] + Left;
#pragma unroll
          for (int col = 0; col < kWidth; ++col)
            y[col] = multiply_add(-upper(j, col), known_[r][j], y[col]);
        }
      }
    }
    if constexpr (Left < kLastBand) upper_band<Left + kBand, First, End, Joined>(first);
  }

  // The bands from `First` back share their code, unless this one is narrow.
  template <int First>
  __forceinline__ void through_lower() {
    constexpr int kLeast = kShares && width_of(First) == kBand ? 0 : First;
#pragma unroll 1
    for (int first = First; first >= kLeast; first -= kBand)
      lower_band<First, First, kLeast>(first);
    if constexpr (kLeast > 0) through_lower<kLeast - kBand>();
  }

  // Takes the columns from `Left`'s band back through the band at `first`, in [Least, First].
  template <int Left, int First, int Least>
  __forceinline__ void lower_band(int first) {
    constexpr int kHeight = width_of(First);
    if (Left >= Least && Left == first) {
      auto lower = factors_at<kHeight, kHeight>(Left, Left);
#pragma unroll
      for (int j = kHeight - 1; j >= 0; --j) {
#pragma unroll
        for (int r = 0; r < kSlots; ++r) {
          T* const y = rows_[r] + Left;
#pragma unroll
          for (int col = 0; col < j; ++col) y[col] = multiply_add(-lower(j, col), y[j], y[col]);
          known_[r][j] = y[j];
        }
      }
    } else if constexpr (Left < First) {
      if (Left < Least || Left < first) {
        auto lower = factors_at<kHeight, kBand>(first, Left);
#pragma unroll
        for (int j = kHeight - 1; j >= 0; --j) {
#pragma unroll
          for (int r = 0; r < kSlots; ++r) {
            T* const y = rows_[r] + Left;
#pragma unroll
            for (int col = 0; col < kBand; ++col)
              y[col] = multiply_add(-lower(j, col), known_[r][j], y[col]);
          }
        }
      }
    }
    if constexpr (Left > 0) lower_band<Left - kBand, First, Least>(first);
  }

  int lane_;
  bool writes_;
  A matrix_;
  T rows_[kSlots][kSize];
  T known_[kSlots][kBand] = {};  // This holds the present band of each row.
};

}  // namespace ream::kernel
