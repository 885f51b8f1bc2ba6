// The solvers of routines are the steps of the batched calls, on tiles that are already loaded.

// Returns a prefetcher that covers the solver's memory in so many ticks.
inline BlockPrefetcher prefetcher_of(const LaneSolver& solver, int ticks) {
  // That memory counts as a block of members of one element each.
  constexpr std::int64_t kMemberBytes = sizeof(float);
  Prefetcher prefetcher(Matrices{.type = Dtype::kFloat32, .batch_stride = {kMemberBytes}});
  const std::int64_t members = solver.ahead_bytes / kMemberBytes;
  prefetcher.pace(members, ticks);
  prefetcher.start(reinterpret_cast<const std::byte*>(
      reinterpret_cast<std::uintptr_t>(solver.ahead) - members * kMemberBytes));
  return BlockPrefetcher(prefetcher);
}

// The factors may be used again, so they get their diagonal back.
template <class T>
HWY_INLINE void invert_groups(const LaneSolver& solver, Tile<T> a, Tile<T> inverse) {
  const int n = solver.size;
  const auto invert = find_inversion<T>(n);
  const Columns<T> rows = rows_of(inverse, n);
  auto* const kept = reinterpret_cast<RealOf<T>*>(solver.spare);
  const std::ptrdiff_t step = (n + 1) * kWidth<T>;
  for (int group = 0; group < solver.groups; ++group) {
    RealOf<T>* const diagonal = a.group(group);
    for (int j = 0; j < n; ++j) Wide<T>::load(diagonal + j * step).store(kept + j * kWidth<T>);
    invert_diagonal<T>(diagonal, n, n);
    invert(triangle_of(a, group, n), solver.pivots + group * n * kLanes<T>,
           {inverse.group(group), rows.row_step, rows.col_step, n});
    for (int j = 0; j < n; ++j) Wide<T>::load(kept + j * kWidth<T>).store(diagonal + j * step);
  }
}

template <class T>
HWY_NOINLINE void solve_groups(const LaneSolver& solver) {
  using enum routine::Solver::Kind;
  const int n = solver.size;
  const std::ptrdiff_t pitch = solver.pitch / std::ptrdiff_t{sizeof(RealOf<T>)};
  const Tile<T> a{reinterpret_cast<RealOf<T>*>(solver.a), n, pitch};
  const Tile<T> b{reinterpret_cast<RealOf<T>*>(solver.b), n, pitch};
  if (solver.kind == kInvert) return invert_groups(solver, a, b);
  if (solver.kind == kCholesky) {
    return LaneCholesky<T>(a, n).run(solver.groups, solver.info,
                                     prefetcher_of(solver, solver.groups * n));
  }
  const bool augmented = solver.kind == kSolve && solver.columns == 1;
  if (solver.kind != kSubstitute) {
    const Elimination<T> elimination(n, n, augmented, true);
    BlockPrefetcher prefetcher = prefetcher_of(solver, solver.groups * elimination.ticks());
    elimination.run(a, solver.groups, {solver.pivots, solver.info}, prefetcher);
    if (solver.kind == kFactor) return;
  }
  const Columns<T> x = columns_of(b, solver.columns);
  const Factors factors = augmented ? Factors::kUpper : solver.factors;
  if (factors == Factors::kLu) return solve_from_lu(false, a, n, solver.pivots, x, solver.groups);
  substitute(sweeps_of(factors, false, false, false), a, n, x, solver.groups);
}
