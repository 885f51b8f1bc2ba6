// Products of one column in which the matrix has contiguous rows, as in a transposed gemv. Its
// columns are put together in registers, so each sum keeps the order of its terms.

// If `Swapped`, the matrix is b's transpose. A strip of it has `Height` rows.
template <class T, bool Swapped, int Height>
class RowProduct {
  using Real = RealOf<T>;
  using S =
      Strip<std::conditional_t<sizeof(T) == 4, float, double>, sizeof(T) == 16 ? 2 : 1, Height>;
  using C = Column<T, Height * kParts<T>>;
  using D = typename C::D;
  using Term = Terms<T, Height * kParts<T>, Swapped>;
  static constexpr std::ptrdiff_t kBytesAhead = 2 << 10;

 public:
  // Takes the lowest strip that holds the rows, or else the tallest.
  static HWY_NOINLINE void run(const GemmProblem& problem, Block block) {
    if constexpr (Height * sizeof(T) > kPieceBytes) {
      if (problem.c.rows <= Height / 2)
        return RowProduct<T, Swapped, Height / 2>::run(problem, block);
    }
    const RowProduct product(problem);
    const std::int64_t rows = problem.c.rows;
    const std::ptrdiff_t row_stride = problem.a.row_stride;
    const std::array strips{S(row_stride, Height), S(row_stride, (rows - 1) % Height + 1)};
    const std::array strides{problem.a.batch_stride[0], problem.b.batch_stride[0],
                             problem.c.batch_stride[0]};
    const std::byte* a = problem.a.member(problem.batch, block.first);
    const std::byte* x = problem.b.member(problem.batch, block.first);
    std::byte* y = problem.c.member(problem.batch, block.first);
    for (int left = block.count; left > 0;
         --left, a += strides[0], x += strides[1], y += strides[2]) {
      std::int64_t row = 0;
      // Two strips share their numbers, and one's sums go on while the other's wait.
      for (; Height * kParts<T> == kLanes<T> && row + 2 * Height <= rows; row += 2 * Height) {
        product.template multiply<2>(strips[0], a + row * row_stride, x, y + row * sizeof(T),
                                     Height);
      }
      for (; row < rows; row += Height) {
        const auto count = static_cast<int>(std::min<std::int64_t>(Height, rows - row));
        product.template multiply<1>(strips[count < Height], a + row * row_stride, x,
                                     y + row * sizeof(T), count);
      }
    }
  }

 private:
  HWY_INLINE explicit RowProduct(const GemmProblem& problem)
      : signs_(Term::signs_of(problem.a.conjugate, problem.b.conjugate)),
        depth_(static_cast<int>(problem.a.cols)),
        strip_stride_(Height * problem.a.row_stride),
        x_stride_(problem.b.row_stride),
        alpha_(narrow<T>(problem.alpha)),
        beta_(narrow<T>(problem.beta)) {}

  template <int Strips>
  HWY_INLINE void multiply(const S& strip, const std::byte* a, const std::byte* x, std::byte* y,
                           int rows) const {
    hn::Vec<D> sums[Strips];
    for (hn::Vec<D>& sum : sums) sum = hn::Zero(D());
    // Of the columns from `k` on, this leaves out those that are done.
    const auto add = [&]<int Width>(int k, int done) __attribute__((always_inline)) {
      hn::Vec<typename S::D> columns[Strips][Width];
#pragma GCC unroll 2
      for (int s = 0; s < Strips; ++s) {
        strip.template load<Width>(a + s * strip_stride_ + k * S::kElement, columns[s]);
      }
#pragma GCC unroll 16
      for (int i = 0; i < Width * Strips; ++i) {
        prefetch_at<1>(a, kBytesAhead + (k * Strips + i) * Height * S::kElement);
        if (i / Strips < done) continue;
        const Term number = Term::of_number(x + (k + i / Strips) * x_stride_).with(signs_);
        const Term column = Term::of_vector(hn::BitCast(D(), columns[i % Strips][i / Strips]));
        sums[i % Strips] = column.add_product(sums[i % Strips], number);
      }
    };
    int k = 0;
    for (; k + S::kWide <= depth_; k += S::kWide) add.template operator()<S::kWide>(k, 0);
    for (; k < depth_; k += S::kNarrow) {
      const int from = std::min(k, depth_ - S::kNarrow);
      add.template operator()<S::kNarrow>(from, k - from);
    }
#pragma GCC unroll 2
    for (int s = 0; s < Strips; ++s) {
      store(sums[s], reinterpret_cast<Real*>(y) + s * Height * kParts<T>, rows * kParts<T>);
    }
  }

  HWY_INLINE void store(hn::Vec<D> sums, Real* y, int reals) const {
    Real room[Height * kParts<T>]{};
    const auto mask = hn::FirstN(D(), reals);
    const bool is_cut = !kHasMasks && reals < std::ssize(room);
    if (alpha_ != T{1}) sums = C::scaled(alpha_, sums);
    if (beta_ != T{}) {
      if (is_cut) std::copy_n(y, reals, room);
      sums = C::scaled(beta_,
                       kHasMasks ? hn::MaskedLoad(mask, D(), y) : hn::LoadU(D(), is_cut ? room : y),
                       sums);
    }
    kHasMasks ? hn::BlendedStore(sums, mask, D(), y) : hn::StoreU(sums, D(), is_cut ? room : y);
    for (int i = 0; is_cut && i < std::ssize(room) && i < reals; ++i) y[i] = room[i];
  }

  Term signs_;
  int depth_;
  std::ptrdiff_t strip_stride_, x_stride_;
  T alpha_, beta_;
};

Outcome run_row_products(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  const bool is_swapped = problem.c.cols > 1;
  const GemmProblem column = is_swapped ? transposed_product(problem) : problem;
  with_floating_type(problem.c.type, [&]<class T>() {
    constexpr int kHeight = kLanes<T> / kParts<T>;
    const auto kernel = is_swapped ? RowProduct < T, kParts<T> == 2,
               kHeight > ::run     : RowProduct<T, false, kHeight>::run;
    for_each_block(problem.batch, first, last, kLongestBlock,
                   [&](Block block) { kernel(column, block); });
  });
  return {};
}
