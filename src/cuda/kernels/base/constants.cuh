// Types and constants that the planners share with the kernels. The host compiles this file too.
#pragma once

namespace ream::kernel {

using Index = long long;
using Word = unsigned long long;

constexpr int kWarp = 32;
constexpr int kLargestSmall = 32;  // Up to this size, every kernel gives the same bits.
constexpr int kVectorBytes = 16;   // This is the widest access of one thread.

// The kernels for larger matrices eliminate and solve this many columns at a time.
constexpr int kLeaf = 16;
constexpr int kOfferElements = kLeaf + 8;  // A warp's offer of a pivot row needs so much room.

// A triangle lies in strips of this many rows, of which the first `count` take so many elements.
constexpr int kStrip = 8;
constexpr int strips_length(int count) {
  return count * (kStrip * kStrip / 2 * (count + 1) + kStrip);
}

constexpr int ceil_div(int count, int group) {
  return (count + group - 1) / group;
}

constexpr int smaller(int a, int b) {
  return a < b ? a : b;
}

// Returns where a row is after rows `first` and `second` have changed places.
template <class Row>
constexpr Row swapped(Row row, Row first, Row second) {
  return row == first ? second : (row == second ? first : row);
}

// One instruction moves all the values of a pack.
template <class T, int Count>
struct alignas(sizeof(T) * Count) Pack {
  T at[Count];
};

// A sweep is one pass through a triangle. This mirrors the Sweep of core/sweeps.hpp.
struct Sweep {
  bool transposed, conjugate, backward, unit;
};

// This is a thread's place in the grid that computes one product. Where the grid allows, four
// neighbours make a square, so pairs of lanes read the same words of either operand, which halves
// the cycles.
struct GridPlace {
  int down, across;
};
constexpr GridPlace place_in_grid(unsigned thread, unsigned height, unsigned width) {
  if (height % 2 != 0 || width % 2 != 0) {
    return {static_cast<int>(thread % height), static_cast<int>(thread / height)};
  }
  const unsigned square = thread / 4;
  return {static_cast<int>(square % (height / 2) * 2 + thread % 2),
          static_cast<int>(square / (height / 2) * 2 + thread / 2 % 2)};
}

}  // namespace ream::kernel
