// This step is LU for any shape. It chooses between TinyLu and BlockedLu.

template <class T>
inline constexpr int kLargestTiny = kParts<T> == 1 ? 16 : 4;

template <class T>
class Elimination {
  static constexpr int kLargestUnrolled = 4;

 public:
  // If `augmented`, the tile has a right-hand side as one more column. It takes the swaps and the
  // steps, so that only U is left to solve with, and neither L nor the pivots are kept.
  Elimination(int rows, int cols, bool augmented, bool pivoting)
      : rows_(rows),
        cols_(cols + (augmented ? 1 : 0)),
        steps_(std::min(rows, cols)),
        augmented_(augmented),
        pivoting_(pivoting),
        tiny_(rows == cols && rows <= kLargestTiny<T>),
        rounds_(std::max(rows, cols) <= kMaxSmallSize) {}

  int steps() const { return steps_; }
  int tile_cols() const { return cols_; }
  int tile_leading() const { return tiny_ ? rows_ : padded(rows_); }

  // Returns how often run() ticks for each group.
  int ticks() const { return !tiny_ ? steps_ : rows_ <= kLargestUnrolled ? 1 : cols_; }

  HWY_INLINE void run(Tile<T> tile, int groups, Pivots pivots, BlockPrefetcher& prefetcher) const {
    if (tiny_) return run_tiny_from<kLargestTiny<T>>(tile, groups, pivots, prefetcher);
    std::fill_n(pivots.info, groups * kLanes<T>, 0);
    const BlockedLu<T> lu(rows_, cols_, steps_, tile.leading, !augmented_, pivoting_, rounds_);
    for (int group = 0; group < groups; ++group) {
      lu.run(tile.group(group), pivots_of<T>(pivots, group, steps_), prefetcher);
    }
  }

 private:
  template <int N>
  void run_tiny_from(const Tile<T>& tile, int groups, Pivots pivots,
                     const BlockPrefetcher& prefetcher) const {
    if constexpr (N > 1) {
      if (rows_ < N) return run_tiny_from<N - 1>(tile, groups, pivots, prefetcher);
    }
    run_tiny<N>(tile, groups, pivots, prefetcher);
  }

  template <int N>
  HWY_NOINLINE void run_tiny(const Tile<T>& given, int groups, Pivots pivots,
                             const BlockPrefetcher& paced) const {
    // No store can change these copies.
    const Elimination self = *this;
    const Tile<T> tile = given;
    BlockPrefetcher prefetcher = paced;
    for (int group = 0; group < groups; ++group) {
      TinyLu<T, N> lu(tile.group(group), self.pivoting_);
      if constexpr (N <= kLargestUnrolled) {
        prefetcher.tick();
        lu.run_unrolled(self.augmented_);
      } else {
        lu.run(self.augmented_, prefetcher);
      }
      const Pivots own = pivots_of<T>(pivots, group, N);
      if (!self.augmented_) lu.store_pivots(own.rows);
      store_integers<T>(lu.info(), own.info);
    }
  }

  int rows_, cols_, steps_;
  bool augmented_, pivoting_, tiny_, rounds_;
};
