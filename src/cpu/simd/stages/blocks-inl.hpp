// Cuts a batch into blocks, and makes room for their tiles.

// A block is some consecutive members along the batch's first axis.
struct Block {
  std::int64_t first;
  int count;
};

template <class T>
int groups_of(Block block) {
  return ceil_div(block.count, kLanes<T>);
}

inline std::int64_t longest_block(const Batch& batch, std::int64_t first, std::int64_t last) {
  return std::min(last - first, batch.extent[0]);
}

// Calls body(block) over [first, last), with at most `most` members in each block.
template <class Body>
HWY_INLINE void for_each_block(const Batch& batch, std::int64_t first, std::int64_t last,
                               std::int64_t most, const Body& body) {
  while (first < last) {
    const std::int64_t in_line = batch.rank > 1 ? batch.extent[0] - first % batch.extent[0] : most;
    const Block block{first, static_cast<int>(std::min({most, in_line, last - first}))};
    body(block);
    first += block.count;
  }
}

// Returns how many groups make a block, when each takes so many elements in all its tiles. Several
// let the processor overlap their chains of dependent steps, as long as the block stays in the
// first cache.
template <class T>
int groups_per_block(std::int64_t elements, std::int64_t members) {
  constexpr std::int64_t kBlockBytes = 8 << 10;
  const std::int64_t fitting =
      kBlockBytes / (std::max<std::int64_t>(elements, 1) * kLanes<T> * std::int64_t{sizeof(T)});
  return static_cast<int>(std::clamp<std::int64_t>(fitting, 1, ceil_div(members, kLanes<T>)));
}

// Does the same for a solver's matrices. Where their batch runs fastest, each element is a stream
// of its own, and a block must take several cache lines of it. A line that two blocks share would
// be gone before the second, above all if a power of two puts the streams into the same sets.
template <class T>
int groups_per_block(const Matrices& a, std::int64_t elements, std::int64_t members) {
  constexpr std::int64_t kStreamBytes = 256;
  constexpr std::int64_t kLargestBytes = 256 << 10;
  constexpr std::int64_t kVectorBytes = kLanes<T> * sizeof(T);
  const int usual = groups_per_block<T>(elements, members);
  if (a.batch_stride[0] != sizeof(T)) return usual;
  const std::int64_t wanted =
      std::min({kStreamBytes / kVectorBytes, kLargestBytes / (a.rows * a.cols * kVectorBytes),
                ceil_div(members, kLanes<T>)});
  return std::max(usual, static_cast<int>(wanted));
}

// Makes a tile for `groups` groups, in the thread's scratch.
template <class T>
Tile<T> make_tile(Scratch& scratch, std::ptrdiff_t leading, std::ptrdiff_t cols, int groups) {
  const std::ptrdiff_t pitch = leading * cols * kWidth<T>;
  return {scratch.get<RealOf<T>>(groups * pitch), leading, pitch};
}
