// LU of a square tile in place, a panel of a few columns at a time. A lane group factors the panel
// in registers, with a few rows to a lane. Then each lane takes a few of the columns to its right,
// swaps their rows and updates them. So only the panel's part of a pivot row is passed round, and
// a finished row costs nothing more.
//
// A panel's steps have no branch for ties or extreme pivots. If a lane doubts one, the warp drops
// its registers and does the panel again with care.
#pragma once

#include "cuda/kernels/base/panels.cuh"
#include "cuda/kernels/base/pivoting.cuh"

namespace ream::kernel {

// One more column rides through the elimination. If it holds ints, it gets the number of the row
// that ends at each position. Otherwise it is a right-hand side, and L is not kept.
template <class Rider>
constexpr bool kIsRhs = true;
template <>
inline constexpr bool kIsRhs<int> = false;

template <class T>
void exchange(T& one, T& other) {
  const T moved = one;
  one = other;
  other = moved;
}

// Factors columns `first` to before `end`, whatever they hold, and swaps whole rows. It returns
// LAPACK's info for the steps so far.
template <class A, int Lanes, class T, class Rider>
__noinline__ int factor_panel_carefully(T* data, Rider* rider, int first, int end, bool writes,
                                        int info) {
  constexpr int kSlots = ceil_div(A::kRows, Lanes);
  const LaneGroup<Lanes> group;
  const A a{data};
#pragma unroll 1
  for (int step = first; step < end; ++step) {
    Column<T, kSlots> column;
#pragma unroll
    for (int r = 0; r < kSlots; ++r) {
      const int row = r * Lanes + group.lane();
      column.entry[r] = a(min(row, A::kRows - 1), step);
      column.position[r] = row < A::kRows ? row : -1;
    }
    const int pivot = exact_position(group, column, step);
    if (info == 0 && magnitude(a(pivot, step)) == 0) info = step + 1;
    const PivotReciprocal<T> reciprocal(a(pivot, step));
    __syncwarp();
#pragma unroll 1
    for (int row = step + group.lane(); writes && row < A::kRows; row += Lanes) {
      if (row == pivot) continue;
      const T multiplier = a(row, step) = reciprocal.times(a(row, step));
      if constexpr (kIsRhs<Rider>) rider[row] = multiply_add(-multiplier, rider[pivot], rider[row]);
#pragma unroll 1
      for (int col = step + 1; col < end; ++col) {
        T& entry = a(row, col);
        entry = col == step + 1 ? subtract_rounded(entry, multiplier, a(pivot, col))
                                : multiply_add(-multiplier, a(pivot, col), entry);
      }
    }
    __syncwarp();
#pragma unroll 1
    for (int col = group.lane(); writes && col < A::kCols; col += Lanes) {
      exchange(a(step, col), a(pivot, col));
    }
    if (writes && group.lane() == 0) exchange(rider[step], rider[pivot]);
    __syncwarp();
  }
  return info;
}

// `Lanes` is a power of two.
template <class A, int Lanes, int Width, class Rider>
class PanelElimination {
  using T = typename A::T;
  using Cut = Panels<A::kRows, Width, Lanes>;
  static constexpr int kSize = A::kRows;
  static constexpr int kFirstWidth = Cut::kFirstWidth;
  static constexpr bool kSolves = kIsRhs<Rider>;

  template <int Rows, int Cols>
  using Piece = Patch<A, Rows, Cols, Cut::kMultiple>;

 public:
  // A group that is not `active` writes nothing, but takes part in the warp's exchanges.
  PanelElimination(const LaneGroup<Lanes>& group, bool active, A matrix, Rider* rider)
      : group_(group), active_(active), matrix_(matrix), rider_(rider) {}

  // Returns LAPACK's info.
  __forceinline__ int run() {
    if constexpr (A::kConjugate || !kSolves) prepare();
    factor<Cut::slots_from(0), kFirstWidth, kFirstWidth == kSize>(0);
    if constexpr (kFirstWidth < kSize) run_from<kFirstWidth, kFirstWidth>();
    return info_;
  }

