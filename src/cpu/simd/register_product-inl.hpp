// Products in place, with a rectangle of the result in registers. Its columns, which must be
// contiguous, are vectors, and so are those of one factor. The other factor goes a number at a time.

// Where masks are cheap, a column's last vector is cut short by one. Elsewhere it overlaps the one
// before, and a column shorter than a vector takes narrower ones.
inline constexpr bool kMasksTail = HWY_TARGET == HWY_AVX3;
inline constexpr int kRegisters = HWY_TARGET == HWY_AVX2 ? 16 : 32;

// One rectangle, in each of `count` members. Distances are in bytes.
template <class T>
struct Rectangle {
  const std::byte* vectors;
  const std::byte* numbers;
  std::byte* result;
  std::ptrdiff_t vectors_member, numbers_member, result_member;
  std::ptrdiff_t vectors_depth, numbers_depth, numbers_col, result_col;
  int reals;  // in a column of the rectangle
  int depth;
  int count;
  T alpha, beta;
  std::array<Prefetcher, 3>* prefetchers;  // null, or to tick once for each member
};

// The vectors of one column, of `Lanes` reals each.
template <class T, int Lanes>
struct Column {
  using Real = RealOf<T>;
  using D = hn::CappedTag<Real, Lanes>;
  using Vector = hn::Vec<D>;

  HWY_INLINE Column(int reals, int height)
      : tail(hn::FirstN(D(), reals - (height - 1) * Lanes)),
        last(kMasksTail ? (height - 1) * Lanes : reals - Lanes) {}

  HWY_INLINE Vector load(const std::byte* column, int index, int height) const {
    const auto* const from = reinterpret_cast<const Real*>(column);
    if (index + 1 < height) return hn::LoadU(D(), from + index * Lanes);
    return kMasksTail ? hn::MaskedLoad(tail, D(), from + last) : hn::LoadU(D(), from + last);
  }

  HWY_INLINE void store(Vector vector, std::byte* column, int index, int height) const {
    auto* const to = reinterpret_cast<Real*>(column);
    if (index + 1 < height) return hn::StoreU(vector, D(), to + index * Lanes);
    kMasksTail ? hn::BlendedStore(vector, tail, D(), to + last) : hn::StoreU(vector, D(), to + last);
  }

  // (re, im) becomes (-im, re).
  static HWY_INLINE Vector times_i(Vector x) { return negate_even(hn::Reverse2(D(), x)); }
  static HWY_INLINE Vector negate_even(Vector x) {
    return hn::Xor(x, hn::OddEven(hn::Zero(D()), hn::SignBit(D())));
  }

  // y + scalar x, or scalar x without y.
  template <class... Addend>
  static HWY_INLINE Vector scaled(T scalar, Vector x, Addend... y) {
    const Vector real = hn::Set(D(), std::real(scalar));
    Vector result = real * x;
    ((result = hn::MulAdd(real, x, y)), ...);
    if constexpr (kParts<T> == 2) {
      if (scalar.imag() != 0) result = hn::MulAdd(hn::Set(D(), scalar.imag()), times_i(x), result);
    }
    return result;
  }

  hn::Mask<D> tail;
  std::ptrdiff_t last;
};

// Applies alpha and beta to sums that lie column by column. A column is read whole before it is
// written, since its last vectors may overlap.
template <class T, int Lanes>
HWY_NOINLINE void write_scaled(const Rectangle<T>& rectangle, std::byte* result, int height,
                               int width, typename Column<T, Lanes>::Vector* sums) {
  using C = Column<T, Lanes>;
  const C column(rectangle.reals, height);
  for (int j = 0; j < width; ++j, sums += height, result += rectangle.result_col) {
    for (int i = 0; i < height; ++i) {
      sums[i] = C::scaled(rectangle.alpha, sums[i]);
      if (rectangle.beta == T{}) continue;
      sums[i] = C::scaled(rectangle.beta, column.load(result, i, height), sums[i]);
    }
    for (int i = 0; i < height; ++i) column.store(sums[i], result, i, height);
  }
}

