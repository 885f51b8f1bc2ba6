// Makes the index of spmv_bands.cuh from a matrix's index of columns.
#pragma once

#include "cuda/kernels/pattern.cuh"

namespace ream::kernel {

// Each thread samples an entry of the transpose, and counts it if none of the warp's worth before
// it has its value nearby.
template <class Plan>
void count_scattered(const BandArguments& arguments) {
  constexpr int kNearby = 16;
  const Index spacing = (arguments.pattern.entries - kWarp) / kBandSamples;
  for_each_in_grid(kBandSamples, [&](Index sample) {
    const Index first = sample * spacing;
    const Index position = get(arguments.by_column, first + kWarp);
    for (Index entry = first; entry < first + kWarp; ++entry) {
      if (llabs(get(arguments.by_column, entry) - position) < kNearby) return;
    }
    atomicAdd(arguments.count, 1);
  });
}

template <class Plan>
void count_wide_bands(const BandArguments& arguments) {
  const TileStart* const starts = arguments.tiling.starts;
  for_each_in_grid(arguments.tiling.count, [&](Index band) {
    if (starts[band + 1].row - starts[band].row >= arguments.capacity)
      atomicAdd(arguments.count, 1);
  });
}

// Leaves each entry's band where its row will be, as the key of a sort.
template <class Plan>
void name_bands(const BandArguments& arguments) {
  const Tiling& tiling = arguments.tiling;
  for_each_in_grid(arguments.pattern.entries, [&](Index entry) {
    arguments.bands.rows[get(arguments.by_column, entry)] =
        first_past(tiling.count, [&](Index band) { return tiling.starts[band + 1].entry > entry; });
  });
}

// Fills in the rows and links of one step, whose positions are known. A key is an entry's column
// and then its place in the step, and its slot is the number of smaller keys.
inline void link_step(const BandArguments& arguments, Index first_column, Index first, int count) {
  __shared__ unsigned keys[kBandStep];
  __shared__ unsigned short sorted_columns[kBandStep];
  __shared__ unsigned short slots[kBandStep];
  const Pattern& pattern = arguments.pattern;
  const Bands& bands = arguments.bands;
  for (int i = threadIdx.x; i < count; i += blockDim.x) {
    const Index position = bands.positions[first + i];
    keys[i] = (get(pattern.columns, position) - pattern.base - first_column) * kBandStep + i;
    bands.rows[first + i] = row_of(pattern, position);
  }
  __syncthreads();
  for (int i = threadIdx.x; i < count; i += blockDim.x) {
    int slot = 0;
#pragma unroll 8
    for (int other = 0; other < count; ++other) slot += keys[other] < keys[i] ? 1 : 0;
    slots[i] = slot;
    sorted_columns[slot] = keys[i] / kBandStep;
  }
  __syncthreads();
  for (int i = threadIdx.x; i < count; i += blockDim.x) {
    const int slot = slots[i];
    const int column = sorted_columns[slot];
    const int end = first_past(count, [&](Index other) { return sorted_columns[other] > column; });
    const bool leads = slot == 0 || sorted_columns[slot - 1] != column;
    bands.links[first + i] = leads ? Link::of(true, end > slot + 1 ? slot + 1 : 0, column)
                                   : Link::of(false, slot, end - slot);
  }
  __syncthreads();
}

// The blocks of a row of the grid take a band's steps in turn.
template <class Plan>
void link_bands(const BandArguments& arguments) {
  const TileStart start = arguments.tiling.starts[blockIdx.x];
  const Index end = arguments.tiling.starts[blockIdx.x + 1].entry;
  for (Index first = start.entry + blockIdx.y * kBandStep; first < end;
       first += gridDim.y * kBandStep) {
    link_step(arguments, start.row, first, static_cast<int>(min(end - first, Index{kBandStep})));
  }
}

}  // namespace ream::kernel
