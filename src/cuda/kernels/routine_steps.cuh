// A routine's products and solvers, for a thread or for a lane group.
#pragma once

#include "cuda/kernels/steps/cholesky.cuh"
#include "cuda/kernels/steps/column_substitution.cuh"
#include "cuda/kernels/steps/diagonal.cuh"
#include "cuda/kernels/steps/elimination.cuh"
#include "cuda/kernels/steps/group_substitution.cuh"
#include "cuda/kernels/steps/inversion.cuh"
#include "cuda/kernels/steps/panel_elimination.cuh"
#include "cuda/kernels/steps/plain_factors.cuh"
#include "cuda/kernels/steps/thread_solvers.cuh"

namespace ream::kernel {

// This is the first trip of a lane that takes none.
constexpr int kNoTrip = 1 << 30;

inline bool any_in_warp(bool yes) {
  return __any_sync(kAllLanes, yes);
}

// Lanes take the trips of a loop in turns, each from this one on.
template <int Lanes>
int first_trip(const LaneGroup<Lanes>& group, bool active) {
  return active && !group.is_spare() ? group.lane() : kNoTrip;
}

// Each lane sums rectangles of c in registers, from number `first` on. a and b are functions of a
// row and a column. With `IsUnrolled` there is one lane, and every index is a constant.
template <int Lanes, int Depth, int Height, int Width, bool IsUnrolled, class A, class B, class C>
__forceinline__ void multiply_sections(int first, A a, B b, C c) {
  using T = typename C::T;
  constexpr int kDown = ceil_div(C::kRows, Height);
  constexpr int kAcross = ceil_div(C::kCols, Width);
  constexpr int kRounds = ceil_div(kDown * kAcross, Lanes);
  constexpr int kRoundsUnrolled = IsUnrolled ? kRounds : 1;
  constexpr int kUnroll = IsUnrolled ? Depth : ceil_div(kIsComplex<T> ? 32 : 128, Height * Width);
#pragma unroll kRoundsUnrolled
  for (int round = 0; round < kRounds; ++round) {
    const unsigned number = first + round * Lanes;
    if (number >= kDown * kAcross) break;
    // Lines past the edge repeat the last, and their sums are never stored.
    const auto row = [&](int i) -> int { return number % kDown + i * kDown; };
    const auto col = [&](int j) -> int { return number / kDown + j * kAcross; };
    const auto within = [](int line, int end, int size) {
      return end > size ? min(line, size - 1) : line;
    };
    T sums[Height][Width] = {};
#pragma unroll kUnroll
    for (int k = 0; k < Depth; ++k) {
#pragma unroll
      for (int j = 0; j < Width; ++j) {
        const T right = b(k, within(col(j), (j + 1) * kAcross, C::kCols));
#pragma unroll
        for (int i = 0; i < Height; ++i) {
          const T left = a(within(row(i), (i + 1) * kDown, C::kRows), k);
          sums[i][j] = multiply_add(left, right, sums[i][j]);
        }
      }
    }
#pragma unroll
    for (int j = 0; j < Width; ++j) {
#pragma unroll
      for (int i = 0; i < Height; ++i) {
        if (row(i) < C::kRows && col(j) < C::kCols) c(row(i), col(j)) = sums[i][j];
      }
    }
  }
}

// The solvers of one lane group. The whole warp calls them, with a barrier before and after, and a
// group that is not active writes nothing. Pivots take two integers for each row: the swaps, and
// then the order that they make. A `source` gives the entries that the matrix starts with.
template <int Lanes, int Band>
class Solvers {
 public:
  explicit Solvers(bool active) : active_(active), first_(first_trip(group_, active)) {}

  template <class Source, class A>
  __forceinline__ int factor(Source source, A a, int* pivots) const {
    if constexpr (A::kRows > kLargestSmall) {
      return factor_plainly<Lanes>(first_, a, pivots);
    } else {
      Elimination<A, Lanes, Band> elimination(group_, active_, source);
      const int info = elimination.run(pivots);
      elimination.write_factors(a);
      elimination.write_order(pivots + A::kRows);
      return info;
    }
  }

  template <class Source, class A, class X>
  __forceinline__ int solve(Source source, A a, int* pivots, X x) const {
    if constexpr (A::kRows <= kLargestSmall && X::kCols == 1) {
      Elimination<A, Lanes, Band, true> elimination(group_, active_, source);
      elimination.read_rhs(x);
      const int info = elimination.run();
      elimination.write_factors(a);
      elimination.write_rhs(x);
      __syncwarp();
      sweep<Sweep{.backward = true}>(a, x);
      return info;
    } else {
      const int info = factor(source, a, pivots);
      __syncwarp();
      substitute(a, pivots, x);
      return info;
    }
  }

  // Solves for one right-hand side. `Run` entries of a column are aligned to be read together.
  template <int Width, int Run, class Source, class A, class X>
  __forceinline__ int solve_in_panels(Source source, A a, X x) const {
    using T = typename A::T;
    using Aligned = TileView<T, A::kRows, A::kRows, A::kRows, false, false, Run>;
    if constexpr (!requires { source.data; }) fill(source, a);
    const int info =
        PanelElimination<Aligned, Lanes, Width, T>(group_, active_, {a.data}, x.data).run();
    sweep<Sweep{.backward = true}>(a, x);
    return info;
  }

