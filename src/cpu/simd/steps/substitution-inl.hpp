// This step solves triangles for some columns of each group.

// Says what a triangle's diagonal holds.
enum class Diagonal { kOnes, kDivisors, kReciprocals };

// A sweep as one through a lower triangle from its first unknown on.
template <class T>
struct ForwardSweep {
  Triangle<T> a;
  Columns<T> x;
  int groups;
  Diagonal diagonal;
  RealOf<T> sign;  // This is minus zero if the conjugates of the triangle are meant.
};

// A few rows of `Cols` columns stay in registers while they take the terms of all the earlier
// unknowns. If it `IsShared`, the triangle holds single elements, each of which serves every lane.
template <class T, int Cols, bool IsShared>
class Substitution : ForwardSweep<T> {
  using Real = RealOf<T>;
  using W = Wide<T>;
  using ForwardSweep<T>::a, ForwardSweep<T>::x, ForwardSweep<T>::diagonal, ForwardSweep<T>::sign;
  static constexpr int kRows = 4;

 public:
  // Takes the columns from `col` on while `Cols` are left, and returns the next one.
  static HWY_NOINLINE int run(const ForwardSweep<T>& sweep, int col) {
    const Substitution self(sweep);  // No store can change this copy.
    for (; col + Cols <= self.x.count; col += Cols) {
      for (int group = 0; group < self.groups; ++group) {
        // The first rows are the odd ones, since they have no earlier terms.
        for (int row = 0, rows = (self.a.size - 1) % kRows + 1; row < self.a.size;
             row += std::exchange(rows, kRows)) {
          self.finish_rows(self.a.data + group * self.a.pitch + row * self.a.row_step,
                           self.x.at(0, col, group), row, rows,
                           std::make_integer_sequence<int, kRows>());
        }
      }
    }
    return col;
  }

 private:
  HWY_INLINE explicit Substitution(const ForwardSweep<T>& sweep) : ForwardSweep<T>(sweep) {}

  HWY_INLINE W entry(const Real* place) const {
    const W value = IsShared ? W{W::all(place[0]), W::all(place[kParts<T> - 1])} : W::load(place);
    return {value.re, hn::Xor(value.im, W::all(sign))};
  }

  // `terms` is where the first of these rows starts in the triangle, and `known` is row 0 of x.
  template <int... Row>
  HWY_INLINE void finish_rows(const Real* terms, Real* known, int row, int rows,
                              std::integer_sequence<int, Row...> /*all*/) const {
    W sums[kRows][Cols];
    (load(known + (row + (Row < rows ? Row : 0)) * x.row_step, sums[Row]), ...);
    for (int j = 0; j < row; ++j, terms += a.col_step, known += x.row_step) {
      W found[Cols];
      load(known, found);
      (subtract(sums[Row], terms + Row * a.row_step, found), ...);
    }
    finish_from<0, Row...>(sums, terms, known, rows);
  }

  // Takes the rows through their own corner of the triangle.
  template <int Step, int... Row>
  HWY_INLINE void finish_from(W (&sums)[kRows][Cols], const Real* terms, Real* to, int rows) const {
    finish(sums[Step], terms + Step * a.row_step, to);
    if constexpr (Step + 1 < kRows) {
      if (Step + 1 == rows) return;
      ((Row > Step && Row < rows ? subtract(sums[Row], terms + Row * a.row_step, sums[Step])
                                 : void()),
       ...);
      finish_from<Step + 1, Row...>(sums, terms + a.col_step, to + x.row_step, rows);
    }
  }

  HWY_INLINE void load(const Real* from, W (&row)[Cols]) const {
#pragma GCC unroll 4
    for (int col = 0; col < Cols; ++col) row[col] = W::load(from + col * x.col_step);
  }

  HWY_INLINE void subtract(W (&sums)[Cols], const Real* term, const W (&found)[Cols]) const {
    const W factor = entry(term);
#pragma GCC unroll 4
    for (int col = 0; col < Cols; ++col)
      sums[col] = subtract_product(sums[col], factor, found[col]);
  }

  HWY_INLINE void finish(W (&sums)[Cols], const Real* pivot, Real* to) const {
    if (diagonal == Diagonal::kDivisors) {
      const W divisor = entry(pivot);
#pragma GCC unroll 4
      for (int col = 0; col < Cols; ++col) sums[col] = divide(sums[col], divisor);
    } else if (!IsShared && diagonal == Diagonal::kReciprocals) {
      const W reciprocal = entry(pivot);
#pragma GCC unroll 4
      for (int col = 0; col < Cols; ++col) sums[col] = multiply(sums[col], reciprocal);
    }
#pragma GCC unroll 4
    for (int col = 0; col < Cols; ++col) sums[col].store(to + col * x.col_step);
  }
};

