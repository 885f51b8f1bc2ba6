// This step is LU for small squares, with a whole column in registers. Each column in turn takes
// all the earlier steps and then yields its pivot. Most of that does not wait for the column
// before, and so hides its search and division. A swap is a blend with every row, so no branch and
// no address depends on a value.
//
// A kernel may do other work between the columns. It then calls eliminate() for each in turn, and
// after that order_lower() for each.
template <class T, int N>
class TinyLu {
  using Real = RealOf<T>;
  using W = Wide<T>;
  using Vector = typename W::Vector;
  template <int Count>
  using Indices = std::make_integer_sequence<int, Count>;
  static constexpr int kBelowDiagonal = (N * N - N) / 2;
  // AVX2's blends compete with the arithmetic for ports, and its logic has others too.
  static constexpr bool kSwapsByXor = HWY_TARGET == HWY_AVX2 && !W::kComplex && N >= 10;

 public:
  // `a` is a group of a tile whose columns are not padded.
  HWY_INLINE explicit TinyLu(Real* a, bool pivoting = true)
      : a_(a), lock_(Search<T>::lock_unless(pivoting)) {}

  // If `augmented`, the tile has a right-hand side as one more column. That takes every step too,
  // and L is left unswapped. This ticks once for each column.
  HWY_INLINE void run(bool augmented, BlockPrefetcher& prefetcher) {
#pragma GCC unroll 1
    for (int col = 0; col < N + (augmented ? 1 : 0); ++col) {
      prefetcher.tick();
      W x[N];
      load<0>(column(col), x);
      col == 0 ? pivot<0>(a_, x) : steps_from<0>(col, x);
    }
    if (augmented) return;
#pragma GCC unroll 1
    for (int col = 0; col + 2 < N; ++col) swap_later<1>(col, Indices<N - 2>());
  }

  // Does the same without a loop, and without ticks.
  HWY_INLINE void run_unrolled(bool augmented) { run_unrolled(augmented, Indices<N>()); }

  // Column N is a right-hand side, which has no pivot.
  template <int Col>
  HWY_INLINE void eliminate(Constant<Col> /*col*/) {
    W x[N];
    load<0>(column(Col), x);
    earlier_steps<Col>(x, Indices<Col>());
    if constexpr (Col < N) pivot<Col>(column(Col), x);
  }

  // Gives a column of L the swaps of the later steps.
  template <int Col>
  HWY_INLINE void order_lower(Constant<Col> /*col*/) {
    if constexpr (Col + 2 < N) swap_later<Col + 1>(Col, Indices<N - Col - 2>());
  }

  // Takes a vector back through the swaps, from the last.
  template <int Step = N - 1>
  HWY_INLINE void undo_swaps(W (&x)[N]) {
    swap<Step>(x);
    if constexpr (Step > 0) undo_swaps<Step - 1>(x);
  }

  HWY_INLINE void store_pivots(std::int32_t* rows) const {
#pragma GCC unroll 32
    for (int step = 0; step < N; ++step) {
      store_integers<T>(pivot_rows_[step], rows + step * kLanes<T>);
    }
  }

  HWY_INLINE Vector info() const { return info_; }
  HWY_INLINE bool has_singular_lane() const { return has_singular_lane_; }

 private:
  HWY_INLINE Real* column(int col) const { return a_ + col * N * kWidth<T>; }
  static HWY_INLINE Real* at(int row, Real* col) { return col + row * kWidth<T>; }

  HWY_INLINE typename W::Mask& is_pivot(int row, int step) {
    return is_pivot_[row * (row - 1) / 2 + step];
  }

  template <int From>
  HWY_INLINE void load(Real* col, W (&x)[N]) const {
#pragma GCC unroll 32
    for (int row = From; row < N; ++row) x[row] = W::load(at(row, col));
  }

  template <int... Col>
  HWY_INLINE void run_unrolled(bool augmented, std::integer_sequence<int, Col...> /*columns*/) {
    (eliminate(Constant<Col>()), ...);
    if (augmented) return eliminate(Constant<N>());
    (order_lower(Constant<Col>()), ...);
  }

