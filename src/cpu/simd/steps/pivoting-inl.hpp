// The parts of an elimination that search for a pivot in every lane, divide by it and swap rows.

// Finds the first largest of the entries that it is shown. A NaN wins only if it is the first.
template <class T>
struct Search {
  using Vector = typename Wide<T>::Vector;

  // A search whose `lock` is NaN keeps its first entry, since the size is then NaN too. It always
  // needs care. The lock of any other is 0, so that pivoting costs no branch and no second kernel.
  HWY_INLINE Search(Wide<T> entry, Vector first_row, Vector lock)
      : pivot(entry), size(hn::Or(entry.magnitude(), lock)), row(first_row) {}

  static HWY_INLINE Vector lock_unless(bool pivoting) {
    return Wide<T>::all(pivoting ? 0 : std::numeric_limits<RealOf<T>>::quiet_NaN());
  }

  // Returns the lanes in which this entry is the pivot so far.
  HWY_INLINE typename Wide<T>::Mask consider(Wide<T> entry, Vector entry_row) {
    const Vector magnitude = entry.magnitude();
    const auto larger = magnitude > size;
    is_untied = both(is_untied, magnitude != size);
    // x86's maximum is this very choice, NaNs included, and the next row need not wait as long.
    size = HWY_ARCH_X86 ? hn::Max(magnitude, size) : hn::IfThenElse(larger, magnitude, size);
    pivot = select(larger, entry, pivot);
    row = hn::IfThenElse(larger, entry_row, row);
    return larger;
  }

  // Says whether some lane's pivot is zero, or its reciprocal needs scaling.
  HWY_INLINE bool is_extreme() const {
    const Vector own = pivot.magnitude();
    auto extreme = own < Wide<T>::all(Range<RealOf<T>>::kTiny);
    if (Wide<T>::kComplex) extreme = hn::Or(extreme, own > Wide<T>::all(Range<RealOf<T>>::kHuge));
    return !hn::AllFalse(Tag<RealOf<T>>(), extreme);
  }

  // Says whether some lane may have an entry as large as its pivot, which needs multiplier_of.
  HWY_INLINE bool may_have_tie() const { return !hn::AllTrue(Tag<RealOf<T>>(), is_untied); }

  // Says whether either holds, in one test.
  HWY_INLINE bool needs_care() const {
    auto usual = both(is_untied, size >= Wide<T>::all(Range<RealOf<T>>::kTiny));
    if (Wide<T>::kComplex) usual = both(usual, size <= Wide<T>::all(Range<RealOf<T>>::kHuge));
    return !hn::AllTrue(Tag<RealOf<T>>(), usual);
  }

  Wide<T> pivot;
  Vector size;
  Vector row;
  typename Wide<T>::Mask is_untied = hn::FirstN(Tag<RealOf<T>>(), kLanes<T>);
};

// `product` is an entry times the reciprocal of a pivot that is not zero. Returns the entry's
// multiplier, which is exactly 1 or -1 where the entry is the pivot or its negative.
template <class T>
HWY_INLINE Wide<T> multiplier_of(Wide<T> entry, Wide<T> pivot, Wide<T> product) {
  using W = Wide<T>;
  const auto same_re = entry.re == pivot.re;
  const auto opposite_re = entry.re == hn::Neg(pivot.re);
  const auto same = W::kComplex ? hn::And(same_re, entry.im == pivot.im) : same_re;
  const auto opposite =
      W::kComplex ? hn::And(opposite_re, entry.im == hn::Neg(pivot.im)) : opposite_re;
  return {hn::IfThenElse(same, W::all(1), hn::IfThenElse(opposite, W::all(-1), product.re)),
          hn::IfThenZeroElse(hn::Or(same, opposite), product.im)};
}

// This is PivotReciprocal in every lane. A product is its entry times `lift`, and then times
// `value`.
template <class T>
struct ScaledReciprocal {
  using W = Wide<T>;
  using Limits = Range<RealOf<T>>;

  HWY_INLINE explicit ScaledReciprocal(const Search<T>& search) {
    const auto one = W::all(1);
    const auto size = search.pivot.magnitude();
    const auto is_zero = size == W::all(0);
    const auto is_tiny = hn::AndNot(is_zero, size < W::all(Limits::kTiny));
    lift = hn::IfThenElse(is_tiny, W::all(Limits::kRescale), one);
    pivot = select(is_zero, W::of(1), search.pivot).times(lift);
    if constexpr (W::kComplex) {
      const auto is_huge = size > W::all(Limits::kHuge);
      const auto shrink = hn::IfThenElse(is_huge, W::all(1 / Limits::kRescale), one);
      value = plain_reciprocal(pivot.times(shrink)).times(shrink);
    } else {
      value = plain_reciprocal(pivot);
    }
  }

  typename W::Vector lift;
  W pivot;  // It is lifted as the entries are.
  W value;
};

