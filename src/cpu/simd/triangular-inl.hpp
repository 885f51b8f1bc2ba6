// cholesky, and the solves with one triangle.

// Cholesky's compute stage. Each column in turn takes all the earlier steps, a few rows at a time
// in registers.
template <class T>
class LaneCholesky {
  using Real = RealOf<T>;
  using W = Wide<T>;
  static constexpr int kMostRows = 8 / kParts<T>;

 public:
  LaneCholesky(Tile<T> tile, int size) : tile_(tile), size_(size) {}

  // The groups take each column together, which hides the waits for their roots.
  HWY_NOINLINE void run(int groups, std::int32_t* info, Prefetcher& prefetcher) const {
    std::fill_n(info, groups * kLanes<T>, 0);
    for (int col = 0; col < size_; ++col) {
      for (int group = 0; group < groups; ++group) {
        prefetcher.tick();
        finish_column<kMostRows>(tile_.group(group), col, info + group * kLanes<T>);
      }
    }
  }

 private:
  // The first piece of a column is the short one, and has the diagonal.
  template <int Rows>
  HWY_INLINE void finish_column(Real* a, int col, std::int32_t* info) const {
    if constexpr (Rows > 1) {
      if ((size_ - col - 1) % kMostRows + 1 < Rows) return finish_column<Rows - 1>(a, col, info);
    }
    Real* const column = a + col * tile_.leading * kWidth<T>;
    W top[Rows];
    update(a, col, col, top);
    const auto is_positive = top[0].re > W::all(0);
    if (HWY_UNLIKELY(!hn::AllTrue(Tag<Real>(), is_positive))) note_failures(top[0].re, col, info);
    const auto root = hn::Sqrt(top[0].re);
    const auto reciprocal = W::all(1) / root;
    W{root, W::all(0)}.store(column + col * kWidth<T>);
#pragma GCC unroll 8
    for (int i = 1; i < Rows; ++i) top[i].times(reciprocal).store(column + (col + i) * kWidth<T>);
    for (int row = col + Rows; row < size_; row += kMostRows) {
      W x[kMostRows];
      update(a, row, col, x);
#pragma GCC unroll 8
      for (int i = 0; i < kMostRows; ++i)
        x[i].times(reciprocal).store(column + (row + i) * kWidth<T>);
    }
  }

  template <int Rows>
  HWY_INLINE void update(const Real* a, int row, int col, W (&x)[Rows]) const {
    const std::ptrdiff_t step = tile_.leading * kWidth<T>;
#pragma GCC unroll 8
    for (int i = 0; i < Rows; ++i) x[i] = W::load(a + col * step + (row + i) * kWidth<T>);
    for (const Real* const end = a + col * step; a != end; a += step) {
      const W factor = W::load(a + col * kWidth<T>).conjugate();
#pragma GCC unroll 8
      for (int i = 0; i < Rows; ++i) {
        x[i] = subtract_product(x[i], W::load(a + (row + i) * kWidth<T>), factor);
      }
    }
  }

  static HWY_NOINLINE void note_failures(typename W::Vector squares, int col, std::int32_t* info) {
    HWY_ALIGN Real each[kLanes<T>];
    hn::Store(squares, Tag<Real>(), each);
    for (int lane = 0; lane < kLanes<T>; ++lane) {
      if (info[lane] == 0 && !(each[lane] > 0)) info[lane] = col + 1;
    }
  }

  Tile<T> tile_;
  int size_;
};

template <class T>
Outcome cholesky(const CholeskyProblem& problem, std::int64_t first, std::int64_t last) {
  const Batch& batch = problem.batch;
  const auto n = static_cast<int>(problem.a.rows);
  const int groups = groups_per_block<T>(n * n, longest_block(batch, first, last));
  Scratch scratch(Slot::kA);
  Scratch info_scratch(Slot::kPivots);
  const Tile<T> tile = make_tile<T>(scratch, n % 16 == 0 ? n + 1 : n, n, groups);
  auto* const info = info_scratch.get<std::int32_t>(groups * kLanes<T>);
  Stage<T> a(batch, problem.a, tile);
  a.spare_upper_triangle();
  Prefetcher prefetcher(problem.a);
  prefetcher.pace(groups * kLanes<T>, groups * n);
  Outcome outcome;
  for_each_block(batch, first, last, groups * kLanes<T>, [&](Block block) {
    a.load(block);
    prefetcher.start(problem.a.member(batch, block.first));
    LaneCholesky<T>(tile, n).run(groups_of<T>(block), info, prefetcher);
    a.store(block);
    report(problem, block, info, outcome);
    return true;
  });
  return outcome;
}

template <class T>
void scale_column(T alpha, RealOf<T>* x, int rows) {
  for (int row = 0; row < rows; ++row, x += kWidth<T>) {
    const Wide<T> entry = Wide<T>::load(x);
    const Wide<T> factor = Wide<T>::of(alpha);
    (std::imag(alpha) == 0 ? entry.times(factor.re) : multiply(factor, entry)).store(x);
  }
}

// The tile holds the values that are meant, so only a Cholesky factor's second sweep conjugates.
template <class T>
HWY_NOINLINE void sweep_lanes(Sweep sweep, Triangle<T> a, RealOf<T>* x) {
  if (sweep.transposed) {
    solve_triangle<T, true, false, true>({a.data, a.col_step, a.row_step, a.size}, x);
  } else if (sweep.backward) {
    sweep.unit ? solve_triangle<T, true, true>(a, x) : solve_triangle<T, true, false>(a, x);
  } else {
    sweep.unit ? solve_triangle<T, false, true>(a, x) : solve_triangle<T, false, false>(a, x);
  }
}

// alpha is not 0.
template <class T>
void solve_triangular(const TriangularProblem& problem, std::int64_t first, std::int64_t last) {
  const Batch& batch = problem.batch;
  const auto n = static_cast<int>(problem.a.rows);
  const int groups = groups_per_block<T>(n * (n + 1), longest_block(batch, first, last));
  Scratch a_scratch(Slot::kA);
  Scratch x_scratch(Slot::kB);
  const Tile<T> tile = make_tile<T>(a_scratch, n, n, groups);
  const Tile<T> column = make_tile<T>(x_scratch, n, 1, groups);
  Stage<T> a(batch, problem.a, tile);
  const T alpha = narrow<T>(problem.alpha);
  for_each_block(batch, first, last, groups * kLanes<T>, [&](Block block) {
    a.load_unless_held(block, groups * kLanes<T>);
    for_each_column<T>(problem, column, block, [&](int group) {
      if (alpha != T{1}) scale_column(alpha, column.group(group), n);
      for (const Sweep sweep : problem.sweeps()) {
        sweep_lanes<T>(sweep, {tile.group(group), kWidth<T>, n * kWidth<T>, n},
                       column.group(group));
      }
    });
    return true;
  });
}
