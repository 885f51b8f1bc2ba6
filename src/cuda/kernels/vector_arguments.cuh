// What launchers pass to the kernels of vectors and sparse matrices. The host compiles this too.
#pragma once

#include "cuda/kernels/arguments.cuh"

namespace ream::kernel {

// The axes come fastest first. n / extent is the high word of n * multiplier, shifted right.
struct Extents {
  Index count;
  Index extent[kMaxAxes];
  Word multiplier[kMaxAxes];
  unsigned char shift[kMaxAxes];
};

// This is an address, with strides in bytes along some Extents.
struct Strided {
  char* data;
  Index stride[kMaxAxes];
};

// A source is numbers in memory, or one value if the address is null.
struct Source {
  Strided array;
  double value[2];
};

// This says how an elementwise kernel reaches an operand.
enum class Flow : char {
  kDense,    // one element right after the other, in the output's order
  kUniform,  // one value for all
  kStrided,
};

// A kernel takes as many inputs as it has, and leaves the rest of a larger struct unread.
template <int Inputs>
struct ElementwiseArguments {
  Extents elements;
  Strided out;
  Source inputs[Inputs > 0 ? Inputs : 1];
};

constexpr int kMostSums = 3;  // One reduction keeps at most this many sums.

// A member's vector is cut into groups of elements, which its lanes take in turn.
struct ReductionArguments {
  Extents batch, elements;
  Strided x, y, result;
  Index x_stride[kMaxAxes], y_stride[kMaxAxes];  // These go along `elements`.
  Index first, last;                             // These number the members of the launch.
  int lane_bits;                                 // a member has 2^lane_bits threads of a block
  bool streams;  // the operands are too large for L2, and so should push nothing else out of it
  // If a member has several chunks, these hold their sums and count those that are ready. The count
  // starts and ends at 0.
  double* partials;
  unsigned* arrivals;
};

// Indices are a vector of 32-bit or 64-bit integers.
struct Indices {
  char* data;
  Index stride;
  bool wide;
};

struct Pattern {
  Indices starts, columns;
  Index rows, cols;
  Index entries;  // Until the pattern is inspected, this is the room in `columns`.
  int base;
};

// A tile is a stretch of a matrix's entries and row ends, in the order in which they are stored. It
// starts at the start of a row, unless that is more than `slack` entries back.
struct TileStart {
  Index row, entry;
};
struct Tiling {
  TileStart* starts;  // There is one more of these than there are tiles.
  Index count;
  int size;  // A tile has this many entries and row ends, before it moves back to a row start.
};

// A band is a wide tile of a transpose. Its block adds this many entries in one step.
constexpr int kBandStep = 2048;
constexpr int kBandSamples = 1 << 14;

// Of a step's entries in one column, the first leads: it adds up the others, which follow each
// other in slots of shared memory, and then adds to the column's sum. Slot 0 stands for none.
struct Link {
  unsigned bits;

  static constexpr Link of(bool leads, unsigned slot, unsigned number) {
    return {number << 16 | slot << 1 | (leads ? 1U : 0U)};
  }
  constexpr bool leads() const { return (bits & 1) != 0; }
  // A leader has the slot of its first follower, and a follower has its own.
  constexpr unsigned slot() const { return (bits & 0xffff) >> 1; }
  // A leader has its column in the band, and a follower counts itself and those after it.
  constexpr unsigned number() const { return bits >> 16; }
};

// These hold each band's entries in the order of their positions among the values.
struct Bands {
  unsigned *positions, *rows;
  Link* links;
};

// This is alpha or beta, whose type a kernel learns at run time.
struct ScalarSource {
  Source source;
  bool wide, complex;
};

// Each member has one vector.
struct Vectors {
  Strided members;
  Index step;
};

struct SpmvArguments {
  Extents batch;
  Index first, last;  // These number the members of the launch.
  Pattern pattern;
  const char* positions;  // For a transpose, this says where each entry's value is.
  Tiling tiling;
  Bands bands;
  Vectors values, y;
  Vectors x;  // Its address is moved back by the base, so that a column is its index.
  ScalarSource alpha, beta;
  // If some row lies in several tiles, this holds for each member and tile the sum of the row that
  // the tile ends, and that of the row that it leaves open.
  char* partials;
};

// A position is all ones until something is found.
struct Findings {
  Index first_start, last_start;
  Word descent, stray;
};
struct InspectArguments {
  Pattern pattern;
  Findings* findings;
};

struct TilingArguments {
  Pattern pattern;
  Tiling tiling;
  int slack;
  int* splits_a_row;
};

// These are for one pass of a radix sort of the entries' positions by column. Each block takes a
// stretch of them.
constexpr int kDigitBits = 8;
constexpr int kDigits = 1 << kDigitBits;
struct SortArguments {
  Pattern pattern;
  Indices from, to;  // `from` is null in the first pass, where the positions are in order
  Word* counts;      // Each digit has a count for each stretch.
  Index stretch;
  int stretches;
  int shift;
};

struct TransposeArguments {
  Pattern pattern, transpose;
  Indices positions;
};

struct BandArguments {
  Pattern pattern;
  Indices by_column;  // These are the entries' positions in the transpose's order.
  Tiling tiling;
  Bands bands;
  int* count;    // The kernels that count add to this.
  int capacity;  // A band has room for so many sums.
};

}  // namespace ream::kernel
