// Finds a column's first largest entry among the rows that a lane group holds, and the multipliers
// under it.
//
// Nearly always the leading bits of the magnitudes decide. They are packed with the lane's number
// into one integer, whose maximum names the pivot's lane; meanwhile every lane takes the reciprocal
// of its own best entry. If another entry comes too close to the pivot, or that is tiny, huge or
// NaN, the warp does the step again with care. So only that path meets an entry that equals the
// pivot or its negative.
#pragma once

#include "cuda/kernels/base/lane_group.cuh"
#include "cuda/kernels/base/quick_division.cuh"

namespace ream::kernel {

// These are one lane's rows in the column. Those at positions before the step are out of the
// running.
template <class T, int Slots>
struct Column {
  T entry[Slots];
  int position[Slots];
};

template <class T, int Slots>
struct Pivoting {
  T multiplier[Slots];
  int position;  // The pivot's row has this position.
  int lane;      // Modulo kWarp, this is the lane of the warp that holds the pivot.
  int info;      // This is LAPACK's info for the steps so far.
};

inline int leading_bits(float x) {
  return __float_as_int(x);
}
inline int leading_bits(double x) {
  return __double2hiint(x);
}

// Apart from their sign, these bits order entries by their magnitudes.
template <class T>
int size_bits(T entry) {
  if constexpr (kIsComplex<T>) {
    return leading_bits(magnitude(entry));
  } else {
    return leading_bits(entry);
  }
}

// A key's lowest bits hold a position or a lane.
template <int TagMask, class T>
int search_key(T entry, int tag) {
  constexpr int kMagnitudeMask = 0x7fffffff & ~TagMask;
  return (size_bits(entry) & kMagnitudeMask) | tag;
}

// Returns whether a key's entry is tiny, huge or NaN.
template <class T>
bool is_extreme(int key) {
  const unsigned least = leading_bits(Range<RealOf<T>>::kTiny);
  return key - least >= leading_bits(Range<RealOf<T>>::kHuge) - least;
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

template <class T, int Slots>
T entry_at(const Column<T, Slots>& column, int position) {
  T entry = column.entry[0];
#pragma unroll
  for (int r = 1; r < Slots; ++r) entry = column.position[r] == position ? column.entry[r] : entry;
  return entry;
}

// Takes the row at `position` for the pivot's. This is right for any pivot and any entries under
// it.
template <int Lanes, class T, int Slots>
__forceinline__ Pivoting<T, Slots> pivot_at(const LaneGroup<Lanes>& group,
                                            const Column<T, Slots>& column, int position, int step,
                                            int info) {
  Pivoting<T, Slots> pivoting{.position = position, .info = info};
  bool here = false;
#pragma unroll
  for (int r = 0; r < Slots; ++r) here |= column.position[r] == pivoting.position;
  if constexpr (Lanes > 1) pivoting.lane = group.find(here);
  const T pivot = group.from_warp_lane(entry_at(column, pivoting.position), pivoting.lane);
  if (info == 0 && magnitude(pivot) == 0) pivoting.info = step + 1;
  const PivotReciprocal<T> reciprocal(pivot);
#pragma unroll
  for (int r = 0; r < Slots; ++r) pivoting.multiplier[r] = reciprocal.times(column.entry[r]);
  return pivoting;
}

// This stays out of line, since every step would hold a copy and few need it.
template <int Lanes, class T, int Slots>
__noinline__ Pivoting<T, Slots> pivot_carefully(Column<T, Slots> column, int step, int info) {
  const LaneGroup<Lanes> group;
  return pivot_at(group, column, exact_position(group, column, step), step, info);
}

// `Positions` is a power of two, and more than any row's position.
template <int Positions = kWarp, int Lanes, class T, int Slots>
__forceinline__ Pivoting<T, Slots> pivot(const LaneGroup<Lanes>& group,
                                         const Column<T, Slots>& column, int step, int info) {
  constexpr int kTagMask = Positions - 1;
  const int lane = threadIdx.x % kWarp;
  int keys[Slots];
  int own = -1;
#pragma unroll
  for (int r = 0; r < Slots; ++r) {
    const int tag = Slots == 1 ? lane : column.position[r];
    keys[r] = column.position[r] >= step ? search_key<kTagMask>(column.entry[r], tag) : -1;
    own = r == 0 ? keys[r] : max(own, keys[r]);
  }
  const int own_position = Slots == 1 ? column.position[0] : own & kTagMask;
  const int best = group.largest(Slots == 1 || Lanes == 1 ? own : (own & ~kTagMask) | lane);

  // Shuffles heed only the lane's bits of the key.
  Pivoting<T, Slots> pivoting{
      .position = group.from_warp_lane(own_position, best), .lane = best, .info = info};
  const T reciprocal = group.from_warp_lane(quick_reciprocal(entry_at(column, own_position)), best);
  bool unsure = is_extreme<T>(best);
#pragma unroll
  for (int r = 0; r < Slots; ++r) {
    pivoting.multiplier[r] = multiply(column.entry[r], reciprocal);
    unsure |= (keys[r] >= (best & ~kTagMask)) & (column.position[r] != pivoting.position);
  }
  if (__builtin_expect(Lanes == 1 ? unsure : __any_sync(kAllLanes, unsure), false)) {
    pivoting = pivot_carefully<Lanes>(column, step, info);
  }
  return pivoting;
}

}  // namespace ream::kernel
