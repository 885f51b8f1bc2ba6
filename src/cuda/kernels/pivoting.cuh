// Finds a column's first largest entry among the rows that a lane group holds, and the multipliers
// under it.
//
// Nearly always the leading bits of the magnitudes decide. They are packed with the row's position
// into one integer, whose maximum names the pivot. If another entry comes too close to that one, or
// the pivot is tiny, huge or NaN, the warp does the step again with care.
#pragma once

#include "lane_group.cuh"
#include "quick_division.cuh"

namespace ream::kernel {

constexpr int kPositionMask = kWarp - 1;

// One lane's rows in the column. Those at positions before the step are out of the running.
template <class T, int Slots>
struct Column {
  T entry[Slots];
  int position[Slots];
};

template <class T, int Slots>
struct Pivoting {
  T multiplier[Slots];
  int position;  // of the pivot
  int lane;      // of the warp, that holds it
  int info;      // LAPACK's, so far
};

inline int leading_bits(float x) {
  return __float_as_int(x);
}
inline int leading_bits(double x) {
  return __double2hiint(x);
}

template <class T>
int search_key(T entry, int position) {
  constexpr int kMagnitudeMask = 0x7fffffff & ~kPositionMask;
  if constexpr (kIsComplex<T>) {
    return (leading_bits(magnitude(entry)) & kMagnitudeMask) | position;
  } else {
    return (leading_bits(entry) & kMagnitudeMask) | position;
  }
}

// LAPACK starts from the diagonal and moves on only to a larger entry, so a NaN wins there and
// loses anywhere else.
template <int Lanes, class T, int Slots>
int exact_position(const LaneGroup<Lanes>& group, const Column<T, Slots>& column, int step) {
  using Real = RealOf<T>;
  Real best = -1;
  int pivot = kWarp;
  const auto consider = [&](Real size, int position) {
    if (size > best || (size == best && position < pivot)) {
      best = size;
      pivot = position;
    }
  };
#pragma unroll
  for (int r = 0; r < Slots; ++r) {
    const Real size = magnitude(column.entry[r]);
    const bool wins_outright = column.position[r] == step && size != size;
    const auto infinity = static_cast<Real>(__int_as_float(0x7f800000));
    if (column.position[r] >= step) consider(wins_outright ? infinity : size, column.position[r]);
  }
#pragma unroll 1
  for (int distance = 1; distance < Lanes; distance *= 2) {
    const int source = group.ahead(distance);
    const Real size = shuffle(best, source);
    consider(size, shuffle(pivot, source));
  }
  return pivot;
}

// Sets the lane from the position, and returns the pivot.
template <int Lanes, class T, int Slots>
T fetch_pivot(const LaneGroup<Lanes>& group, const Column<T, Slots>& column,
              Pivoting<T, Slots>& pivoting) {
  T entry = column.entry[0];
  bool here = column.position[0] == pivoting.position;
#pragma unroll
  for (int r = 1; r < Slots; ++r) {
    entry = column.position[r] == pivoting.position ? column.entry[r] : entry;
    here |= column.position[r] == pivoting.position;
  }
  if constexpr (Lanes > 1) {
    pivoting.lane = group.find(here);
    entry = shuffle(entry, pivoting.lane);
  }
  return entry;
}

// Out of line, since every step needs it rarely.
template <int Lanes, class T, int Slots>
__noinline__ Pivoting<T, Slots> pivot_carefully(Column<T, Slots> column, int step, int info) {
  const LaneGroup<Lanes> group;
  Pivoting<T, Slots> pivoting{.position = exact_position(group, column, step), .info = info};
  const T pivot = fetch_pivot(group, column, pivoting);
  if (info == 0 && magnitude(pivot) == 0) pivoting.info = step + 1;
  const auto reciprocal = ScaledReciprocal<T>::of(pivot);
#pragma unroll
  for (int r = 0; r < Slots; ++r) {
    pivoting.multiplier[r] = multiply(column.entry[r] * reciprocal.lift, reciprocal.value);
  }
  return pivoting;
}

template <int Lanes, class T, int Slots>
__forceinline__ Pivoting<T, Slots> pivot(const LaneGroup<Lanes>& group,
                                         const Column<T, Slots>& column, int step, int info) {
  int keys[Slots];
  int best = -1;
#pragma unroll
  for (int r = 0; r < Slots; ++r) {
    keys[r] = column.position[r] >= step ? search_key(column.entry[r], column.position[r]) : -1;
    best = r == 0 ? keys[r] : max(best, keys[r]);
  }
  best = group.largest(best);

  Pivoting<T, Slots> pivoting{.position = best & kPositionMask, .info = info};
  const T reciprocal = quick_reciprocal(fetch_pivot(group, column, pivoting));
  const unsigned least = leading_bits(Range<RealOf<T>>::kTiny);
  bool unsure = best - least >= leading_bits(Range<RealOf<T>>::kHuge) - least;
#pragma unroll
  for (int r = 0; r < Slots; ++r) {
    pivoting.multiplier[r] = multiply(column.entry[r], reciprocal);
    unsure |= (keys[r] >= (best & ~kPositionMask)) & (column.position[r] != pivoting.position);
  }
  if (__builtin_expect(Lanes == 1 ? unsure : __any_sync(kAllLanes, unsure), false)) {
    pivoting = pivot_carefully<Lanes>(column, step, info);
  }
  return pivoting;
}

}  // namespace ream::kernel
