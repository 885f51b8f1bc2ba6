// Products whose every element is a long sum over two contiguous vectors. The terms are dealt out
// to the lanes, which changes their order, so this is only for sizes past the small ones.

// Finds `Height` by `Width` neighbouring elements of c.
template <class T, int Height, int Width>
class Dots {
  using Real = RealOf<T>;
  using D = Tag<Real>;
  using Vector = hn::Vec<D>;
  // An addition takes several cycles, so few elements each get several sums.
  static constexpr int kChains = std::max(1, 4 / (Height * Width * kParts<T>));
  static constexpr int kCount = Height * Width;

 public:
  static HWY_INLINE void run(const GemmProblem& problem, const std::byte* a, const std::byte* b,
                             std::byte* c, T alpha, T beta) {
    const std::int64_t reals = problem.a.cols * kParts<T>;
    Dots dots(problem, a, b);
    const auto as_loaded = [](Vector vector) HWY_ATTR { return vector; };
    std::int64_t at = 0;
    for (; at + kChains * kLanes<T> <= reals; at += kChains * kLanes<T>) {
#pragma GCC unroll 4
      for (int chain = 0; chain < kChains; ++chain)
        dots.add(chain, at + chain * kLanes<T>, as_loaded);
    }
    for (; kChains > 1 && at + kLanes<T> <= reals; at += kLanes<T>) dots.add(0, at, as_loaded);
    if (at < reals) {
      // The last vector overlaps the one before, whose terms it leaves out.
      const auto done = hn::FirstN(D(), at + kLanes<T> - reals);
      dots.add(kChains - 1, reals - kLanes<T>,
               [done](Vector vector) HWY_ATTR { return hn::IfThenZeroElse(done, vector); });
    }
#pragma GCC unroll 8
    for (int i = 0; i < kCount; ++i) {
      T& element = *reinterpret_cast<T*>(c + i % Height * problem.c.row_stride +
                                         i / Height * problem.c.col_stride);
      const T product = scale(alpha, dots.total(i, problem.a.conjugate, problem.b.conjugate));
      element = beta == T{} ? product : scale_add(beta, element, product);
    }
  }

 private:
  HWY_INLINE Dots(const GemmProblem& problem, const std::byte* a, const std::byte* b) {
    for (int i = 0; i < Height; ++i)
      rows_[i] = reinterpret_cast<const Real*>(a + i * problem.a.row_stride);
    for (int j = 0; j < Width; ++j)
      cols_[j] = reinterpret_cast<const Real*>(b + j * problem.b.col_stride);
#pragma GCC unroll 8
    for (int i = 0; i < kChains * kCount; ++i) straight_[i] = crossed_[i] = hn::Zero(D());
  }

  template <class Trim>
  HWY_INLINE void add(int chain, std::int64_t at, const Trim& trim) {
#pragma GCC unroll 8
    for (int i = 0; i < kCount; ++i) {
      const Vector left = trim(hn::LoadU(D(), rows_[i % Height] + at));
      const Vector right = trim(hn::LoadU(D(), cols_[i / Height] + at));
      const int sum = chain * kCount + i;
      straight_[sum] = hn::MulAdd(left, right, straight_[sum]);
      crossed_[sum] = hn::MulAdd(left, hn::Reverse2(D(), right), crossed_[sum]);
    }
  }

  HWY_INLINE T total(int i, bool conjugates_a, bool conjugates_b) const {
    const auto sum_of = [i](const Vector* sums, Real even, Real odd) HWY_ATTR {
      Vector all = sums[i];
#pragma GCC unroll 4
      for (int chain = 1; chain < kChains; ++chain) all += sums[chain * kCount + i];
      if constexpr (kParts<T> == 2) all *= hn::OddEven(hn::Set(D(), odd), hn::Set(D(), even));
      return hn::GetLane(hn::SumOfLanes(D(), all));
    };
    const Real a_sign = conjugates_a ? -1 : 1;
    const Real b_sign = conjugates_b ? -1 : 1;
    if constexpr (kParts<T> == 1) {
      return sum_of(straight_, 1, 1);
    } else {
      return {sum_of(straight_, 1, -a_sign * b_sign), sum_of(crossed_, b_sign, a_sign)};
    }
  }

  const Real* rows_[Height];
  const Real* cols_[Width];
  Vector straight_[kChains * kCount];
  Vector
      crossed_[kChains * kCount];  // A real type never uses these, and so they are never computed.
};

// Takes the rows from `row` on, as many at a time as there are.
template <class T, int Height>
HWY_INLINE void multiply_dot_rows(const GemmProblem& problem, const std::byte* a,
                                  const std::byte* b, std::byte* c, T alpha, T beta,
                                  std::int64_t row = 0) {
  for (; row + Height <= problem.c.rows; row += Height) {
    for (std::int64_t col = 0; col < problem.c.cols; col += 2) {
      const std::byte* const rows = a + row * problem.a.row_stride;
      const std::byte* const cols = b + col * problem.b.col_stride;
      std::byte* const result = c + row * problem.c.row_stride + col * problem.c.col_stride;
      col + 1 < problem.c.cols ? Dots<T, Height, 2>::run(problem, rows, cols, result, alpha, beta)
                               : Dots<T, Height, 1>::run(problem, rows, cols, result, alpha, beta);
    }
  }
  if constexpr (Height > 1) multiply_dot_rows<T, Height / 2>(problem, a, b, c, alpha, beta, row);
}

template <class T>
HWY_NOINLINE HWY_FLATTEN void multiply_dots(const GemmProblem& problem, std::int64_t first,
                                            std::int64_t last) {
  constexpr int kMostRows = HWY_TARGET == HWY_AVX2 && kParts<T> == 2 ? 2 : 4;
  const T alpha = narrow<T>(problem.alpha);
  const T beta = narrow<T>(problem.beta);
  Members members{};
  const Operands operands{&problem.a, &problem.b, &problem.c};
  for_each_members(problem.batch, operands, first, last, kLongestBlock, members, [&] {
    const auto each = [&](const auto& multiply) __attribute__((always_inline)) {
      for (MemberWalk member(members); member.next();) {
        const auto [a, b, c] = member.at();
        multiply(a, b, c);
      }
    };
    // A single sum is so quick that it cannot pay for the loops over a result.
    if (problem.c.rows * problem.c.cols == 1) {
      return each([&](auto... member)
                      HWY_ATTR { Dots<T, 1, 1>::run(problem, member..., alpha, beta); });
    }
    each([&](auto... member)
             HWY_ATTR { multiply_dot_rows<T, kMostRows>(problem, member..., alpha, beta); });
  });
}

Outcome run_dots(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  with_floating_type(problem.c.type, [&]<class T>() { multiply_dots<T>(problem, first, last); });
  return {};
}