  template <class A>
  __forceinline__ int cholesky(A a) const {
    if constexpr (A::kRows > kLargestSmall) {
      return factor_cholesky_plainly<Lanes>(first_, a);
    } else {
      return factor_cholesky(group_, a, writes());
    }
  }

  template <class A, class X>
  __forceinline__ void substitute(A a, const int* pivots, X x) const {
    if constexpr (kTakesColumns<X>) {
      for (int col = first_; col < X::kCols; col += Lanes) {
        apply_pivots<false>(pivots, 0, x.column(col));
      }
    } else {
      const GroupPermutation<A::kRows, Lanes> swaps(group_, pivots, 0);
#pragma unroll 1
      for (int col = 0; col < X::kCols; ++col) swaps.template apply<false>(x.column(col), writes());
    }
    sweep<Sweep{.unit = true}>(a, x);
    sweep<Sweep{.backward = true}>(a, x);
  }

  template <Sweep How, class A, class X>
  __forceinline__ void sweep(A a, X x) const {
    if constexpr (kTakesColumns<X>) {
#pragma unroll 1
      for (int col = first_; col < X::kCols; col += Lanes) sweep_column<How>(a, x.column(col));
    } else {
#pragma unroll 1
      for (int col = 0; col < X::kCols; ++col) {
        kernel::sweep<How>(group_, a, x.column(col), active_);
      }
      __syncwarp();
    }
  }

  template <class A>
  __forceinline__ void invert(A a, const int* pivots, A x) const {
    constexpr bool kIsSmall = A::kRows <= kLargestSmall;
    for (int i = first_; i < A::kRows * A::kRows; i += Lanes) {
      x.data[i] = kIsSmall ? a.data[i] : from_parts<typename A::T>(i % (A::kRows + 1) == 0 ? 1 : 0);
    }
    __syncwarp();
    if constexpr (kIsSmall) {
      Inversion<A, Lanes>(group_, active_, x).run(pivots + A::kRows);
    } else {
      substitute(a, pivots, x);
    }
  }

  template <class A>
  typename A::T determinant(A a, const int* pivots) const {
    return determinant_of(a, pivots).value();
  }

 private:
  // The matrix may be in the place of what the source reads, so all of that is read first.
  template <class Source, class A>
  __forceinline__ void fill(Source source, A a) const {
    constexpr int kSlots = ceil_div(A::kRows, Lanes);
    typename A::T rows[kSlots][A::kCols];
#pragma unroll
    for (int i = 0; i < kSlots * A::kCols; ++i) {
      const int row = min(i / A::kCols * Lanes + group_.lane(), A::kRows - 1);
      rows[i / A::kCols][i % A::kCols] = source(row, i % A::kCols);
    }
    __syncwarp();
#pragma unroll
    for (int i = 0; i < kSlots * A::kCols; ++i) {
      const int row = i / A::kCols * Lanes + group_.lane();
      if (active_ && row < A::kRows) a(row, i % A::kCols) = rows[i / A::kCols][i % A::kCols];
    }
    __syncwarp();
  }

  // A lane takes whole right-hand sides, unless that would leave most lanes idle.
  template <class X>
  static constexpr bool kTakesColumns = X::kRows > kLargestSmall ||
                                        (X::kCols > 1 && 4 * X::kCols > Lanes);

  bool writes() const { return first_ != kNoTrip; }

  LaneGroup<Lanes> group_;
  bool active_;
  int first_;
};

// A thread that has a member to itself needs no other, and calls these only if it is active.
template <int Band>
class Solvers<1, Band> {
 public:
  explicit Solvers(bool /*active*/) {}

  template <class A>
  __forceinline__ int factor(A /*source*/, A a, int* pivots) const {
    return in_thread::factor(a, pivots);
  }

  template <class A, class X>
  __forceinline__ int solve(A /*source*/, A a, int* /*pivots*/, X x) const {
    int pivots[A::kRows];
    const int info = in_thread::factor(a, pivots);
    substitute(a, pivots, x);
    return info;
  }

  template <class A>
  __forceinline__ int cholesky(A a) const {
    return in_thread::factor_cholesky(a);
  }

  template <class A, class X>
  __forceinline__ void substitute(A a, const int* pivots, X x) const {
    in_thread::apply_pivots(pivots, x);
    sweep<Sweep{.unit = true}>(a, x);
    sweep<Sweep{.backward = true}>(a, x);
  }

  template <Sweep How, class A, class X>
  __forceinline__ void sweep(A a, X x) const {
    in_thread::sweep<How>(a, x);
  }

  template <class A>
  __forceinline__ void invert(A a, const int* pivots, A x) const {
    in_thread::invert(a, pivots, x);
  }

  template <class A>
  __forceinline__ typename A::T determinant(A a, const int* pivots) const {
    return in_thread::determinant(a, pivots);
  }
};

}  // namespace ream::kernel