 private:
  // Rows, columns and positions count from the corner of what is left of the matrix.
  int home(int slot) const { return slot * Lanes + group_.lane(); }

  template <int Slots>
  bool exists(int slot, int size) const {
    return slot < Slots - 1 || home(slot) < size;
  }

  // A slot past the end holds a copy of the last row or column, which keeps reads unconditional.
  template <int Slots>
  int source(int slot, int size) const {
    return exists<Slots>(slot, size) ? home(slot) : size - 1;
  }

  void prepare() const {
#pragma unroll
    for (int r = 0; r < Cut::slots_from(0); ++r) {
      if (!active_ || home(r) >= kSize) continue;
      if constexpr (!kSolves) rider_[home(r)] = home(r);
#pragma unroll 1
      for (int col = 0; A::kConjugate && col < kSize; ++col) {
        matrix_(home(r), col) = conjugate(matrix_(home(r), col));
      }
    }
    __syncwarp();
  }

  // The panel that ends at `First` has `Before` columns.
  template <int First, int Before>
  __forceinline__ void run_from() {
    constexpr int kSlots = Cut::slots_from(First);
    if constexpr (First + Width == kSize) {
      update<kSlots, Before>(First);
      factor<kSlots, Width, true>(First);
    } else {
      constexpr int kEnd =
          Before == Width ? smaller(Cut::end_of_alike(First), kSize - Width) : First + Width;
#pragma unroll 1
      for (int first = First; first < kEnd; first += Width) {
        update<kSlots, Before>(first);
        factor<kSlots, Width, false>(first);
      }
      run_from<kEnd, Width>();
    }
  }

  // A lane's rows of a panel never move. Every row takes every step, since tests would cost more
  // than they save, so a pivot row is spoilt from its diagonal on and `upper` keeps that part.
  template <int Slots, int Cols>
  struct Panel {
    static constexpr int kHomes = Slots * Lanes;
    static constexpr int kTagMask = kHomes > 16 ? 31 : 15;
    static constexpr int kWidth = Cols + kSolves;

    T rows[Slots][kWidth];
    T upper[ceil_div(Cols, Lanes)][kWidth];  // Step i's row is in the lane and slot of home i.
    // A row's key has these bits of its entry's magnitude, and then its home. A pivot row's mask is
    // its step, and that of a slot without a row is Cols, which leaves their keys next to nothing.
    int masks[Slots];
    unsigned nearest = 0;  // This is the least gap between a pivot's key and another, negated.
    bool has_extreme = false;

    bool is_doubtful() const { return has_extreme || nearest >= 0U - kTagMask; }
  };

  template <int Slots, int Cols, bool IsLast>
  __forceinline__ void factor(int first) {
    Panel<Slots, Cols> panel;
#pragma unroll
    for (int r = 0; r < Slots; ++r) {
      const int row = first + source<Slots>(r, kSize - first);
      Piece<1, Cols> entries;
      entries.read(matrix_.from(row, first));
#pragma unroll
      for (int col = 0; col < Cols; ++col) panel.rows[r][col] = entries[col];
      if constexpr (kSolves) panel.rows[r][Cols] = rider_[row];
      panel.masks[r] = exists<Slots>(r, kSize - first) ? 0x7fffffff & ~panel.kTagMask : Cols;
    }
#pragma unroll
    for (int step = 0; step < Cols; ++step) eliminate(panel, step);
    __syncwarp();  // every lane has read its rows before any is written back
    if (__builtin_expect(__any_sync(kAllLanes, panel.is_doubtful()), false)) {
      info_ = factor_panel_carefully<A, Lanes>(matrix_.data, rider_, first, first + Cols, active_,
                                               info_);
#pragma unroll
      for (int step = 0; step < Cols; ++step) sources_[step] = targets_[step] = step;
    } else {
      constexpr bool kKeepsLower = !kSolves || !IsLast;
      if constexpr (kKeepsLower) write_rows(panel, first);
      __syncwarp();
      if (active_) write_upper<kKeepsLower>(panel, first);
      if constexpr (!kSolves) swap_finished<Cols>(first);
    }
    __syncwarp();
  }

