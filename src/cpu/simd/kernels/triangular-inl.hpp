// The kernel of trsm and cholesky_solve, and what the solvers from an LU share with it.

// Reports the info of a block of triangles, which is 0 unless the solve `divides` by the diagonal.
// Returns `info` if some member is singular, and otherwise null.
template <class T, class Problem>
const std::int32_t* check_diagonals(const Problem& problem, const Tile<T>& tile, Block block,
                                    bool divides, std::int32_t* info, Outcome& outcome) {
  const auto size = static_cast<int>(problem.a.rows);
  if (!divides || !find_zeros_on_diagonal(tile, size, block.count, info)) {
    if (problem.info.data == nullptr) return nullptr;
    std::fill_n(info, block.count, 0);
  }
  return report(problem, block, info, outcome) ? info : nullptr;
}

// alpha is not 0.
template <class T>
HWY_NOINLINE Outcome run_tiles(const TriangularProblem& problem, std::int64_t first,
                               std::int64_t last) {
  const Batch& batch = problem.batch;
  const auto n = static_cast<int>(problem.a.rows);
  // The waits for the quotients are worth twice the usual block.
  const int groups = groups_per_block<T>(problem.a, n * (n + columns_per_tile(problem.x)) / 2,
                                         longest_block(batch, first, last));
  Scratch a_scratch(Slot::kA);
  Scratch info_scratch(Slot::kPivots);
  const Tile<T> tile = make_tile<T>(a_scratch, padded(n), n, groups);
  RightHandSides<T> sides(batch, problem.b, problem.x, groups);
  auto* const info = info_scratch.get<std::int32_t>(groups * kLanes<T>);
  Stage<T> a(batch, problem.a, tile);
  a.fetch_ahead(groups * kLanes<T>);
  a.prefer_triangle(problem.factors != Factors::kUpper);
  const T alpha = narrow<T>(problem.alpha);
  // The stage conjugates the tile, if that is meant.
  const Sweeps sweeps = sweeps_of(problem.factors, false, false, problem.unit);
  Outcome outcome;
  for_each_block(batch, first, last, groups * kLanes<T>, [&](Block block) {
    a.load_unless_held(block, groups * kLanes<T>);
    const std::int32_t* const singular =
        check_diagonals(problem, tile, block, !problem.unit, info, outcome);
    sides.update(block, singular, [&](const Columns<T>& x) {
      if (alpha != T{1}) scale_columns(alpha, x, n, groups_of<T>(block));
      substitute(sweeps, tile, n, x, groups_of<T>(block));
    });
  });
  return outcome;
}
