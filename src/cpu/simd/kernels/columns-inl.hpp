// The kernel of one matrix's right-hand sides, with a column to a lane.

template <class T>
HWY_INLINE void swap_in_every_lane(Columns<T> x, int size, int groups, const int* pivots,
                                   bool undoes) {
  for (; groups > 0; --groups, x.data += x.pitch) {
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
}

template <class T>
HWY_NOINLINE void solve_in_lanes(const Factored<T>& system, const Batch& batch, const Matrices& b,
                                 const Matrices& x) {
  const int n = system.a.rows;
  const Triangle<T> a{reinterpret_cast<const RealOf<T>*>(system.a.data), kParts<T>,
                      system.a.leading * kParts<T>, n};
  const int width = columns_per_tile(x);
  const int most = round_up(groups_per_block<T>(n * width, batch.count),
                            width < kColumnsTogether<T> ? kColumnsTogether<T> : 1);
  RightHandSides<T> sides(batch, b, x, most);
  const bool is_lu = system.factors == Factors::kLu;
  const bool transposed = system.op != Transpose::kNone;
  const Sweeps sweeps = system.sweeps();
  for_each_block(batch, 0, batch.count, most * kLanes<T>, [&](Block block) {
    sides.update(block, nullptr, [&](Columns<T> columns) {
      int groups = groups_of<T>(block);
      // All groups have the same triangle, so the substitution can take their columns together.
      if (columns.pitch == columns.count * columns.col_step)
        columns.count *= std::exchange(groups, 1);
      if (system.alpha != T{1}) scale_columns(system.alpha, columns, n, groups);
      if (is_lu && !transposed) swap_in_every_lane(columns, n, groups, system.pivots, false);
      for (const Sweep sweep : sweeps) sweep_columns<true>(sweep, a, columns, groups);
      if (is_lu && transposed) swap_in_every_lane(columns, n, groups, system.pivots, true);
    });
  });
}
