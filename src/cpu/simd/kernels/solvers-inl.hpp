// The kernels that start from an LU: lu, solve, lu_solve, inv and det.

template <class T>
HWY_NOINLINE void solve_from_lu(bool transposed, const Tile<T>& factors, int size,
                                const std::int32_t* pivots, const Columns<T>& x, int groups) {
  if (!transposed && size > 1 && size <= kLargestTinySolve<T>)
    return solve_tiny(factors, size, pivots, x, groups);
  if (!transposed) swap_rows(x, size, groups, pivots, false);
  substitute(sweeps_of(Factors::kLu, transposed, false, false), factors, size, x, groups);
  if (transposed) swap_rows(x, size, groups, pivots, true);
}

// Holds the tiles of a block's factors, pivots and info.
template <class T>
class LuTiles {
 public:
  // A kernel's other tiles have `more_cols` columns of the same height.
  HWY_NOINLINE LuTiles(const Matrices& a, bool augmented, std::int64_t members, int more_cols = 0,
                       bool pivoting = true)
      : size_(static_cast<int>(a.rows)),
        elimination_(size_, static_cast<int>(a.cols), augmented, pivoting),
        groups_(groups_per_block<T>(a, size_ * (elimination_.tile_cols() + more_cols), members)),
        tile_(
            make_tile<T>(scratch_, elimination_.tile_leading(), elimination_.tile_cols(), groups_)),
        integers_(
            integer_scratch_.get<std::int32_t>(groups_ * (elimination_.steps() + 1) * kLanes<T>)),
        prefetcher_(a, this->members(), groups_ * elimination_.ticks()) {}

  int size() const { return size_; }
  int groups() const { return groups_; }
  int members() const { return groups_ * kLanes<T>; }
  const Tile<T>& tile() const { return tile_; }
  std::int32_t* info() const { return integers_; }

  Pivots pivots(int group = 0) const {
    return pivots_of<T>({integers_ + members(), integers_}, group, elimination_.steps());
  }

  // The next block of `a` is fetched meanwhile.
  HWY_NOINLINE void factor(const Batch& batch, const Matrices& a, Block block) {
    prefetcher_.start(batch, a, block.first, block.first + block.count);
    elimination_.run(tile_, groups_of<T>(block), pivots(), prefetcher_);
  }

  // Solves with the factors, or with their transpose.
  void solve(bool transposed, const Columns<T>& x, int groups) const {
    solve_from_lu(transposed, tile_, size_, pivots().rows, x, groups);
  }

 private:
  Scratch scratch_{Slot::kA};
  Scratch integer_scratch_{Slot::kPivots};
  int size_;
  Elimination<T> elimination_;
  int groups_;
  Tile<T> tile_;
  std::int32_t* integers_;  // Every group's info comes first, and then every group's pivots.
  BlockPrefetcher prefetcher_;
};

template <class T>
HWY_NOINLINE Outcome run_tiles(const LuProblem& problem, std::int64_t first, std::int64_t last) {
  const Batch& batch = problem.batch;
  LuTiles<T> lu(problem.a, false, longest_block(batch, first, last), 0, problem.pivot);
  const Stage<T> a(batch, problem.a, lu.tile());
  Outcome outcome;
  for_each_block(batch, first, last, lu.members(), [&](Block block) {
    a.load(block);
    lu.factor(batch, problem.a, block);
    a.store(block);
    store_pivots<T>(problem, block, lu.pivots().rows);
    report(problem, block, lu.info(), outcome);
  });
  return outcome;
}

// One right-hand side rides through the elimination as an extra column.
template <class T>
HWY_NOINLINE Outcome solve_vectors(const SolveProblem& problem, std::int64_t first,
                                   std::int64_t last) {
  constexpr Sweeps kUpper = sweeps_of(Factors::kUpper, false, false, false);
  const Batch& batch = problem.batch;
  LuTiles<T> lu(problem.a, true, longest_block(batch, first, last));
  const Tile<T> rhs = lu.tile().from_column(lu.size());
  const Stage<T> a(batch, problem.a, lu.tile());
  const Stage<T> b(batch, problem.b, rhs);
  const Stage<T> x(batch, problem.x, rhs);
  Outcome outcome;
  for_each_block(batch, first, last, lu.members(), [&](Block block) {
    a.load(block);
    b.load(block);
    lu.factor(batch, problem.a, block);
    substitute(kUpper, lu.tile(), lu.size(), columns_of(rhs, 1), groups_of<T>(block));
    if (report(problem, block, lu.info(), outcome)) {
      withdraw_singular(batch, problem.x, problem.is_in_place(), columns_of(rhs, 1), block,
                        lu.info());
    }
    x.store(block);
  });
  return outcome;
}

// Has `factors`, which are LuTiles or CholeskyTiles, take each block that `a` loads, and then
// solve(columns, groups) turn its right-hand sides into solutions.
template <class T, class Tiles, class Solve>
HWY_INLINE Outcome factor_and_solve(const SolveProblem& problem, std::int64_t first,
                                    std::int64_t last, Stage<T>& a, Tiles& factors,
                                    const Solve& solve) {
  const Batch& batch = problem.batch;
  const bool shared = problem.a.batch_stride[0] == 0;
  RightHandSides<T> sides(batch, problem.b, problem.x, factors.groups());
  Outcome outcome;
  for_each_block(batch, first, last, factors.members(), [&](Block block) {
    if (a.load_unless_held(block, factors.members()))
      factors.factor(batch, problem.a, {block.first, shared ? factors.members() : block.count});
    const bool has_failed = report(problem, block, factors.info(), outcome);
    sides.update(block, has_failed ? factors.info() : nullptr,
                 [&](const Columns<T>& x) { solve(x, groups_of<T>(block)); });
  });
  return outcome;
}

