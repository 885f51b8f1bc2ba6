// What is done once for a sparse matrix: checking its pattern, cutting it into tiles, and sorting
// its entries by column for the transposed product. These learn the index types at run time.
#pragma once

#include "cuda/kernels/base/intrinsics.cuh"
#include "cuda/kernels/vector_arguments.cuh"

namespace ream::kernel {

inline Index get(const Indices& indices, Index i) {
  const char* const address = indices.data + i * indices.stride;
  return indices.wide ? *reinterpret_cast<const Index*>(address)
                      : *reinterpret_cast<const int*>(address);
}

inline void set(const Indices& indices, Index i, Index value) {
  char* const address = indices.data + i * indices.stride;
  if (indices.wide) {
    *reinterpret_cast<Index*>(address) = value;
  } else {
    *reinterpret_cast<int*>(address) = static_cast<int>(value);
  }
}

// Deals [0, count) out to the grid's threads.
template <class Body>
void for_each_in_grid(Index count, const Body& body) {
  const Index threads = static_cast<Index>(gridDim.x) * blockDim.x;
  for (Index i = static_cast<Index>(blockIdx.x) * blockDim.x + threadIdx.x; i < count;
       i += threads) {
    body(i);
  }
}

// Returns the first number in [0, count) that is past, or count. Those after it are past too.
template <class Test>
Index first_past(Index count, const Test& is_past) {
  Index low = 0;
  while (low < count) {
    const Index middle = low + (count - low) / 2;
    if (is_past(middle)) {
      count = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

inline Index row_of(const Pattern& pattern, Index position) {
  return first_past(pattern.rows, [&](Index row) {
    return get(pattern.starts, row + 1) - pattern.base > position;
  });
}

template <class Plan>
void inspect_pattern(const InspectArguments& arguments) {
  const Pattern& pattern = arguments.pattern;
  Findings& found = *arguments.findings;
  const Index last = get(pattern.starts, pattern.rows);
  for_each_in_grid(1, [&](Index) {
    found.first_start = get(pattern.starts, 0);
    found.last_start = last;
  });
  for_each_in_grid(pattern.rows, [&](Index row) {
    if (get(pattern.starts, row + 1) < get(pattern.starts, row)) atomicMin(&found.descent, row + 1);
  });
  const Index entries = last > pattern.base ? min(last - pattern.base, pattern.entries) : 0;
  for_each_in_grid(entries, [&](Index entry) {
    const Index column = get(pattern.columns, entry);
    if (column < pattern.base || column - pattern.base >= pattern.cols) {
      atomicMin(&found.stray, entry);
    }
  });
}

template <class Plan>
void cut_tiles(const TilingArguments& arguments) {
  const Pattern& pattern = arguments.pattern;
  const Tiling& tiling = arguments.tiling;
  const auto start = [&](Index row) { return get(pattern.starts, row) - pattern.base; };
  for_each_in_grid(tiling.count + 1, [&](Index tile) {
    const Index before = min(tile * tiling.size, pattern.rows + pattern.entries);
    const Index row =
        first_past(pattern.rows + 1, [&](Index r) { return r + start(r) > before; }) - 1;
    const bool splits = before - row - start(row) > arguments.slack;
    tiling.starts[tile] = {row, splits ? before - row : start(row)};
    if (splits) *arguments.splits_a_row = 1;
  });
}

// Calls body(position, digit) in every lane of a block of one warp, for 32 entries of its stretch
// at a time. Past the end, the digit is kDigits.
template <class Body>
void for_each_in_stretch(const SortArguments& arguments, const Body& body) {
  const Pattern& pattern = arguments.pattern;
  const Index end = min((blockIdx.x + 1) * arguments.stretch, pattern.entries);
  for (Index first = blockIdx.x * arguments.stretch; first < end; first += kWarp) {
    Index position = first + threadIdx.x;
    int digit = kDigits;
    if (position < end) {
      if (arguments.from.data != nullptr) position = get(arguments.from, position);
      digit = (get(pattern.columns, position) - pattern.base) >> arguments.shift & (kDigits - 1);
    }
    body(position, digit);
  }
}

template <class Plan>
void count_digits(const SortArguments& arguments) {
  __shared__ Word counts[kDigits];
  for (int digit = threadIdx.x; digit < kDigits; digit += kWarp) counts[digit] = 0;
  __syncwarp();
  for_each_in_stretch(arguments, [&](Index /*position*/, int digit) {
    if (digit < kDigits) atomicAdd(counts + digit, Word{1});
  });
  __syncwarp();
  for (int digit = threadIdx.x; digit < kDigits; digit += kWarp) {
    arguments.counts[digit * arguments.stretches + blockIdx.x] = counts[digit];
  }
}

// Replaces each count by the sum of those before it, in one block with a thread to a digit.
template <class Plan>
void sum_counts(const SortArguments& arguments) {
  __shared__ Word totals[kDigits];
  Word* const counts = arguments.counts + threadIdx.x * arguments.stretches;
  Word total = 0;
  for (int stretch = 0; stretch < arguments.stretches; ++stretch) total += counts[stretch];
  totals[threadIdx.x] = total;
  __syncthreads();
  Word before = 0;
  for (unsigned digit = 0; digit < threadIdx.x; ++digit) before += totals[digit];
  for (int stretch = 0; stretch < arguments.stretches; ++stretch) {
    const Word count = counts[stretch];
    counts[stretch] = before;
    before += count;
  }
}

// Entries with the same digit keep their order, so the transposed product has one order too.
template <class Plan>
void move_by_digit(const SortArguments& arguments) {
  __shared__ Word next[kDigits];
  for (int digit = threadIdx.x; digit < kDigits; digit += kWarp) {
    next[digit] = arguments.counts[digit * arguments.stretches + blockIdx.x];
  }
  __syncwarp();
  for_each_in_stretch(arguments, [&](Index position, int digit) {
    const unsigned alike = lanes_with(digit);
    const int ahead = __popc(alike & ((1U << threadIdx.x) - 1));
    if (digit < kDigits) set(arguments.to, next[digit] + ahead, position);
    __syncwarp();
    if (digit < kDigits && ahead == 0) next[digit] += __popc(alike);
    __syncwarp();
  });
}

// Writes the transpose's pattern, from the positions of the entries in order of column.
template <class Plan>
void index_columns(const TransposeArguments& arguments) {
  const Pattern& pattern = arguments.pattern;
  for_each_in_grid(pattern.cols + 1, [&](Index column) {
    set(arguments.transpose.starts, column, first_past(pattern.entries, [&](Index entry) {
          return get(pattern.columns, get(arguments.positions, entry)) - pattern.base >= column;
        }));
  });
  for_each_in_grid(pattern.entries, [&](Index entry) {
    set(arguments.transpose.columns, entry, row_of(pattern, get(arguments.positions, entry)));
  });
}

}  // namespace ream::kernel
