// The kernel of cpu/transposition.hpp takes strips of rows, with a row to a lane.

// Loads columns of `Height` rows. An element is `Parts` scalars, which are only moved.
template <class Scalar, int Parts, int Height>
class Strip {
 public:
  using D = hn::CappedTag<Scalar, Height * Parts>;
  static constexpr std::ptrdiff_t kElement = Parts * sizeof(Scalar);
  // A load takes a piece of each row, or two if it is wide. A lower strip takes single elements.
  static constexpr int kNarrow = Height * kElement >= kPieceBytes ? kPieceBytes / kElement : 1;
  static constexpr int kWide = Height * Parts == kLanes<Scalar> ? kMostPieces * kNarrow : kNarrow;

  // Spare lanes repeat the last row.
  HWY_INLINE Strip(std::ptrdiff_t row_stride, std::int64_t rows) {
    for (int lane = 0; lane < Height * Parts; ++lane) {
      offsets_[lane] = std::min<std::int64_t>(lane / Parts, rows - 1) * row_stride;
    }
  }

  template <int Width>
  HWY_INLINE void load(const std::byte* from, hn::Vec<D>* columns) const {
    constexpr int kPieces = Width / kNarrow;
    if constexpr (Height == 1 && Width == 1) {
      columns[0] = hn::LoadU(D(), reinterpret_cast<const Scalar*>(from));
    } else if constexpr (Parts == 1) {
      load_transposed<kPieces>(D(), from, offsets_, columns);
    } else {
      columns[0] = load_pieces<kPieces>(D(), from, offsets_);
      if constexpr (kPieces == 2) {
        columns[1] = load_pieces<2>(D(), from, offsets_ + Height);
        sort_pieces<false>(D(), columns[0], columns[1]);
      }
    }
  }

  // Asks for a cache line of each row.
  HWY_INLINE void prefetch(const std::byte* from, std::ptrdiff_t ahead) const {
#pragma GCC unroll 16
    for (int row = 0; row < Height; ++row) prefetch_at<2>(from, ahead + offsets_[row * Parts]);
  }

 private:
  std::ptrdiff_t offsets_[Height * Parts];
};

template <int Width, class S>
HWY_INLINE void move_columns(const S& strip, const std::byte* from, std::byte* to,
                             std::ptrdiff_t to_col) {
  using D = typename S::D;
  hn::Vec<D> columns[Width];
  strip.template load<Width>(from, columns);
#pragma GCC unroll 8
  for (int i = 0; i < Width; ++i) {
    hn::StoreU(columns[i], D(), reinterpret_cast<hn::TFromD<D>*>(to + i * to_col));
  }
}

// The last piece may overlap the one before.
template <class S>
HWY_INLINE void move_strip(const S& strip, const Transposition& t, const std::byte* from,
                           std::byte* to) {
  std::int64_t col = 0;
  for (; col + S::kWide <= t.cols; col += S::kWide) {
    const std::ptrdiff_t along = col * S::kElement;
    if (t.ahead != 0 && along % Prefetcher::kLineBytes == 0) strip.prefetch(from + along, t.ahead);
    move_columns<S::kWide>(strip, from + along, to + col * t.to_col, t.to_col);
  }
  for (; col < t.cols; col += S::kNarrow) {
    const std::int64_t left = std::min(col, t.cols - S::kNarrow);
    move_columns<S::kNarrow>(strip, from + left * S::kElement, to + left * t.to_col, t.to_col);
  }
}

// Takes the rows from `row` on, and leaves those that fill at most half of a strip to lower ones.
// The last strip may overlap the one before.
template <class Scalar, int Parts, int Height>
HWY_NOINLINE void move_strips(const Transposition& all, std::int64_t row) {
  using S = Strip<Scalar, Parts, Height>;
  const Transposition t = all;
  if constexpr (Height == 1 || S::kNarrow * S::kElement == kPieceBytes) {
    const S strip(t.from_row, Height);
    for (; t.rows >= Height && t.cols >= S::kNarrow && t.rows - row > Height / 2; row += Height) {
      const std::int64_t top = std::min(row, t.rows - Height);
      for (std::int64_t i = 0; i < t.members; ++i) {
        move_strip(strip, t, t.from + i * t.from_member + top * t.from_row,
                   t.to + i * t.to_member + top * S::kElement);
      }
    }
  }
  if constexpr (Height > 1) {
    if (row < t.rows) move_strips<Scalar, Parts, Height / 2>(all, row);
  }
}

