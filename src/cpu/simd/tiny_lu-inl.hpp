// The compute stage of LU for the smallest squares, with the rows unrolled. A swap is a blend with
// every row, so there is no branch and no address that depends on a value.

template <class T>
inline constexpr int kLargestTiny = kParts<T> == 1 ? 12 : 4;

// With `Augmented`, a right-hand side is column N and becomes the solution, and L is not kept.
template <class T, int N, bool Augmented>
class TinyLu {
  using Real = RealOf<T>;
  using W = Wide<T>;
  static constexpr int kCols = N + (Augmented ? 1 : 0);
  static constexpr int kUnrolledCols = N <= 4 ? kCols : 1;

 public:
  static HWY_INLINE void run(Real* a, Pivots pivots) {
    steps<0>(a, pivots);
    if constexpr (Augmented) substitute_back(a);
  }

 private:
  static HWY_INLINE Real* at(Real* a, int row, int col) { return a + (col * N + row) * kWidth<T>; }

  template <int Step>
  static HWY_INLINE void steps(Real* a, Pivots pivots) {
    Search<T> search(W::load(at(a, Step, Step)), W::all(Step));
#pragma GCC unroll 16
    for (int row = Step + 1; row < N; ++row)
      search.consider(W::load(at(a, row, Step)), W::all(row));
    if (HWY_UNLIKELY(search.is_extreme())) {
      search.store_row(pivots.rows + Step * kLanes<T>);
      step_carefully<T>(a, N, N, Step, 0, kCols, pivots);
    } else {
      if constexpr (!Augmented) search.store_row(pivots.rows + Step * kLanes<T>);
      if constexpr (Step + 1 < N) eliminate<Step>(a, search);
    }
    if constexpr (Step + 1 < N) steps<Step + 1>(a, pivots);
  }

  template <int Step>
  static HWY_INLINE void eliminate(Real* a, const Search<T>& search) {
    constexpr int kBelow = N - 1 - Step;
    typename W::Mask is_pivot[kBelow];
    W multipliers[kBelow];
    const W reciprocal = plain_reciprocal(search.pivot);
    const W diagonal = W::load(at(a, Step, Step));
    search.pivot.store(at(a, Step, Step));
#pragma GCC unroll 16
    for (int i = 0; i < kBelow; ++i) {
      Real* const entry = at(a, Step + 1 + i, Step);
      is_pivot[i] = search.row == W::all(Step + 1 + i);
      multipliers[i] = multiply(select(is_pivot[i], diagonal, W::load(entry)), reciprocal);
      if constexpr (!Augmented) multipliers[i].store(entry);
    }
    if constexpr (kUnrolledCols > 1) {
#pragma GCC unroll 16
      for (int col = Step + 1; col < kCols; ++col)
        swap<true>(at(a, Step, col), is_pivot, multipliers);
    } else {
#pragma GCC unroll 1
      for (int col = Step + 1; col < kCols; ++col)
        swap<true>(at(a, Step, col), is_pivot, multipliers);
    }
    if constexpr (!Augmented) {
      for (int col = 0; col < Step; ++col) swap<false>(at(a, Step, col), is_pivot, multipliers);
    }
  }

  // Of one column from the step's row down.
  template <bool Updates, std::size_t Below>
  static HWY_INLINE void swap(Real* column, const typename W::Mask (&is_pivot)[Below],
                              const W (&multipliers)[Below]) {
    const W top = W::load(column);
    W upper = top;
    W entries[Below];
#pragma GCC unroll 16
    for (std::size_t i = 0; i < Below; ++i) {
      entries[i] = W::load(column + (i + 1) * kWidth<T>);
      upper = select(is_pivot[i], entries[i], upper);
    }
    upper.store(column);
#pragma GCC unroll 16
    for (std::size_t i = 0; i < Below; ++i) {
      const W entry = select(is_pivot[i], top, entries[i]);
      (Updates ? subtract_product(entry, multipliers[i], upper) : entry)
          .store(column + (i + 1) * kWidth<T>);
    }
  }

  static HWY_INLINE void substitute_back(Real* a) {
    W x[N];
#pragma GCC unroll 16
    for (int row = 0; row < N; ++row) x[row] = W::load(at(a, row, N));
#pragma GCC unroll 16
    for (int j = N - 1; j >= 0; --j) {
      x[j] = divide(x[j], W::load(at(a, j, j)));
      x[j].store(at(a, j, N));
#pragma GCC unroll 16
      for (int row = 0; row < j; ++row)
        x[row] = subtract_product(x[row], W::load(at(a, row, j)), x[j]);
    }
  }
};
