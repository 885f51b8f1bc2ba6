// Finds a column's first largest entry among the rows that a lane group holds.
//
// Nearly always the leading bits of the magnitudes decide. They are packed with the row's position
// into one integer, whose maximum names the pivot. If another entry comes too close to that one, or
// there is a NaN, the warp does the search again exactly.
#pragma once

#include "lane_group.cuh"

namespace ream::kernel {

constexpr int kPositionMask = kWarp - 1;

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

template <class T, int Count>
struct Candidates {
  T entry[Count];
  int position[Count];
};

// LAPACK starts from the diagonal and moves on only to a larger entry, so a NaN wins there and
// loses anywhere else. Out of line, since every step needs it rarely.
template <int Lanes, class T, int Count>
__noinline__ int exact_pivot(Candidates<T, Count> rows, int step) {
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
  for (int r = 0; r < Count; ++r) {
    const Real size = magnitude(rows.entry[r]);
    const bool wins_outright = rows.position[r] == step && size != size;
    const auto infinity = static_cast<Real>(__int_as_float(0x7f800000));
    if (rows.position[r] >= step) consider(wins_outright ? infinity : size, rows.position[r]);
  }
  const LaneGroup<Lanes> group;
#pragma unroll 1
  for (int distance = 1; distance < Lanes; distance *= 2) {
    const int source = group.ahead(distance);
    const Real size = shuffle(best, source);
    consider(size, shuffle(pivot, source));
  }
  return pivot;
}

// The pivot's position. Rows at positions before `step` are out of the running.
template <int Lanes, class T, int Count>
int find_pivot(const LaneGroup<Lanes>& group, const Candidates<T, Count>& rows, int step) {
  constexpr int kNotFinite = sizeof(RealOf<T>) == 4 ? 0x7f800000 : 0x7ff00000;
  int keys[Count];
  int best = -1;
#pragma unroll
  for (int r = 0; r < Count; ++r) {
    keys[r] = rows.position[r] >= step ? search_key(rows.entry[r], rows.position[r]) : -1;
    best = r == 0 ? keys[r] : max(best, keys[r]);
  }
  best = group.largest(best);
  bool unsure = best >= kNotFinite;
#pragma unroll
  for (int r = 0; r < Count; ++r) {
    unsure |= static_cast<unsigned>(best) - static_cast<unsigned>(keys[r]) - 1 < kPositionMask;
  }
  if (Lanes == 1 ? unsure : __any_sync(kAllLanes, unsure)) return exact_pivot<Lanes>(rows, step);
  return best & kPositionMask;
}

}  // namespace ream::kernel
