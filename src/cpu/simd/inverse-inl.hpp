// inv and det, which start from a block's factors.

// Row i of the inverse solves y L U = e_i, in registers if N is the size. With N = 0 it takes any.
// The diagonal holds reciprocals, and `z` gets the inverse but for the order of its columns.
template <class T, int N>
HWY_NOINLINE void invert_rows(Triangle<T> a, RealOf<T>* z) {
  using W = Wide<T>;
  const int n = N > 0 ? N : a.size;
  const std::ptrdiff_t col_step = N > 0 ? N * kWidth<T> : a.col_step;
  const auto at = [&](int row, int col) { return a.data + row * kWidth<T> + col * col_step; };
  for (int row = 0; row < n; ++row) {
    W y[N > 0 ? N : kMaxSmallSize];
#pragma GCC unroll 16
    for (int k = 0; k < n; ++k) y[k] = W::of(k == row ? 1 : 0);
#pragma GCC unroll 16
    for (int j = 0; j < n; ++j) {
      if (j < row) continue;
      y[j] = multiply(y[j], W::load(at(j, j)));
#pragma GCC unroll 16
      for (int k = j + 1; k < n; ++k) y[k] = subtract_product(y[k], W::load(at(j, k)), y[j]);
    }
#pragma GCC unroll 16
    for (int j = n - 1; j >= 0; --j) {
      y[j].store(z + (j * n + row) * kWidth<T>);
#pragma GCC unroll 16
      for (int k = j - 1; k >= 0; --k) y[k] = subtract_product(y[k], W::load(at(j, k)), y[j]);
    }
  }
}

template <class T, int N = kLargestTiny<T>>
auto find_inversion(std::int64_t n) {
  if constexpr (N > 1) {
    if (n < N) return find_inversion<T, N - 1>(n);
  }
  return n == N ? invert_rows<T, N> : invert_rows<T, 0>;
}

// Each lane's columns go to other places, so this store moves single elements.
template <class T>
void store_unswapped(const RealOf<T>* z, const std::int32_t* pivots, const Matrices& x,
                     std::byte* member, int lanes) {
  const auto n = static_cast<int>(x.rows);
  const std::ptrdiff_t row_stride = x.row_stride;
  for (int lane = 0; lane < lanes; ++lane, member += x.batch_stride[0]) {
    std::byte* columns[kMaxSmallSize];
    for (int j = 0; j < n; ++j) columns[j] = member + j * x.col_stride;
    const RealOf<T>* from = z + lane;
    for (int j = 0; j < n; ++j) {
      std::byte* to = std::exchange(columns[pivots[j * kLanes<T> + lane]], columns[j]);
#pragma GCC unroll 4
      for (int row = 0; row < n; ++row, from += kWidth<T>, to += row_stride) {
        reinterpret_cast<RealOf<T>*>(to)[0] = from[0];
        if constexpr (kParts<T> == 2) reinterpret_cast<RealOf<T>*>(to)[1] = from[kLanes<T>];
      }
    }
  }
}

template <class T>
Outcome inv(const InverseProblem& problem, std::int64_t first, std::int64_t last) {
  using W = Wide<T>;
  const Batch& batch = problem.batch;
  const std::int64_t n = problem.a.rows;
  LuFactors<T> factors(problem.a, false, longest_block(batch, first, last));
  const Tile<T> tile = factors.tile();
  Scratch scratch(Slot::kB);
  RealOf<T>* const z = make_tile<T>(scratch, n, n, 1).data;
  const Stage<T> a(batch, problem.a, tile);
  const auto invert = find_inversion<T>(n);
  Outcome outcome;
  for_each_block(batch, first, last, factors.members(), [&](Block block) {
    a.load(block);
    factors.factor(block, problem.a.member(batch, block.first));
    for (int group = 0; group < groups_of<T>(block); ++group) {
      for (int j = 0; j < n; ++j) {
        RealOf<T>* const diagonal = tile.group(group) + j * (tile.leading + 1) * kWidth<T>;
        divide(W::of(1), W::load(diagonal)).store(diagonal);
      }
      invert(factors.triangles(group), z);
      const int done = group * kLanes<T>;
      store_unswapped<T>(z, factors.pivots(group).rows, problem.x,
                         problem.x.member(batch, block.first + done),
                         std::min(kLanes<T>, block.count - done));
    }
    report(problem, block, factors.info(), outcome);
    return true;
  });
  return outcome;
}

template <class T>
void det(const DeterminantProblem& problem, std::int64_t first, std::int64_t last) {
  const Batch& batch = problem.batch;
  LuFactors<T> factors(problem.a, false, longest_block(batch, first, last));
  const Tile<T> tile = factors.tile();
  const Stage<T> a(batch, problem.a, tile);
  for_each_block(batch, first, last, factors.members(), [&](Block block) {
    a.load(block);
    factors.factor(block, problem.a.member(batch, block.first));
    for (int i = 0; i < block.count; ++i) {
      const RealOf<T>* diagonal = tile.group(i / kLanes<T>) + i % kLanes<T>;
      const std::int32_t* const pivots = factors.pivots(i / kLanes<T>).rows + i % kLanes<T>;
      Determinant<T> determinant;
      for (int j = 0; j < problem.a.rows; ++j, diagonal += (tile.leading + 1) * kWidth<T>) {
        determinant.take(element_at<T>(diagonal), pivots[j * kLanes<T>] != j);
      }
      determinant.store(problem, block.first + i);
    }
    return true;
  });
}
