// A routine's products, in rectangles of c that fit the registers. Either factor may be shared.

template <class T, bool IsShared>
HWY_INLINE Wide<T> load_entry(const std::byte* place) {
  const auto* const reals = reinterpret_cast<const RealOf<T>*>(place);
  if constexpr (IsShared) return {Wide<T>::all(reals[0]), Wide<T>::all(reals[kParts<T> - 1])};
  return Wide<T>::load(reals);
}

template <class T, bool SharesA, bool SharesB, int Rows, int Cols>
HWY_INLINE void multiply_rectangle(const GroupProducts& p, const std::byte* a, const std::byte* b,
                                   std::byte* c) {
  Wide<T> sums[Rows * Cols];
#pragma GCC unroll 16
  for (Wide<T>& sum : sums) sum = Wide<T>::of(T{});
  int left = p.depth;
  do {
#pragma GCC unroll 16
    for (int n = 0; n < Rows * Cols; ++n) {
      sums[n] = add_product(sums[n], load_entry<T, SharesA>(a + n % Rows * p.a.row_step),
                            load_entry<T, SharesB>(b + n / Rows * p.b.col_step));
    }
    a += p.a.col_step;
    b += p.b.row_step;
  } while (--left > 0);
#pragma GCC unroll 16
  for (int n = 0; n < Rows * Cols; ++n) {
    sums[n].store(
        reinterpret_cast<RealOf<T>*>(c + n % Rows * p.c.row_step + n / Rows * p.c.col_step));
  }
}

// The last rectangle of a line may overlap the one before it.
template <class T, bool SharesA, bool SharesB, int Rows, int Cols>
HWY_NOINLINE void multiply_rectangles(const GroupProducts& given) {
  const GroupProducts p = given;  // No store can change this copy.
  for (int group = 0; group < p.groups; ++group) {
    for (int next_col = 0; next_col < p.cols; next_col += Cols) {
      p.lookahead->pass(p.rows * (p.depth + 2) * (Cols + 1) / 2);
      const std::ptrdiff_t col = std::min(next_col, p.cols - Cols);
      for (int next_row = 0; next_row < p.rows; next_row += Rows) {
        const std::ptrdiff_t row = std::min(next_row, p.rows - Rows);
        multiply_rectangle<T, SharesA, SharesB, Rows, Cols>(
            p, p.a.data + group * p.a.pitch + row * p.a.row_step,
            p.b.data + group * p.b.pitch + col * p.b.col_step,
            p.c.data + group * p.c.pitch + row * p.c.row_step + col * p.c.col_step);
      }
    }
  }
}

// Calls body(Constant<edge>) with the edge of rectangles that wastes the least of an extent.
template <int Largest, class Body>
HWY_INLINE void with_edge(int extent, const Body& body) {
  constexpr int kNext = std::max(Largest - 1, 3);
  if (extent < std::min(kNext, Largest)) return body(Constant<1>());
  if constexpr (kNext < Largest) {
    if (round_up(extent, kNext) < round_up(extent, Largest)) return body(Constant<kNext>());
  }
  body(Constant<Largest>());
}

template <class T, bool SharesA, bool SharesB>
void multiply_shared(const GroupProducts& p) {
  constexpr int kCols = Wide<T>::kComplex ? 2 : 4;
  with_edge<HWY_TARGET == HWY_AVX2 ? std::min(kCols, 3) : kCols>(p.rows, [&](auto rows) {
    with_edge<kCols>(p.cols, [&](auto cols) {
      multiply_rectangles<T, SharesA, SharesB, decltype(rows)::value, decltype(cols)::value>(p);
    });
  });
}

template <class T>
void multiply_as(GroupProducts p) {
  const bool shares_a = p.a.pitch == 0;
  const bool shares_b = p.b.pitch == 0;
  if (shares_a && shares_b) return multiply_rectangles<T, true, true, 1, 1>(p);
  // The parts of a complex product would be summed in another order.
  if (shares_b && !Wide<T>::kComplex) {
    std::swap(p.a, p.b);
    std::swap(p.rows, p.cols);
    for (LaneMatrix* const each : {&p.a, &p.b, &p.c}) std::swap(each->row_step, each->col_step);
  }
  // A shared factor serves the groups just as it serves the columns, and there may be more of them.
  if (p.a.pitch == 0 && p.groups > p.cols) {
    std::swap(p.groups, p.cols);
    for (LaneMatrix* const each : {&p.b, &p.c}) std::swap(each->pitch, each->col_step);
  }
  if (!shares_a && !shares_b) return multiply_shared<T, false, false>(p);
  if constexpr (Wide<T>::kComplex) {
    if (shares_b) return multiply_shared<T, false, true>(p);
  }
  multiply_shared<T, true, false>(p);
}

void multiply_groups(Dtype type, GroupProducts products) {
  with_floating_type(type, [&]<class T>() { multiply_as<T>(products); });
}