// Unless the sweep is a unit one, `diagonal` says what the diagonal holds.
template <bool IsShared = false, class T>
HWY_NOINLINE void sweep_columns(Sweep sweep, Triangle<T> a, Columns<T> x, int groups,
                                Diagonal diagonal = Diagonal::kDivisors) {
  if (sweep.transposed) a = a.transposed();
  // Going backward is going forward from the far corner.
  if (sweep.backward) {
    x = {x.at(a.size - 1, 0), -x.row_step, x.col_step, x.count, x.pitch};
    a = {a.from(a.size - 1).data, -a.row_step, -a.col_step, a.size, a.pitch};
  }
  const ForwardSweep<T> forward{a, x, groups, sweep.unit ? Diagonal::kOnes : diagonal,
                                sweep.conjugate ? -RealOf<T>{0} : 0};
  constexpr int kTogether = kColumnsTogether<T>;
  const int next = x.count < kTogether ? 0 : Substitution<T, kTogether, IsShared>::run(forward, 0);
  if (next < x.count) Substitution<T, 1, IsShared>::run(forward, next);
}

template <class T>
HWY_INLINE void substitute(const Sweeps& sweeps, const Tile<T>& a, int size, const Columns<T>& x,
                           int groups) {
  for (const Sweep sweep : sweeps) sweep_columns(sweep, triangle_of(a, 0, size), x, groups);
}

// Solves for one real column with a triangle of an N x N tile that is not padded, without a loop.
template <class T, int N, Sweep kSweep>
HWY_INLINE void sweep_unrolled(const T* tile, T* column) {
  using W = Wide<T>;
  const auto place = [](int step) { return (kSweep.backward ? N - 1 - step : step) * kLanes<T>; };
  const auto entry = [&](int i, int j) {
    return W::load(tile + (kSweep.transposed ? place(i) * N + place(j) : place(j) * N + place(i)));
  };
  W x[N];
#pragma GCC unroll 8
  for (int i = 0; i < N; ++i) x[i] = W::load(column + place(i));
#pragma GCC unroll 8
  for (int j = 0; j < N; ++j) {
    x[j] = divide(x[j], entry(j, j));
    x[j].store(column + place(j));
#pragma GCC unroll 8
    for (int i = j + 1; i < N; ++i) x[i] = subtract_product(x[i], entry(i, j), x[j]);
  }
}

// Does that with U, for the column after the tile.
template <class T, int N>
HWY_INLINE void solve_upper(T* tile) {
  sweep_unrolled<T, N, Sweep{.backward = true}>(tile, tile + N * N * kLanes<T>);
}

template <class T>
HWY_NOINLINE void scale_columns(T alpha, Columns<T> x, int size, int groups) {
  for (int group = 0; group < groups; ++group) {
    for (int col = 0; col < x.count; ++col) {
      for (int row = 0; row < size; ++row) {
        scaled(alpha, Wide<T>::load(x.at(row, col, group))).store(x.at(row, col, group));
      }
    }
  }
}

// Gives each of `members` lanes the place of the first zero on its diagonal as its info. If there
// is none in any lane, it returns false and leaves info unset.
template <class T>
HWY_NOINLINE bool find_zeros_on_diagonal(const Tile<T>& tile, int size, int members,
                                         std::int32_t* info) {
  using W = Wide<T>;
  const std::ptrdiff_t step = (tile.leading + 1) * kWidth<T>;
  auto found = W::all(0) != W::all(0);
  for (int j = 0; j < size; ++j) {
    const RealOf<T>* entry = tile.data + j * step;
    for (int lane = 0; lane < members; lane += kLanes<T>, entry += tile.pitch) {
      found = hn::Or(found, W::load(entry).is_zero());
    }
  }
  if (hn::AllFalse(Tag<RealOf<T>>(), found)) return false;
  for (int i = 0; i < members; ++i) {
    const RealOf<T>* const first = tile.group(i / kLanes<T>) + i % kLanes<T>;
    info[i] = 0;
    for (int j = size; j > 0; --j) {
      if (element_at<T>(first + (j - 1) * step) == T{}) info[i] = j;
    }
  }
  return true;
}
