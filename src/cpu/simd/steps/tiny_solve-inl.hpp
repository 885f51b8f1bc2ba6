// This step solves from the LU of a tiny square. A column takes its swaps and both sweeps in
// registers, since passes through the tile would take as long as its divisions.

template <class T>
inline constexpr int kLargestTinySolve = kParts<T> == 1 ? 5 : 4;

template <class T, int N>
HWY_INLINE void solve_in_registers(const Wide<T> (&a)[N * N], const std::int32_t* pivots,
                                   RealOf<T>* column, std::ptrdiff_t step) {
  Wide<T> x[N];
#pragma GCC unroll 8
  for (int i = 0; i < N; ++i) x[i] = Wide<T>::load(column + i * step);
#pragma GCC unroll 8
  for (int j = 0; j < N; ++j) swap_in_registers(x, j, 0, pivots);
#pragma GCC unroll 8
  for (int j = 0; j < N; ++j) {
#pragma GCC unroll 8
    for (int i = 0; i < N; ++i) {
      if (i > j) x[i] = subtract_product(x[i], a[i + j * N], x[j]);
    }
  }
#pragma GCC unroll 8
  for (int j = N - 1; j >= 0; --j) {
    x[j] = divide(x[j], a[j + j * N]);
#pragma GCC unroll 8
    for (int i = 0; i < N; ++i) {
      if (i < j) x[i] = subtract_product(x[i], a[i + j * N], x[j]);
    }
  }
#pragma GCC unroll 8
  for (int i = 0; i < N; ++i) x[i].store(column + i * step);
}

// The size is from 2 to N, and the tile of the factors is not padded.
template <class T, int N = kLargestTinySolve<T>>
HWY_INLINE void solve_tiny(Tile<T> factors, int size, const std::int32_t* pivots, Columns<T> x,
                           int groups) {
  if constexpr (N > 2) {
    if (size < N) return solve_tiny<T, N - 1>(factors, size, pivots, x, groups);
  }
  for (int group = 0; group < groups; ++group, pivots += N * kLanes<T>) {
    // No store can change these copies, so what depends on them alone is found once.
    Wide<T> a[N * N];
#pragma GCC unroll 32
    for (int i = 0; i < N * N; ++i) a[i] = Wide<T>::load(factors.group(group) + i * kWidth<T>);
    std::array<std::int32_t, N * kLanes<T>> rows;
    std::memcpy(rows.data(), pivots, sizeof(rows));
#pragma GCC unroll 1
    for (int col = 0; col < x.count; ++col)
      solve_in_registers<T, N>(a, rows.data(), x.at(0, col, group), x.row_step);
  }
}
