// Products with a matrix to a lane, which suits any layout and a batch-first one best.

template <class T>
HWY_INLINE Wide<T> scaled(T scalar, Wide<T> x) {
  return std::imag(scalar) == 0 ? x.times(Wide<T>::all(std::real(scalar)))
                                : multiply(Wide<T>::of(scalar), x);
}

// y + scalar x
template <class T>
HWY_INLINE Wide<T> add_scaled(Wide<T> y, T scalar, Wide<T> x) {
  if (std::imag(scalar) != 0) return add_product(y, Wide<T>::of(scalar), x);
  const auto factor = Wide<T>::all(std::real(scalar));
  return {hn::MulAdd(factor, x.re, y.re), hn::MulAdd(factor, x.im, y.im)};
}

template <class T>
struct LaneProduct {
  using Real = RealOf<T>;
  using W = Wide<T>;
  static constexpr int kSide = kParts<T> == 1 ? 3 : 2;

  // The tiles' columns are not padded.
  HWY_NOINLINE void run(const Real* a, const Real* b, Real* c) const {
    for (int col = 0; col < cols; col += kSide) {
      for (int row = 0; row < rows; row += kSide) square(a, b, c, row, col);
    }
  }

  // Past the edge it repeats the last row or column, so all are read before any is written.
  HWY_INLINE void square(const Real* a, const Real* b, Real* c, int row, int col) const {
    std::ptrdiff_t down[kSide];
    std::ptrdiff_t across[kSide];
    W sums[kSide][kSide];
    for (int i = 0; i < kSide; ++i) {
      down[i] = std::min(row + i, rows - 1) * kWidth<T>;
      across[i] = std::min(col + i, cols - 1) * kWidth<T>;
      for (int j = 0; j < kSide; ++j) sums[i][j] = W::of(T{});
    }
    for (int k = 0; k < depth; ++k, a += rows * kWidth<T>, b += kWidth<T>) {
      for (int j = 0; j < kSide; ++j) {
        const W factor = W::load(b + across[j] * depth);
        for (int i = 0; i < kSide; ++i) {
          sums[i][j] = add_product(sums[i][j], W::load(a + down[i]), factor);
        }
      }
    }
    if (alpha != T{1} || beta != T{}) {
      for (int j = 0; j < kSide; ++j) {
        for (int i = 0; i < kSide; ++i) {
          sums[i][j] = scaled(alpha, sums[i][j]);
          if (beta == T{}) continue;
          sums[i][j] = add_scaled(sums[i][j], beta, W::load(c + across[j] * rows + down[i]));
        }
      }
    }
    for (int j = 0; j < kSide; ++j) {
      for (int i = 0; i < kSide; ++i) sums[i][j].store(c + across[j] * rows + down[i]);
    }
  }

  int rows, cols, depth;
  T alpha, beta;
};

template <class T>
HWY_NOINLINE void multiply_in_lanes(const GemmProblem& problem, std::int64_t first,
                                    std::int64_t last) {
  const LaneProduct<T> product{static_cast<int>(problem.c.rows), static_cast<int>(problem.c.cols),
                               static_cast<int>(problem.a.cols), narrow<T>(problem.alpha),
                               narrow<T>(problem.beta)};
  const std::int64_t elements =
      (product.rows + product.cols) * product.depth + product.rows * product.cols;
  const int groups = groups_per_block<T>(elements / 2, longest_block(problem.batch, first, last));
  const int members = groups * kLanes<T>;
  Scratch a_scratch(Slot::kA);
  Scratch b_scratch(Slot::kB);
  Scratch c_scratch(Slot::kC);
  const Tile<T> a_tile = make_tile<T>(a_scratch, product.rows, product.depth, groups);
  const Tile<T> b_tile = make_tile<T>(b_scratch, product.depth, product.cols, groups);
  const Tile<T> c_tile = make_tile<T>(c_scratch, product.rows, product.cols, groups);
  Stage<T> a(problem.batch, problem.a, a_tile);
  Stage<T> b(problem.batch, problem.b, b_tile);
  const Stage<T> c(problem.batch, problem.c, c_tile);
  for_each_block(problem.batch, first, last, members, [&](Block block) {
    a.load_unless_held(block, members);
    b.load_unless_held(block, members);
    if (product.beta != T{}) c.load(block);
    for (int group = 0; group < groups_of<T>(block); ++group) {
      product.run(a_tile.group(group), b_tile.group(group), c_tile.group(group));
    }
    c.store(block);
    return true;
  });
}
