// The kernels of cholesky and of a definite solve.

// Holds the tiles of a block's factors and info.
template <class T>
class CholeskyTiles {
 public:
  // Only a triangle of the tile is used, and the waits for the roots are worth twice the usual
  // block. A kernel's other tiles have `more_cols` columns of the same height.
  HWY_NOINLINE CholeskyTiles(const Matrices& a, std::int64_t members, int more_cols = 0)
      : size_(static_cast<int>(a.rows)),
        groups_(groups_per_block<T>(a, size_ * (size_ + 2 * more_cols) / 4, members)),
        tile_(make_tile<T>(scratch_, padded(size_), size_, groups_)),
        info_(info_scratch_.get<std::int32_t>(groups_ * kLanes<T>)),
        prefetcher_(a, this->members(), groups_ * size_) {}

  int size() const { return size_; }
  int groups() const { return groups_; }
  int members() const { return groups_ * kLanes<T>; }
  const Tile<T>& tile() const { return tile_; }
  const std::int32_t* info() const { return info_; }

  // The next block of `a` is fetched meanwhile.
  void factor(const Batch& batch, const Matrices& a, Block block) {
    prefetcher_.start(batch, a, block.first, block.first + block.count);
    LaneCholesky<T>(tile_, size_).run(groups_of<T>(block), info_, prefetcher_);
  }

 private:
  Scratch scratch_{Slot::kA};
  Scratch info_scratch_{Slot::kPivots};
  int size_;
  int groups_;
  Tile<T> tile_;
  std::int32_t* info_;
  BlockPrefetcher prefetcher_;
};

template <class T>
HWY_NOINLINE Outcome run_tiles(const CholeskyProblem& problem, std::int64_t first,
                               std::int64_t last) {
  const Batch& batch = problem.batch;
  CholeskyTiles<T> roots(problem.a, longest_block(batch, first, last));
  Stage<T> a(batch, problem.a, roots.tile());
  a.take_only_triangle();
  Outcome outcome;
  for_each_block(batch, first, last, roots.members(), [&](Block block) {
    a.load(block);
    roots.factor(batch, problem.a, block);
    a.store(block);
    report(problem, block, roots.info(), outcome);
  });
  return outcome;
}

template <class T>
HWY_NOINLINE Outcome run_tiles(const DefiniteSolveProblem& problem, std::int64_t first,
                               std::int64_t last) {
  const Batch& batch = problem.batch;
  CholeskyTiles<T> roots(problem.a, longest_block(batch, first, last), columns_per_tile(problem.x));
  Matrices stored = problem.a;
  stored.conjugate = false;
  Stage<T> a(batch, stored, roots.tile());
  a.prefer_triangle(true);
  const Sweeps sweeps = problem.sweeps();
  return factor_and_solve(problem, first, last, a, roots, [&](const Columns<T>& x, int groups) {
    substitute(sweeps, roots.tile(), roots.size(), x, groups);
  });
}