// Takes a whole step lane by lane, in the plain loops' own arithmetic. It is for the
// rare group with an extreme pivot. Rows are swapped from its own column up to `last_col`.
template <class T>
HWY_NOINLINE void step_carefully(RealOf<T>* a, std::ptrdiff_t leading, int rows, int step,
                                 int last_col, bool rounds, Pivots pivots) {
  for (int lane = 0; lane < kLanes<T>; ++lane) {
    const auto place = [&](int row, int col) {
      return a + (col * leading + row) * kWidth<T> + lane;
    };
    const auto get = [&](int row, int col) { return element_at<T>(place(row, col)); };
    const auto set = [&](int row, int col, T value) { set_element_at(place(row, col), value); };
    const int pivot = pivots.rows[step * kLanes<T> + lane];
    for (int col = step; col < last_col; ++col) {
      const T moved = get(step, col);
      set(step, col, get(pivot, col));
      set(pivot, col, moved);
    }
    if (pivots.info[lane] == 0 && cpu::magnitude(get(step, step)) == 0)
      pivots.info[lane] = step + 1;
    const PivotReciprocal<T> reciprocal(get(step, step));
    for (int row = step + 1; row < rows; ++row) {
      const T multiplier = reciprocal.times(get(row, step));
      set(row, step, multiplier);
      for (int col = step + 1; col < last_col; ++col) {
        set(row, col,
            rounds && col == step + 1
                ? cpu::subtract_rounded(get(row, col), multiplier, get(step, col))
                : cpu::multiply_add(-multiplier, get(step, col), get(row, col)));
      }
    }
  }
}

// Swaps a row with each lane's own other row. The cost grows with the lanes and
// not with the rows, unlike that of a blend for every row.
template <class T>
class RowSwap {
  using Real = RealOf<T>;
  using Bits = hwy::MakeUnsigned<Real>;

 public:
  HWY_INLINE RowSwap(int row, const std::int32_t* others, std::ptrdiff_t row_step = kWidth<T>)
      : here_(row * row_step) {
    for (int lane = 0; lane < kLanes<T>; ++lane) {
      there_[lane] = (others[lane] - row) * row_step + lane;
    }
  }

  HWY_INLINE void apply(Real* column, std::ptrdiff_t column_step, int cols) const {
    Real* here = column + here_;
    for (int col = 0; col < cols; ++col, here += column_step) {
#pragma GCC unroll 32
      for (int real = 0; real < kWidth<T>; ++real) {
        Real* const other = here + there_[real % kLanes<T>] + real / kLanes<T> * kLanes<T>;
        Bits down = 0;
        Bits up = 0;
        std::memcpy(&down, here + real, sizeof(Bits));
        std::memcpy(&up, other, sizeof(Bits));
        std::memcpy(other, &down, sizeof(Bits));
        std::memcpy(here + real, &up, sizeof(Bits));
      }
    }
  }

 private:
  std::ptrdiff_t here_;
  std::ptrdiff_t there_[kLanes<T>];
};

// Does what RowSwap does by a blend with each later row, which is quicker while those are few. It
// takes the columns from `col` on while `Cols` are left, and returns the next one.
template <int Cols, class T>
HWY_INLINE int swap_by_blends(const Columns<T>& x, int col, int size, int step,
                              typename Wide<T>::Vector others) {
  using W = Wide<T>;
  for (; col + Cols <= x.count; col += Cols) {
    RealOf<T>* const own = x.at(step, col);
    W tops[Cols];
    W found[Cols];
#pragma GCC unroll 4
    for (int c = 0; c < Cols; ++c) found[c] = tops[c] = W::load(own + c * x.col_step);
    RealOf<T>* place = own;
    auto row = W::all(static_cast<RealOf<T>>(step));
    for (int left = size - step - 1; left > 0; --left) {
      place += x.row_step;
      row += W::all(1);
#pragma GCC unroll 4
      for (int c = 0; c < Cols; ++c) {
        const W entry = W::load(place + c * x.col_step);
        found[c] = select(row == others, entry, found[c]);
        select(row == others, tops[c], entry).store(place + c * x.col_step);
      }
    }
#pragma GCC unroll 4
    for (int c = 0; c < Cols; ++c) found[c].store(own + c * x.col_step);
  }
  return col;
}

// Swaps entry `step` of a column in registers with each lane's other one, which is `first` or
// later.
template <class T, int N>
HWY_INLINE void swap_in_registers(Wide<T> (&x)[N], int step, int first,
                                  const std::int32_t* pivots) {
  const auto others = load_integers<T>(pivots + step * kLanes<T>);
  const Wide<T> top = x[step];
#pragma GCC unroll 8
  for (int row = 0; row < N; ++row) {
    if (row < first || row == step) continue;
    const auto is_other = others == Wide<T>::all(static_cast<RealOf<T>>(row));
    x[step] = select(is_other, x[row], x[step]);
    x[row] = select(is_other, top, x[row]);
  }
}

// Takes each group's columns through the swaps of an LU, or back through them.
template <class T>
HWY_NOINLINE void swap_rows(Columns<T> x, int size, int groups, const std::int32_t* pivots,
                            bool undoes) {
  for (; groups > 0; --groups, x.data += x.pitch, pivots += size * kLanes<T>) {
    for (int i = 0; i < size; ++i) {
      const int step = undoes ? size - 1 - i : i;
      const std::int32_t* const others = pivots + step * kLanes<T>;
      const auto rows = load_integers<T>(others);
      // A caller's own pivots may name an earlier row.
      const auto is_earlier = rows < Wide<T>::all(static_cast<RealOf<T>>(step));
      if (size - step > kLanes<T> || !hn::AllFalse(Tag<RealOf<T>>(), is_earlier)) {
        RowSwap<T>(step, others, x.row_step).apply(x.data, x.col_step, x.count);
      } else if (step + 1 < size) {
        const int next = swap_by_blends<kColumnsTogether<T>>(x, 0, size, step, rows);
        swap_by_blends<1>(x, next, size, step, rows);
      }
    }
  }
}
