// This step is LU for any size. A panel of a few columns is factored, and then applied to
// the columns on its right all at once, so that their entries are loaded and stored less often.
// Every entry still takes its terms in the order of the steps.

template <class T>
class BlockedLu {
  using Real = RealOf<T>;
  using W = Wide<T>;
  using Vector = typename W::Vector;
  static constexpr int kPanel = kParts<T> == 1 ? 4 : 2;

 public:
  // The first `steps` columns are eliminated. Unless it `keeps_lower`, L is left unswapped. If it
  // `rounds`, a step updates the next column with a product that is rounded first.
  BlockedLu(int rows, int cols, int steps, std::ptrdiff_t leading, bool keeps_lower, bool pivoting,
            bool rounds)
      : rows_(rows),
        cols_(cols),
        steps_(steps),
        column_step_(leading * kWidth<T>),
        keeps_lower_(keeps_lower),
        pivoting_(pivoting),
        rounds_(rounds) {}

  // Ticks once for each step.
  HWY_NOINLINE void run(Real* a, Pivots pivots, BlockPrefetcher& prefetcher) const {
    // The narrow panel is the last, which has the least work.
    int first = 0;
    for (; first + kPanel <= steps_; first += kPanel) panel<kPanel>(a, first, pivots, prefetcher);
    last_panel<kPanel - 1>(a, first, pivots, prefetcher);
  }

 private:
  HWY_INLINE Real* at(Real* a, int row, int col) const {
    return a + col * column_step_ + row * kWidth<T>;
  }

  template <int Width>
  HWY_INLINE void last_panel(Real* a, int first, Pivots pivots, BlockPrefetcher& prefetcher) const {
    if constexpr (Width > 0) {
      steps_ - first == Width ? panel<Width>(a, first, pivots, prefetcher)
                              : last_panel<Width - 1>(a, first, pivots, prefetcher);
    }
  }

  template <int Width>
  HWY_INLINE void panel(Real* a, int first, Pivots pivots, BlockPrefetcher& prefetcher) const {
    panel_steps<Width, 0>(a, first, find_pivot(a, first), pivots, prefetcher);
    int col = first + Width;
    if (rounds_ && col < cols_) {
      if (col + 1 == cols_) return update<Width, 1, true>(a, first, col);
      update<Width, 2, true>(a, first, col);
      col += 2;
    }
    for (; col + 2 <= cols_; col += 2) update<Width, 2, false>(a, first, col);
    if (col < cols_) update<Width, 1, false>(a, first, col);
  }

  HWY_INLINE Search<T> find_pivot(Real* a, int step) const {
    Vector row = W::all(static_cast<Real>(step));
    Search<T> search(W::load(at(a, step, step)), row, Search<T>::lock_unless(pivoting_));
    for (int i = step + 1; i < rows_; ++i) {
      row += W::all(1);
      search.consider(W::load(at(a, i, step)), row);
    }
    return search;
  }

  template <int Width, int Index>
  HWY_INLINE void panel_steps(Real* a, int first, Search<T> search, Pivots pivots,
                              BlockPrefetcher& prefetcher) const {
    constexpr int kRight = Width - 1 - Index;
    const int step = first + Index;
    std::int32_t* const others = pivots.rows + step * kLanes<T>;
    store_integers<T>(search.row, others);
    prefetcher.tick();
    if (HWY_UNLIKELY(search.is_extreme())) {
      step_carefully<T>(a, column_step_ / kWidth<T>, rows_, step, first + Width, rounds_, pivots);
      if constexpr (kRight > 0) search = find_pivot(a, step + 1);
    } else if (step + 1 < rows_) {
      search = eliminate<kRight>(a, step, search, others);
    }
    // The panel's own columns from the step on were swapped by blends, since they are read at once.
    if (pivoting_ && step + 1 < rows_)
      swap_outside(a, keeps_lower_ ? 0 : first, step, first + Width, others);
    if constexpr (kRight > 0) panel_steps<Width, Index + 1>(a, first, search, pivots, prefetcher);
  }

  // Swaps the rows of a step in the columns from `left` up to its own, and in those from `right`
  // on.
  HWY_NOINLINE void swap_outside(Real* a, int left, int step, int right,
                                 const std::int32_t* others) const {
    const RowSwap<T> swap(step, others);
    swap.apply(at(a, 0, right), column_step_, cols_ - right);
    swap.apply(at(a, 0, left), column_step_, step - left);
  }

