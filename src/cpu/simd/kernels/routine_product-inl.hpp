// A routine's products, in rectangles of c that fit the registers. Either factor may be shared.

template <class T, bool IsShared>
HWY_INLINE Wide<T> load_entry(const std::byte* place) {
  const auto* const reals = reinterpret_cast<const RealOf<T>*>(place);
  if constexpr (IsShared) return {Wide<T>::all(reals[0]), Wide<T>::all(reals[kParts<T> - 1])};
  return Wide<T>::load(reals);
}

// Past the edge a rectangle repeats the last row or column.
template <class T, bool SharesA, bool SharesB, int Rows, int Cols>
HWY_NOINLINE void multiply_rectangles(const GroupProducts& given) {
  const GroupProducts p = given;  // No store can change this copy.
  for (int group = 0; group < p.groups; ++group) {
    for (int col = 0; col < p.cols; col += Cols) {
      for (int row = 0; row < p.rows; row += Rows) {
        const auto down = [&](int i) { return std::min(row + i, p.rows - 1); };
        const auto across = [&](int j) { return std::min(col + j, p.cols - 1); };
        const std::byte* a = p.a.data + group * p.a.pitch;
        const std::byte* b = p.b.data + group * p.b.pitch;
        Wide<T> sums[Rows * Cols];
#pragma GCC unroll 16
        for (Wide<T>& sum : sums) sum = Wide<T>::of(T{});
#pragma GCC unroll 1
        for (int k = p.depth; k > 0; --k, a += p.a.col_step, b += p.b.row_step) {
#pragma GCC unroll 16
          for (int n = 0; n < Rows * Cols; ++n) {
            sums[n] =
                add_product(sums[n], load_entry<T, SharesA>(a + down(n % Rows) * p.a.row_step),
                            load_entry<T, SharesB>(b + across(n / Rows) * p.b.col_step));
          }
        }
        std::byte* const c = p.c.data + group * p.c.pitch;
#pragma GCC unroll 16
        for (int n = 0; n < Rows * Cols; ++n) {
          sums[n].store(reinterpret_cast<RealOf<T>*>(c + down(n % Rows) * p.c.row_step +
                                                     across(n / Rows) * p.c.col_step));
        }
      }
    }
  }
}

// Calls body(Constant<edge>) with the edge of rectangles that wastes the least of an extent.
template <int Largest, class Body>
HWY_INLINE void with_edge(int extent, const Body& body) {
  if (extent == 1) return body(Constant<1>());
  round_up(extent, 3) < round_up(extent, Largest) ? body(Constant<3>()) : body(Constant<Largest>());
}

template <class T, bool SharesA>
void multiply_reals(const GroupProducts& p) {
  with_edge<HWY_TARGET == HWY_AVX2 ? 3 : 4>(p.rows, [&](auto rows) {
    with_edge<4>(p.cols, [&](auto cols) {
      multiply_rectangles<T, SharesA, false, decltype(rows)::value, decltype(cols)::value>(p);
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
  if constexpr (!Wide<T>::kComplex) {
    shares_a || shares_b ? multiply_reals<T, true>(p) : multiply_reals<T, false>(p);
  } else if (shares_a) {
    multiply_rectangles<T, true, false, 2, 2>(p);
  } else if (shares_b) {
    multiply_rectangles<T, false, true, 2, 2>(p);
  } else {
    p.cols == 1 ? multiply_rectangles<T, false, false, 2, 1>(p)
                : multiply_rectangles<T, false, false, 2, 2>(p);
  }
}

void multiply_groups(Dtype type, GroupProducts products) {
  with_floating_type(type, [&]<class T>() { multiply_as<T>(products); });
}
