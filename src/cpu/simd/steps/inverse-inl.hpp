// This step inverts a matrix from its LU factors.

// A row of the inverse solves y L U = e, in registers.
// The diagonal holds reciprocals, and `found` gets the row but for the order of its columns.
template <class T, int N>
HWY_INLINE void invert_row(Triangle<T> a, int row, RealOf<T>* found, std::ptrdiff_t step) {
  using W = Wide<T>;
  constexpr std::ptrdiff_t kColStep = N * kWidth<T>;
  const auto* const data = a.data;
  W y[N];
#pragma GCC unroll 16
  for (int k = 0; k < N; ++k) y[k] = W::of(k == row ? 1 : 0);
#pragma GCC unroll 16
  for (int j = 0; j < N; ++j) {
    if (j < row) continue;
    const auto* const line = data + j * kWidth<T>;
    y[j] = multiply(y[j], W::load(line + j * kColStep));
#pragma GCC unroll 16
    for (int k = j + 1; k < N; ++k)
      y[k] = subtract_product(y[k], W::load(line + k * kColStep), y[j]);
  }
#pragma GCC unroll 16
  for (int j = N - 1; j >= 0; --j) {
    const auto* const line = data + j * kWidth<T>;
    y[j].store(found + j * step);
#pragma GCC unroll 16
    for (int k = j - 1; k >= 0; --k)
      y[k] = subtract_product(y[k], W::load(line + k * kColStep), y[j]);
  }
}

// Takes the entries of a row of the inverse back through the swaps, in registers.
template <class T, int N>
HWY_INLINE void unswap_row(const std::int32_t* pivots, RealOf<T>* row, std::ptrdiff_t step) {
  using W = Wide<T>;
  W y[N];
#pragma GCC unroll 8
  for (int k = 0; k < N; ++k) y[k] = W::load(row + k * step);
#pragma GCC unroll 8
  for (int j = N - 2; j >= 0; --j) swap_in_registers(y, j, j, pivots);
#pragma GCC unroll 8
  for (int k = 0; k < N; ++k) y[k].store(row + k * step);
}

// Each of `y`'s columns gets a row of the inverse.
template <class T, int N>
HWY_NOINLINE void invert_rows(const Triangle<T>& a, const std::int32_t* pivots,
                              const Columns<T>& y) {
  constexpr int kLargestUnswapped = 8;
  constexpr std::ptrdiff_t kStep = N * kWidth<T>;
  RealOf<T>* const first = y.data;
  const Triangle<T> factors = a;
  for (int row = 0; row < N; ++row) {
    invert_row<T, N>(factors, row, first + row * kWidth<T>, kStep);
    if constexpr (N <= kLargestUnswapped) unswap_row<T, N>(pivots, first + row * kWidth<T>, kStep);
  }
  if constexpr (N > kLargestUnswapped) swap_rows(y, N, 1, pivots, true);
}

// Starts a row of the inverse in `y`, and takes it through the steps before `end` with U.
template <class T>
HWY_INLINE void start_row(Triangle<T> a, int row, int end, RealOf<T>* y, std::ptrdiff_t step) {
  using W = Wide<T>;
  for (int k = 0; k < a.size; ++k) W::of(0).store(y + k * step);
  W::of(1).store(y + row * step);
  for (int j = row; j < end; ++j) {
    const RealOf<T>* const line = a.data + j * a.row_step;
    const W known = multiply(W::load(y + j * step), W::load(line + j * a.col_step));
    known.store(y + j * step);
    for (int k = j + 1; k < a.size; ++k) {
      subtract_product(W::load(y + k * step), W::load(line + k * a.col_step), known)
          .store(y + k * step);
    }
  }
}

// Does what invert_rows does for any size. Neighbouring rows skip different numbers of the
// identity's zeros, so each starts alone, and then they go on together.
template <class T>
HWY_NOINLINE void invert_any(const Triangle<T>& a, const std::int32_t* pivots,
                             const Columns<T>& y) {
  for (int first = 0; first < a.size; first += kColumnsTogether<T>) {
    const int rows = std::min(kColumnsTogether<T>, a.size - first);
    const int last = first + rows - 1;
    for (int row = first; row <= last; ++row) start_row(a, row, last, y.at(0, row), y.row_step);
    const auto from = [&](int step) {
      return Columns<T>{y.at(step, first), y.row_step, y.col_step, rows};
    };
    sweep_columns({.transposed = true}, a.from(last), from(last), 1, Diagonal::kReciprocals);
    sweep_columns({.transposed = true, .backward = true, .unit = true}, a, from(0), 1);
  }
  swap_rows(y, a.size, 1, pivots, true);
}

template <class T>
HWY_INLINE void invert_diagonal(RealOf<T>* a, std::ptrdiff_t leading, int size) {
#pragma GCC unroll 4
  for (int j = 0; j < size; ++j, a += (leading + 1) * kWidth<T>) {
    divide(Wide<T>::of(1), Wide<T>::load(a)).store(a);
  }
}

// Returns invert_rows for a size. Up to size N, neither tile may be padded.
template <class T, int N = 16 / kParts<T>>
auto find_inversion(std::int64_t n) {
  if constexpr (N > 1) {
    if (n < N) return find_inversion<T, N - 1>(n);
  }
  return n == N ? invert_rows<T, N> : invert_any<T>;
}