  // Takes one step within the panel, with `Right` columns after the step's. Returns the next step's
  // search, if that is in the panel.
  template <int Right>
  HWY_INLINE Search<T> eliminate(Real* a, int step, const Search<T>& search,
                                 const std::int32_t* others) const {
    const std::ptrdiff_t column_step = column_step_;
    Real* entry = at(a, step, step);
    const W reciprocal = plain_reciprocal(search.pivot);
    const bool may_have_tie = !pivoting_ || search.may_have_tie();
    const bool rounds = rounds_;
    W tops[Right + 1];
    W uppers[Right + 1];
#pragma GCC unroll 4
    for (int col = 0; col <= Right; ++col) {
      tops[col] = W::load(entry + col * column_step);
      uppers[col] = col == 0 ? search.pivot : gather(at(a, 0, step + col), others);
      uppers[col].store(entry + col * column_step);
    }
    Vector row = W::all(static_cast<Real>(step));
    // Returns the row's new entry in the next column.
    const auto next_row = [&] {
      entry += kWidth<T>;
      row += W::all(1);
      const auto is_pivot = row == search.row;
      const W below = select(is_pivot, tops[0], W::load(entry));
      W multiplier = multiply(below, reciprocal);
      if (HWY_UNLIKELY(may_have_tie)) multiplier = multiplier_of(below, search.pivot, multiplier);
      multiplier.store(entry);
      W value = multiplier;
#pragma GCC unroll 4
      for (int col = Right; col > 0; --col) {
        Real* const place = entry + col * column_step;
        value = select(is_pivot, tops[col], W::load(place));
        value = col == 1 && rounds ? subtract_rounded(value, multiplier, uppers[col])
                                   : subtract_product(value, multiplier, uppers[col]);
        value.store(place);
      }
      return value;
    };
    const W first_entry = next_row();
    Search<T> next(first_entry, row, Search<T>::lock_unless(pivoting_));
    for (int left = rows_ - step - 2; left > 0; --left) {
      const W value = next_row();
      if constexpr (Right > 0) next.consider(value, row);
    }
    return next;
  }

  // Returns each lane's entry in its own row.
  static HWY_INLINE W gather(const Real* column, const std::int32_t* rows) {
    const Tag<Real> d;
    W value = W::load(column + rows[0] * kWidth<T>);
#pragma GCC unroll 16
    for (int lane = 1; lane < kLanes<T>; ++lane) {
      value = select(hn::FirstN(d, lane), value, W::load(column + rows[lane] * kWidth<T>));
    }
    return value;
  }

  // With `YieldsNextPivot`, `col` is the first column after the panel.
  template <int Width, int Cols, bool YieldsNextPivot>
  HWY_INLINE void update(Real* a, int first, int col) const {
    const std::ptrdiff_t column_step = column_step_;
    const Real* lower = at(a, first, first);
    Real* entry = at(a, first, col);
    W uppers[Width][Cols];
    const auto next_row = [&](int terms, W(&values)[Cols]) {
#pragma GCC unroll 2
      for (int c = 0; c < Cols; ++c) values[c] = W::load(entry + c * column_step);
#pragma GCC unroll 4
      for (int k = 0; k < terms; ++k) {
        const W multiplier = W::load(lower + k * column_step);
#pragma GCC unroll 2
        for (int c = 0; c < Cols; ++c) {
          values[c] = YieldsNextPivot && c == 0 && k == Width - 1
                          ? subtract_rounded(values[c], multiplier, uppers[k][c])
                          : subtract_product(values[c], multiplier, uppers[k][c]);
        }
      }
#pragma GCC unroll 2
      for (int c = 0; c < Cols; ++c) values[c].store(entry + c * column_step);
      lower += kWidth<T>;
      entry += kWidth<T>;
    };
#pragma GCC unroll 4
    for (int k = 0; k < Width; ++k) next_row(k, uppers[k]);
    for (int left = rows_ - first - Width; left > 0; --left) {
      W values[Cols];
      next_row(Width, values);
    }
  }

  int rows_, cols_, steps_;
  std::ptrdiff_t column_step_;
  bool keeps_lower_, pivoting_, rounds_;
};
