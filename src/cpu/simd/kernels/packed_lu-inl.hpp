// The packed kernels of lu, solve and inv.

// Above this size lu and solve share one kernel, since the elimination is most of the time that it
// takes to compile, and the test for which is meant no longer shows.
inline constexpr int kLargestApart = 4;

template <class T, int N, Spacing kSpacing, bool ByRows, bool OnlySolves>
struct PackedLu {
  static HWY_NOINLINE void run(const PackedGroups& at, std::int32_t* info, int groups) {
    run_groups(at, info, groups, std::make_integer_sequence<int, N>());
  }

 private:
  using Squares = PackedMoves<T, N, N, kSpacing, ByRows>;
  using Vectors = PackedMoves<T, N, 1, kSpacing, ByRows>;

  template <int... Col>
  static HWY_INLINE void run_groups(const PackedGroups at, std::int32_t* info, int groups,
                                    std::integer_sequence<int, Col...> /*columns*/) {
    const bool solves = OnlySolves || (N > kLargestApart && at.x.base != nullptr);
    for (int group = 0; group < groups; ++group, info += kLanes<T>) {
      HWY_ALIGN T tile[N * (N + 1) * kLanes<T>];
      TinyLu<T, N> lu(tile, OnlySolves || at.pivoting);
      ((Squares::template prefetch<Col>(at.a, group),
        Squares::template move<Move::kLoad, Col>(at.a, group, tile), lu.eliminate(Constant<Col>())),
       ...);
      if (solves) {
        T* const rhs = tile + N * N * kLanes<T>;
        Vectors::template move<Move::kLoad>(at.b, group, rhs);
        lu.eliminate(Constant<N>());
        solve_upper<T, N>(tile);
        if (HWY_LIKELY(!lu.has_singular_lane()))
          Vectors::template move<Move::kStore>(at.x, group, rhs);
      } else {
        ((lu.order_lower(Constant<Col>()),
          Squares::template move<Move::kStore, Col>(at.a, group, tile)),
         ...);
        store_pivots(lu, at.ipiv, group, at.index_base);
      }
      store_integers<T>(lu.info(), info);
    }
  }

  static HWY_INLINE void store_pivots(const TinyLu<T, N>& lu, const LanePlaces& ipiv, int group,
                                      int index_base) {
    std::array<std::int32_t, N * kLanes<T>> rows;
    lu.store_pivots(rows.data());
    if constexpr (kSpacing == Spacing::kDense && N < kPieceScalars<std::int32_t>) {
      const IntegerTag<T> d;
      const auto row = [&](int step) {
        return hn::LoadU(d, &rows[step * kLanes<T>]) + hn::Set(d, index_base);
      };
      auto* const to = reinterpret_cast<std::int32_t*>(ipiv.base_of(group));
      if constexpr (N == 2) hn::StoreInterleaved2(row(0), row(1), d, to);
      if constexpr (N == 3) hn::StoreInterleaved3(row(0), row(1), row(2), d, to);
    } else {
      static constexpr LaneOffsets<T> kOffsets{N * sizeof(std::int32_t), kLanes<T>};
      store_pivot_rows<T>(rows.data(), N, index_base, ipiv.base_of(group), sizeof(std::int32_t),
                          kSpacing == Spacing::kDense ? kOffsets.at : ipiv.offsets_of(group));
    }
  }
};

template <class T, int N, Spacing kSpacing, bool ByRows>
struct Packed<LuProblem, T, N, kSpacing, ByRows> : PackedLu<T, N, kSpacing, ByRows, false> {};

template <class T, int N, Spacing kSpacing, bool ByRows>
struct Packed<SolveProblem, T, N, kSpacing, ByRows>
    : PackedLu<T, N, kSpacing, ByRows, N <= kLargestApart> {};

template <class T, int N, Spacing kSpacing, bool ByRows>
struct Packed<InvProblem, T, N, kSpacing, ByRows> {
  static HWY_NOINLINE void run(const PackedGroups& given, std::int32_t* info, int groups) {
    const PackedGroups at = given;  // No store can change this copy.
    for (int group = 0; group < groups; ++group, info += kLanes<T>)
      run_group(at, group, info, std::make_integer_sequence<int, N>());
  }

 private:
  using Squares = PackedMoves<T, N, N, kSpacing, ByRows>;

  template <int... Line>
  static HWY_INLINE void run_group(const PackedGroups& at, int group, std::int32_t* info,
                                   std::integer_sequence<int, Line...> /*lines*/) {
    HWY_ALIGN T factors[N * N * kLanes<T>];
    HWY_ALIGN T inverse[N * N * kLanes<T>];
    TinyLu<T, N> lu(factors);
    ((Squares::template prefetch<Line>(at.a, group), Squares::template prefetch<Line>(at.x, group),
      Squares::template move<Move::kLoad, Line>(at.a, group, factors),
      lu.eliminate(Constant<Line>())),
     ...);
    (lu.order_lower(Constant<Line>()), ...);
    store_integers<T>(lu.info(), info);
    invert_diagonal<T>(factors, N, N);
    (find_row(lu, factors, Line, inverse + Line * kLanes<T>), ...);
    if (HWY_UNLIKELY(lu.has_singular_lane())) return;
    (Squares::template move<Move::kStore, Line>(at.x, group, inverse), ...);
  }

  static HWY_INLINE void find_row(TinyLu<T, N>& lu, T* factors, int row, T* to) {
    constexpr std::ptrdiff_t kStep = N * kLanes<T>;
    invert_row<T, N>({factors, kLanes<T>, kStep, N}, row, to, kStep);
    Wide<T> y[N];
#pragma GCC unroll 8
    for (int j = 0; j < N; ++j) y[j] = Wide<T>::load(to + j * kStep);
    lu.undo_swaps(y);
#pragma GCC unroll 8
    for (int j = 0; j < N; ++j) y[j].store(to + j * kStep);
  }
};
