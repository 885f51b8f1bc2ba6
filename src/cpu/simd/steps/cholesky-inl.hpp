// This step finds Cholesky factors. Each column in turn takes all the earlier steps, a few rows at
// a time in registers. Several groups take each column together, which hides the waits for their
// roots.

// Works on one column of one group.
template <class T>
struct CholeskyColumn {
  using Real = RealOf<T>;
  using W = Wide<T>;
  using Vector = typename W::Vector;

  // Finishes the rows from the diagonal on, and returns the root's reciprocal.
  template <int Rows>
  HWY_INLINE Vector finish_top(std::int32_t* info) const {
    W x[Rows];
    update(col, x);
    const auto is_positive = x[0].re > W::all(0);
    if (HWY_UNLIKELY(!hn::AllTrue(Tag<Real>(), is_positive))) note_failures(x[0].re, col, info);
    const Vector root = hn::Sqrt(x[0].re);
    const Vector reciprocal = W::all(1) / root;
    W{root, W::all(0)}.store(at(col));
#pragma GCC unroll 8
    for (int i = 1; i < Rows; ++i) x[i].times(reciprocal).store(at(col + i));
    return reciprocal;
  }

  template <int Rows>
  HWY_INLINE void finish_rows(int row, Vector reciprocal) const {
    W x[Rows];
    update(row, x);
#pragma GCC unroll 8
    for (int i = 0; i < Rows; ++i) x[i].times(reciprocal).store(at(row + i));
  }

  HWY_INLINE Real* at(int row) const { return a + col * step + row * kWidth<T>; }

  template <int Rows>
  HWY_INLINE void update(int row, W (&x)[Rows]) const {
#pragma GCC unroll 8
    for (int i = 0; i < Rows; ++i) x[i] = W::load(at(row + i));
    const Real* earlier = a;
    for (int j = 0; j < col; ++j, earlier += step) {
      const W across = W::load(earlier + col * kWidth<T>).conjugate();
#pragma GCC unroll 8
      for (int i = 0; i < Rows; ++i) {
        x[i] = subtract_product(x[i], W::load(earlier + (row + i) * kWidth<T>), across);
      }
    }
  }

  [[gnu::cold]] static HWY_NOINLINE void note_failures(Vector squares, int col,
                                                       std::int32_t* info) {
    HWY_ALIGN Real each[kLanes<T>];
    hn::Store(squares, Tag<Real>(), each);
    for (int lane = 0; lane < kLanes<T>; ++lane) {
      if (info[lane] == 0 && !(each[lane] > 0)) info[lane] = col + 1;
    }
  }

  Real* a;
  std::ptrdiff_t step;  // Columns are so many reals apart.
  int col;
};

template <class T>
class LaneCholesky {
  static constexpr int kMostRows = 8 / kParts<T>;

 public:
  LaneCholesky(Tile<T> tile, int size) : tile_(tile), size_(size) {}

  HWY_NOINLINE void run(int groups, std::int32_t* info, BlockPrefetcher prefetcher) const {
    std::fill_n(info, groups * kLanes<T>, 0);
    const LaneCholesky self = *this;  // No store can change this copy.
    for (int col = 0; col < self.size_; ++col)
      self.finish_columns<kMostRows>(groups, col, info, prefetcher);
  }

 private:
  // The first piece of a column is the short one.
  template <int Rows>
  HWY_INLINE void finish_columns(int groups, int col, std::int32_t* info,
                                 BlockPrefetcher& prefetcher) const {
    if constexpr (Rows > 1) {
      if ((size_ - col - 1) % kMostRows + 1 < Rows)
        return finish_columns<Rows - 1>(groups, col, info, prefetcher);
    }
    for (int group = 0; group < groups; ++group) {
      prefetcher.tick();
      const CholeskyColumn<T> column{tile_.group(group), tile_.leading * kWidth<T>, col};
      const auto reciprocal = column.template finish_top<Rows>(info + group * kLanes<T>);
      for (int row = col + Rows; row < size_; row += kMostRows) {
        column.template finish_rows<kMostRows>(row, reciprocal);
      }
    }
  }

  Tile<T> tile_;
  int size_;
};
