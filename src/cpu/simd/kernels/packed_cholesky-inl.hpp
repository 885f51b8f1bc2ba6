// The packed kernel of cholesky and of a definite solve. Several groups take each column together,
// which hides the waits for their roots.

// Solves for a vector with each member's factor. A group with a failed member is not stored.
template <class T, int N>
HWY_NOINLINE void solve_from_roots(const T* tile, std::byte* b, std::byte* x,
                                   const std::int32_t* info, int groups) {
  constexpr Sweeps kSweeps = sweeps_of(Factors::kCholesky, false, false, false);
#pragma GCC unroll 1
  for (int group = 0; group < groups; ++group, tile += N * N * kLanes<T>, info += kLanes<T>) {
    HWY_ALIGN T column[N * kLanes<T>];
    PackedStage<T, N, 1>(b + group * kPackedColumnBytes<T, N>, column).template load<0>();
    sweep_unrolled<T, N, kSweeps.each[0]>(tile, column);
    sweep_unrolled<T, N, kSweeps.each[1]>(tile, column);
    if (HWY_UNLIKELY(!hn::AllTrue(Tag<T>(), load_integers<T>(info) == Wide<T>::all(0)))) continue;
    PackedStage<T, N, 1>(x + group * kPackedColumnBytes<T, N>, column).template store<0>();
  }
}

template <class T, int N, bool ByRows>
struct Packed<CholeskyProblem, T, N, ByRows> {
  static HWY_NOINLINE void run(PackedGroups at, std::int32_t* info, int groups) {
    run_groups(at, info, groups, std::make_integer_sequence<int, N>());
  }

 private:
  static constexpr int kTogether = 3;
  static constexpr std::ptrdiff_t kColumnBytes = kPackedColumnBytes<T, N>;
  static constexpr std::ptrdiff_t kGroupBytes = N * kColumnBytes;
  static constexpr std::ptrdiff_t kPitch = N * N * kLanes<T>;

  template <int... Col>
  static HWY_INLINE void run_groups(PackedGroups at, std::int32_t* info, int groups,
                                    std::integer_sequence<int, Col...> /*columns*/) {
    HWY_ALIGN T tile[kTogether * kPitch];
    std::fill_n(info, groups * kLanes<T>, 0);
    const bool solves = at.x != nullptr;
    for (int first = 0; first < groups; first += kTogether, info += kTogether * kLanes<T>) {
      const int count = std::min(kTogether, groups - first);
      (finish_column<Col>(at.a + first * kGroupBytes, tile, info, count, !solves), ...);
      if (solves)
        solve_from_roots<T, N>(tile, at.b + first * kColumnBytes, at.x + first * kColumnBytes, info,
                               count);
    }
  }

  template <int Col>
  static HWY_INLINE void finish_column(std::byte* members, T* tile, std::int32_t* info, int groups,
                                       bool stores) {
#pragma GCC unroll 1
    for (int group = 0; group < groups; ++group) {
      const PackedStage<T, N, N, ByRows> a(members + group * kGroupBytes, tile + group * kPitch);
      prefetch_packed<T, N, kTogether>(members + group * kGroupBytes, Col);
      a.template load<Col>();
      const CholeskyColumn<T> column{tile + group * kPitch, N * kLanes<T>, Col};
      column.template finish_top<N - Col>(info + group * kLanes<T>);
      if (stores) a.template store_lower<Col>();
    }
  }
};

template <class T, int N, bool ByRows>
struct Packed<DefiniteSolveProblem, T, N, ByRows> : Packed<CholeskyProblem, T, N, ByRows> {};