  template <int Slots, int Cols>
  __forceinline__ void eliminate(Panel<Slots, Cols>& panel, int step) {
    int keys[Slots];
    int best = 0;
#pragma unroll
    for (int r = 0; r < Slots; ++r) {
      keys[r] = (size_bits(panel.rows[r][step]) & panel.masks[r]) | home(r);
      best = r == 0 ? keys[r] : max(best, keys[r]);
    }
    best = group_.largest(best);
    panel.has_extreme |= is_extreme<T>(best);
    sources_[step] = best & panel.kTagMask;
    T upper[Panel<Slots, Cols>::kWidth];
#pragma unroll
    for (int col = step; col < panel.kWidth; ++col) {
      T own = panel.rows[0][col];
#pragma unroll
      for (int r = 1; r < Slots; ++r) own = keys[r] == best ? panel.rows[r][col] : own;
      upper[col] = group_.from_lane(own, best);
      T& kept = panel.upper[step / Lanes][col];
      kept = step % Lanes == 0 || step % Lanes == group_.lane() ? upper[col] : kept;
    }
    const T reciprocal = quick_reciprocal(upper[step]);
#pragma unroll
    for (int r = 0; r < Slots; ++r) {
      panel.nearest = max(panel.nearest, static_cast<unsigned>(keys[r]) - best);
      panel.masks[r] = opaque(keys[r] == best ? step : panel.masks[r]);
      T* const row = panel.rows[r];
      row[step] = multiply(row[step], reciprocal);
#pragma unroll
      for (int col = step + 1; col < panel.kWidth; ++col) {
        row[col] = col == step + 1 && col < Cols ? subtract_rounded(row[col], row[step], upper[col])
                                                 : multiply_add(-row[step], upper[col], row[col]);
      }
    }
  }

  // Returns where the first `steps` swaps take a row that none of them has for its pivot.
  static int displaced(int row, const int* pivots, int steps) {
#pragma unroll
    for (int step = 0; step < steps; ++step) row = row == step ? pivots[step] : row;
    return row;
  }

  template <int Slots, int Cols>
  __forceinline__ void write_rows(const Panel<Slots, Cols>& panel, int first) {
    int pivots[Cols];
#pragma unroll
    for (int step = 0; step < Cols; ++step) pivots[step] = displaced(sources_[step], pivots, step);
    int positions[Slots];
#pragma unroll
    for (int r = 0; r < Slots; ++r) {
      positions[r] = r * Lanes < Cols ? displaced(home(r), pivots, Cols) : home(r);
      positions[r] = panel.masks[r] < Cols ? panel.masks[r] : positions[r];
    }
#pragma unroll
    for (int step = 0; step < Cols; ++step) {
      targets_[step] = group_.from_lane(positions[step / Lanes], step);
    }
    if (!active_) return;
#pragma unroll
    for (int r = 0; r < Slots; ++r) {
      if (!exists<Slots>(r, kSize - first)) continue;
      Piece<1, Cols> entries;
#pragma unroll
      for (int col = 0; col < Cols; ++col) entries[col] = panel.rows[r][col];
      entries.write(matrix_.from(first + positions[r], first));
      if constexpr (kSolves) rider_[first + positions[r]] = panel.rows[r][Cols];
    }
  }

  template <bool KeepsLower, int Slots, int Cols>
  __forceinline__ void write_upper(const Panel<Slots, Cols>& panel, int first) const {
#pragma unroll
    for (int r = 0; r < ceil_div(Cols, Lanes); ++r) {
      if (home(r) >= Cols) continue;
#pragma unroll
      for (int col = r * Lanes; col < Cols; ++col) {
        if (!KeepsLower || home(r) <= col)
          matrix_(first + home(r), first + col) = panel.upper[r][col];
      }
      if constexpr (kSolves) rider_[first + home(r)] = panel.upper[r][Cols];
    }
  }

  template <int Cols>
  __forceinline__ void swap_finished(int first) const {
    if (!active_) return;
#pragma unroll 1
    for (int col = group_.lane(); col < first; col += Lanes) {
      swap_rows<Cols>(matrix_.from(first, col));
    }
    if (group_.lane() == 0) swap_rows<Cols>(TileView<int, kSize, 1, kSize>{rider_ + first});
  }