  template <int Step>
  HWY_INLINE void steps_from(int col, W (&x)[N]) {
    swap<Step>(x);
    x[Step].store(at(Step, column(col)));
    if constexpr (Step + 1 < N) {
      if (col == Step + 1) {
        update<Step, true>(column(Step), x);
        return pivot<Step + 1>(column(Step + 1), x);
      }
      update<Step, false>(column(Step), x);
      steps_from<Step + 1>(col, x);
    }
  }

  // Does the same for a constant column, and compiles far sooner than if branches had to be folded.
  template <int Col, int... Step>
  HWY_INLINE void earlier_steps([[maybe_unused]] W (&x)[N],
                                std::integer_sequence<int, Step...> /*steps*/) {
    ((swap<Step>(x), x[Step].store(at(Step, column(Col))),
      update<Step, (Step + 1 == Col)>(column(Step), x)),
     ...);
  }

  // Swaps the rows of a column by those steps from `From` on that come after its own.
  template <int From, int... Index>
  HWY_INLINE void swap_later(int col, std::integer_sequence<int, Index...> /*steps*/) {
    W x[N];
    Real* const own = column(col);
    load<From>(own, x);
    ((From + Index > col ? swap<From + Index>(x) : void()), ...);
#pragma GCC unroll 32
    for (int row = From; row < N; ++row) x[row].store(at(row, own));
  }

  template <int Step, bool YieldsNextPivot>
  HWY_INLINE void update(Real* lower, W (&x)[N]) {
#pragma GCC unroll 32
    for (int row = Step + 1; row < N; ++row) {
      const W multiplier = W::load(at(row, lower));
      x[row] = YieldsNextPivot ? subtract_rounded(x[row], multiplier, x[Step])
                               : subtract_product(x[row], multiplier, x[Step]);
    }
  }

  template <int Step>
  HWY_INLINE void pivot(Real* own, W (&x)[N]) {
    Search<T> search(x[Step], W::all(Step), lock_);
#pragma GCC unroll 32
    for (int row = Step + 1; row < N; ++row) {
      const auto is_larger = search.consider(x[row], W::all(row));
      if (row == N - 1) is_pivot(row, Step) = is_larger;
    }
    search.pivot.store(at(Step, own));
    pivot_rows_[Step] = search.row;
#pragma GCC unroll 32
    for (int row = Step + 1; row < N; ++row) {
      if (row < N - 1) is_pivot(row, Step) = search.row == W::all(row);
      x[row] = select(is_pivot(row, Step), x[Step], x[row]);
    }
    const W reciprocal = plain_reciprocal(search.pivot);
#pragma GCC unroll 32
    for (int row = Step + 1; row < N; ++row) multiply(x[row], reciprocal).store(at(row, own));
    if (HWY_LIKELY(!search.needs_care())) return;
    const ScaledReciprocal<T> scaled(search);
#pragma GCC unroll 32
    for (int row = Step + 1; row < N; ++row) {
      const W entry = x[row].times(scaled.lift);
      multiplier_of(entry, scaled.pivot, multiply(entry, scaled.value)).store(at(row, own));
    }
    const auto is_first_zero = hn::And(search.pivot.is_zero(), info_ == W::all(0));
    info_ = hn::IfThenElse(is_first_zero, W::all(Step + 1), info_);
    has_singular_lane_ |= !hn::AllFalse(Tag<Real>(), is_first_zero);
  }

  template <int Step>
  HWY_INLINE void swap(W (&x)[N]) {
    const W top = x[Step];
#pragma GCC unroll 32
    for (int row = Step + 1; row < N; ++row) {
      const auto mask = is_pivot(row, Step);
      if constexpr (kSwapsByXor) {
        const Vector change = hn::IfThenElseZero(mask, hn::Xor(top.re, x[row].re));
        x[Step].re = hn::Xor(x[Step].re, change);
        x[row].re = hn::Xor(x[row].re, change);
      } else {
        x[Step] = select(mask, x[row], x[Step]);
        x[row] = select(mask, top, x[row]);
      }
    }
  }

  Real* a_;
  Vector lock_;
  Vector info_ = W::all(0);
  bool has_singular_lane_ = false;
  Vector pivot_rows_[N];
  typename W::Mask is_pivot_[std::max(kBelowDiagonal, 1)];
};