// A complex term is two real ones, first with a's real part and then with its imaginary part. So it
// matters whether the vectors are a's or, if `Swapped`, b's.
template <class T, int Lanes, bool Swapped>
struct Terms {
  using C = Column<T, Lanes>;
  using D = typename C::D;
  using Vector = typename C::Vector;
  using Real = RealOf<T>;

  static HWY_INLINE Terms of_vector(Vector x) {
    if constexpr (kParts<T> == 1) {
      return {x, x};
    } else if constexpr (Swapped) {
      return {x, C::times_i(x)};
    } else {
      return {hn::DupEven(x), C::negate_even(hn::DupOdd(x))};
    }
  }

  static HWY_INLINE Terms of_number(const std::byte* number) {
    const auto* const parts = reinterpret_cast<const Real*>(number);
    if constexpr (kParts<T> == 1 || Swapped) {
      return {hn::Set(D(), parts[0]), hn::Set(D(), parts[kParts<T> - 1])};
    } else if constexpr (sizeof(Real) == 8) {
      const Vector pair = hn::LoadDup128(D(), parts);
      return {pair, hn::Reverse2(D(), pair)};
    } else {
      double both = 0;
      std::memcpy(&both, parts, sizeof(both));
      const Vector pair = hn::BitCast(D(), hn::Set(hn::Repartition<double, D>(), both));
      return {pair, hn::Reverse2(D(), pair)};
    }
  }

  HWY_INLINE Vector add_product(Vector sum, const Terms& other) const {
    sum = hn::MulAdd(first, other.first, sum);
    return kParts<T> == 1 ? sum : hn::MulAdd(second, other.second, sum);
  }

  Vector first, second;
};

// `Depth` is 0 unless it is known.
template <class T, int Lanes, bool Swapped, int Height, int Width, int Depth = 0>
void multiply_rectangle(const Rectangle<T>& rectangle) {
  using Term = Terms<T, Lanes, Swapped>;
  using Vector = typename Term::Vector;
  const Rectangle<T> r = rectangle;
  const Column<T, Lanes> column(r.reals, Height);
  const bool plain = r.alpha == T{1} && r.beta == T{};
  const std::byte* member_vectors = r.vectors;
  const std::byte* member_numbers = r.numbers;
  std::byte* result = r.result;
  for (int left = r.count; left > 0; --left) {
    if (Depth == 0 && r.prefetchers != nullptr) {
      for (Prefetcher& prefetcher : *r.prefetchers) prefetcher.tick();
    }
    Vector sums[Width][Height];
#pragma GCC unroll 32
    for (int i = 0; i < Width * Height; ++i) sums[i / Height][i % Height] = hn::Zero(typename Term::D());
    const std::byte* vectors = member_vectors;
    const std::byte* numbers = member_numbers;
    const auto advance = [&] {
      Term terms[Height];
#pragma GCC unroll 4
      for (int i = 0; i < Height; ++i) terms[i] = Term::of_vector(column.load(vectors, i, Height));
#pragma GCC unroll 8
      for (int j = 0; j < Width; ++j) {
        const Term number = Term::of_number(numbers + j * r.numbers_col);
#pragma GCC unroll 4
        for (int i = 0; i < Height; ++i) sums[j][i] = terms[i].add_product(sums[j][i], number);
      }
      vectors += r.vectors_depth;
      numbers += r.numbers_depth;
    };
    if constexpr (Depth > 0) {
#pragma GCC unroll 8
      for (int k = 0; k < Depth; ++k) advance();
    } else {
      int k = r.depth;
      do advance(); while (--k > 0);
    }
    if (HWY_LIKELY(plain)) {
#pragma GCC unroll 32
      for (int i = 0; i < Width * Height; ++i) {
        column.store(sums[i / Height][i % Height], result + i / Height * r.result_col, i % Height, Height);
      }
    } else {
      Vector spilled[Width * Height];
#pragma GCC unroll 32
      for (int i = 0; i < Width * Height; ++i) spilled[i] = sums[i / Height][i % Height];
      write_scaled<T, Lanes>(rectangle, result, Height, Width, spilled);
    }
    member_vectors += r.vectors_member;
    member_numbers += r.numbers_member;
    result += r.result_member;
  }
}