  // A panel's swaps bring its pivot rows to the top of a column, and send the rows that were there
  // to the places that those leave.
  template <int Cols, class X>
  struct Swaps {
    Patch<X, Cols, 1, Cut::kMultiple> leaving, arriving;

    __forceinline__ void read(X column, const int* sources) {
      leaving.read(column);
#pragma unroll
      for (int i = 0; i < Cols; ++i) arriving[i] = column[sources[i]];
    }

    __forceinline__ void write(X column, const int* targets) {
#pragma unroll
      for (int i = 0; i < Cols; ++i) {
        if (targets[i] >= Cols) column[targets[i]] = leaving[i];
      }
      arriving.write(column);
    }
  };

  template <int Cols, class X>
  __forceinline__ void swap_rows(X column) const {
    Swaps<Cols, X> swaps;
    swaps.read(column, sources_);
    swaps.write(column, targets_);
  }

  // Takes the columns from `first` on through the steps of the `Cols` columns before.
  template <int Slots, int Cols>
  __forceinline__ void update(int first) {
    const A panel = matrix_.from(first - Cols, first - Cols);
    const auto column = [&](int slot) {
      return panel.from(0, Cols + source<Slots>(slot, kSize - first));
    };
    const auto for_own_columns = [&](const auto& body) {
      if (!active_) return;
#pragma unroll
      for (int r = 0; r < Slots; ++r) {
        if (exists<Slots>(r, kSize - first)) body(r);
      }
    };
    Swaps<Cols, A> swaps[Slots];
#pragma unroll
    for (int r = 0; r < Slots; ++r) swaps[r].read(column(r), sources_);
    Piece<Cols, Cols> top;
    top.read(panel);
    __syncwarp();
#pragma unroll
    for (int r = 0; r < Slots; ++r) {
      auto& upper = swaps[r].arriving;
#pragma unroll
      for (int step = 0; step < Cols; ++step) {
#pragma unroll
        for (int i = step + 1; i < Cols; ++i) {
          upper[i] = multiply_add(-top(i, step), upper[step], upper[i]);
        }
      }
    }
    for_own_columns([&](int r) { swaps[r].write(column(r), targets_); });
    __syncwarp();

    constexpr int kRows = kStripOf<T>;
#pragma unroll 1
    for (int row = Cols; row < Cols + kSize - first; row += kRows) {
      Piece<kRows, Cols> lower;
      lower.read(panel.from(row, 0));
      Piece<kRows, 1> sums[Slots];
#pragma unroll
      for (int r = 0; r < Slots; ++r) {
        sums[r].read(column(r).from(row, 0));
        subtract(sums[r], lower, swaps[r].arriving, r == 0 && group_.lane() == 0);
      }
      __syncwarp();
      for_own_columns([&](int r) { sums[r].write(column(r).from(row, 0)); });
    }
    __syncwarp();
  }

  // In the column that `yields_pivot` next, the last product is rounded before it is subtracted.
  template <int Height, int Cols>
  static __forceinline__ void subtract(Piece<Height, 1>& sums, Piece<Height, Cols>& lower,
                                       Piece<Cols, 1>& upper, bool yields_pivot) {
#pragma unroll
    for (int step = 0; step < Cols; ++step) {
#pragma unroll
      for (int i = 0; i < Height; ++i) {
        const bool rounds = yields_pivot && step == Cols - 1;
        const T product = multiply(lower(i, step), upper[step]);
        if (rounds) sums[i] = difference(sums[i], product);
        if (!rounds) sums[i] = multiply_add(-lower(i, step), upper[step], sums[i]);
      }
    }
  }

  LaneGroup<Lanes> group_;
  bool active_;
  A matrix_;
  Rider* rider_;
  int info_ = 0;
  int sources_[2 * Width];  // The latest panel's pivot rows were here.
  int targets_[2 * Width];  // The rows that were at its top go here.
};

}  // namespace ream::kernel