// Moves between `Count` long lines and short ones that lie one right after the other. Returns
// false unless the matrices are such, with the short lines as their rows if it `Splits` them.
template <class Scalar, int Count, bool Splits>
bool move_interleaved(const Transposition& all) {
  const Transposition t = all;
  const Tag<Scalar> d;
  const std::int64_t length = Splits ? t.rows : t.cols;
  const std::ptrdiff_t apart = (Splits ? t.to_col : t.from_row) / std::ptrdiff_t{sizeof(Scalar)};
  if ((Splits ? t.cols : t.rows) != Count || length < kLanes<Scalar> ||
      (Splits ? t.from_row : t.to_col) != Count * sizeof(Scalar)) {
    return false;
  }
  for (std::int64_t member = 0; member < t.members; ++member) {
    auto* const from = reinterpret_cast<Scalar*>(t.from + member * t.from_member);
    auto* const to = reinterpret_cast<Scalar*>(t.to + member * t.to_member);
    for (std::int64_t done = 0; done < length; done += kLanes<Scalar>) {
      const std::int64_t at = std::min(done, length - kLanes<Scalar>);
      hn::Vec<Tag<Scalar>> v[Count];
      if constexpr (Splits) {
        if constexpr (Count == 2) hn::LoadInterleaved2(d, from + at * Count, v[0], v[1]);
        if constexpr (Count == 3) hn::LoadInterleaved3(d, from + at * Count, v[0], v[1], v[2]);
        for (int i = 0; i < Count; ++i) hn::StoreU(v[i], d, to + i * apart + at);
      } else {
        for (int i = 0; i < Count; ++i) v[i] = hn::LoadU(d, from + i * apart + at);
        if constexpr (Count == 2) hn::StoreInterleaved2(v[0], v[1], d, to + at * Count);
        if constexpr (Count == 3) hn::StoreInterleaved3(v[0], v[1], v[2], d, to + at * Count);
      }
    }
  }
  return true;
}

// Lines of two or three singles are shorter than a piece.
bool move_short_lines(const Transposition& matrices) {
  return move_interleaved<float, 2, true>(matrices) ||
         move_interleaved<float, 2, false>(matrices) ||
         move_interleaved<float, 3, true>(matrices) || move_interleaved<float, 3, false>(matrices);
}

#if HWY_TARGET == HWY_AVX3
// Permutes each member whole, if it is packed and fits two vectors. Highway 1.0.3 has no
// permutation of two.
bool permute_members(const Transposition& all, int element_bytes) {
  const Transposition t = all;
  const Tag<float> d;
  const std::int64_t words = element_bytes / sizeof(float);
  const std::int64_t count = t.rows * t.cols * words;
  if (count > 2 * kLanes<float> || t.members < kLeastPermuted ||
      t.from_row != t.cols * element_bytes || t.to_col != t.rows * element_bytes) {
    return false;
  }
  std::array<std::int32_t, 2 * kLanes<float>> sources{};
  auto* source = sources.begin();
  for (int col = 0; col < t.cols; ++col) {
    for (int row = 0; row < t.rows; ++row, source += words) {
      std::iota(source, source + words, (row * t.cols + col) * words);
    }
  }
  const auto lower = hn::FirstN(d, count);
  const auto upper = hn::FirstN(d, std::max<std::int64_t>(count - kLanes<float>, 0));
  const __m512i first = _mm512_loadu_si512(sources.data());
  const __m512i second = _mm512_loadu_si512(&sources[kLanes<float>]);
  for (std::int64_t i = 0; i < t.members; ++i) {
    const auto* const from = reinterpret_cast<const float*>(t.from + i * t.from_member);
    auto* const to = reinterpret_cast<float*>(t.to + i * t.to_member);
    prefetch_at<1>(t.from + i * t.from_member, t.ahead);
    const __m512 x = hn::MaskedLoad(lower, d, from).raw;
    if (count <= kLanes<float>) {
      _mm512_mask_storeu_ps(to, lower.raw, _mm512_permutex2var_ps(x, first, x));
      continue;
    }
    const __m512 y = hn::MaskedLoad(upper, d, from + kLanes<float>).raw;
    _mm512_storeu_ps(to, _mm512_permutex2var_ps(x, first, y));
    _mm512_mask_storeu_ps(to + kLanes<float>, upper.raw, _mm512_permutex2var_ps(x, second, y));
  }
  return true;
}
#endif

void transpose_elements(const Transposition& matrices, int element_bytes) {
#if HWY_TARGET == HWY_AVX3
  if (permute_members(matrices, element_bytes)) return;
#endif
  if (element_bytes == sizeof(float)) {
    if (!move_short_lines(matrices)) move_strips<float, 1, kLanes<float>>(matrices, 0);
  } else if (element_bytes == sizeof(double)) {
    move_strips<double, 1, kLanes<double>>(matrices, 0);
  } else {
    move_strips<double, 2, kLanes<double> / 2>(matrices, 0);
  }
}