template <class T>
HWY_NOINLINE Outcome solve_columns(const SolveProblem& problem, std::int64_t first,
                                   std::int64_t last) {
  LuTiles<T> lu(problem.a, false, longest_block(problem.batch, first, last),
                columns_per_tile(problem.x));
  Stage<T> a(problem.batch, problem.a, lu.tile());
  return factor_and_solve(problem, first, last, a, lu,
                          [&](const Columns<T>& x, int groups) { lu.solve(false, x, groups); });
}

template <class T>
Outcome run_tiles(const SolveProblem& problem, std::int64_t first, std::int64_t last) {
  return problem.x.cols == 1 && problem.a.batch_stride[0] != 0
             ? solve_vectors<T>(problem, first, last)
             : solve_columns<T>(problem, first, last);
}

template <class T>
HWY_NOINLINE Outcome run_tiles(const LuSolveProblem& problem, std::int64_t first,
                               std::int64_t last) {
  const Batch& batch = problem.batch;
  const LuTiles<T> lu(problem.a, false, longest_block(batch, first, last),
                      columns_per_tile(problem.x));
  RightHandSides<T> sides(batch, problem.b, problem.x, lu.groups());
  Matrices meant = problem.a;
  meant.conjugate = problem.op == Transpose::kConjugate;
  Stage<T> a(batch, meant, lu.tile());
  a.fetch_ahead(lu.members());
  Outcome outcome;
  for_each_block(batch, first, last, lu.members(), [&](Block rest) {
    // A member with a bad pivot splits its block.
    while (rest.count > 0) {
      const Block good{rest.first, load_pivots<T>(problem, rest, lu.pivots().rows)};
      if (good.count > 0) {
        a.load_unless_held(good, lu.members());
        sides.update(good, check_diagonals(problem, lu.tile(), good, true, lu.info(), outcome),
                     [&](const Columns<T>& x) {
                       lu.solve(problem.op != Transpose::kNone, x, groups_of<T>(good));
                     });
      }
      if (good.count < rest.count) refuse_bad_pivots(problem, good.first + good.count, outcome);
      rest = {good.first + good.count + 1, rest.count - good.count - 1};
    }
  });
  return outcome;
}

template <class T>
HWY_NOINLINE Outcome run_tiles(const InvProblem& problem, std::int64_t first, std::int64_t last) {
  const Batch& batch = problem.batch;
  LuTiles<T> lu(problem.a, false, longest_block(batch, first, last));
  const int n = lu.size();
  const Tile<T> tile = lu.tile();
  Scratch scratch(Slot::kB);
  const Tile<T> inverse = make_tile<T>(scratch, tile.leading, n, lu.groups());
  const Columns<T> rows = rows_of(inverse, n);
  const Stage<T> a(batch, problem.a, tile);
  Stage<T> x(batch, problem.x, inverse);
  if (!problem.is_in_place()) x.fetch_ahead(lu.members());
  const auto invert = find_inversion<T>(n);
  Outcome outcome;
  for_each_block(batch, first, last, lu.members(), [&](Block block) {
    a.load(block);
    lu.factor(batch, problem.a, block);
    for (int group = 0; group < groups_of<T>(block); ++group) {
      invert_diagonal<T>(tile.group(group), tile.leading, n);
      invert(triangle_of(tile, group, n), lu.pivots(group).rows,
             {inverse.group(group), rows.row_step, rows.col_step, n});
    }
    if (report(problem, block, lu.info(), outcome)) {
      withdraw_singular(batch, problem.x, problem.is_in_place(), columns_of(inverse, n), block,
                        lu.info());
    }
    x.store(block);
  });
  return outcome;
}

template <class T>
HWY_NOINLINE Outcome run_tiles(const DeterminantProblem& problem, std::int64_t first,
                               std::int64_t last) {
  const Batch& batch = problem.batch;
  LuTiles<T> lu(problem.a, false, longest_block(batch, first, last));
  const Tile<T> tile = lu.tile();
  const Stage<T> a(batch, problem.a, tile);
  for_each_block(batch, first, last, lu.members(), [&](Block block) {
    a.load(block);
    lu.factor(batch, problem.a, block);
    for_each_group<T>(
        batch, problem.value, block, 0,
        [&](int group, std::byte* base, const LaneOffsets<T>& offsets) {
          const Triangle<T> u = triangle_of(tile, group, lu.size());
          const std::int32_t* const pivots = lu.pivots(group).rows;
          HWY_ALIGN RealOf<T> products[kWidth<T>];
          if (problem.logabs.data == nullptr && multiply_moderate_pivots(u, pivots, products))
            return move_element<T, false>(base, offsets.at, products);
          for (int lane = 0; lane < std::min(kLanes<T>, block.count - group * kLanes<T>); ++lane)
            determinant_of(u, pivots, lane).store(problem, block.first + group * kLanes<T> + lane);
        });
  });
  return {};
}
