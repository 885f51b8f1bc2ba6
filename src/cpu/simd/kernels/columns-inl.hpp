// The kernel of one matrix's right-hand sides, with a column to a lane.

template <class T>
HWY_INLINE void swap_in_every_lane(const Columns<T>& x, int size, const int* pivots, bool undoes) {
  for (int i = 0; i < size; ++i) {
    const int step = undoes ? size - 1 - i : i;
    const int other = pivots[step] - 1;
    for (int col = 0; other != step && col < x.count; ++col) {
      const Wide<T> moved = Wide<T>::load(x.at(step, col));
      Wide<T>::load(x.at(other, col)).store(x.at(step, col));
      moved.store(x.at(other, col));
    }
  }
}

// Returns a matrix's columns as a batch of vectors.
inline Matrices as_members(Matrices matrix) {
  matrix.batch_stride = {matrix.col_stride};
  matrix.cols = 1;
  return matrix;
}

// Each group of lanes is one column to the substitution, since all have the same triangle.
template <class T>
HWY_NOINLINE void solve_in_lanes(const Factored<T>& system, const Matrices& b, const Matrices& x) {
  const int n = system.a.rows;
  const Triangle<T> a{reinterpret_cast<const RealOf<T>*>(system.a.data), kParts<T>,
                      system.a.leading * kParts<T>, n};
  const Batch batch{.rank = 1, .extent = {x.cols}, .count = x.cols};
  const int groups = round_up(groups_per_block<T>(n, x.cols), kColumnsTogether<T>);
  Scratch scratch(Slot::kB);
  const Tile<T> tile = make_tile<T>(scratch, padded(n), 1, groups);
  Stage<T> from(batch, as_members(b), tile);
  Stage<T> to(batch, as_members(x), tile);
  from.fetch_ahead(groups * kLanes<T>);
  if (x.data != b.data) to.fetch_ahead(groups * kLanes<T>);
  const bool is_lu = system.factors == Factors::kLu;
  const bool transposed = system.op != Transpose::kNone;
  const Sweeps sweeps = system.sweeps();
  for_each_block(batch, 0, x.cols, groups * kLanes<T>, [&](Block block) {
    const Columns<T> columns{tile.data, kWidth<T>, tile.pitch, groups_of<T>(block)};
    from.load(block);
    if (system.alpha != T{1}) scale_columns(system.alpha, columns, n, 1);
    if (is_lu && !transposed) swap_in_every_lane(columns, n, system.pivots, false);
    for (const Sweep sweep : sweeps) sweep_columns<true>(sweep, a, columns, 1);
    if (is_lu && transposed) swap_in_every_lane(columns, n, system.pivots, true);
    to.store(block);
  });
}
