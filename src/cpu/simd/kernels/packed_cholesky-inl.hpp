// The packed kernel of cholesky and of a definite solve. Several groups take each column together,
// which hides the waits for their roots.

// Solves for a vector with each member's factor. A group with a failed member is not stored.
template <class T, int N, Spacing kSpacing>
HWY_NOINLINE void solve_from_roots(const PackedGroups& at, int first, int last, const T* tile,
                                   const std::int32_t* info) {
  using Vectors = PackedMoves<T, N, 1, kSpacing, false>;
  constexpr Sweeps kSweeps = sweeps_of(Factors::kCholesky, false, false, false);
#pragma GCC unroll 1
  for (int group = first; group < last; ++group, tile += N * N * kLanes<T>, info += kLanes<T>) {
    HWY_ALIGN T column[N * kLanes<T>];
    Vectors::template move<Move::kLoad>(at.b, group, column);
    sweep_unrolled<T, N, kSweeps.each[0]>(tile, column);
    sweep_unrolled<T, N, kSweeps.each[1]>(tile, column);
    if (HWY_UNLIKELY(!hn::AllTrue(Tag<T>(), load_integers<T>(info) == Wide<T>::all(0)))) continue;
    Vectors::template move<Move::kStore>(at.x, group, column);
  }
}

template <class T, int N, Spacing kSpacing, bool ByRows>
struct Packed<CholeskyProblem, T, N, kSpacing, ByRows> {
  static HWY_NOINLINE void run(const PackedGroups& at, std::int32_t* info, int groups) {
    run_groups(at, info, groups, std::make_integer_sequence<int, N>());
  }

 private:
  using Squares = PackedMoves<T, N, N, kSpacing, ByRows>;
  static constexpr int kTogether = 3;
  static constexpr std::ptrdiff_t kPitch = N * N * kLanes<T>;

  template <int... Col>
  static HWY_INLINE void run_groups(const PackedGroups& at, std::int32_t* info, int groups,
                                    std::integer_sequence<int, Col...> /*columns*/) {
    HWY_ALIGN T tile[kTogether * kPitch];
    std::fill_n(info, groups * kLanes<T>, 0);
    const LanePlaces a = at.a;  // No store can change this copy.
    const bool solves = at.x.base != nullptr;
    for (int first = 0; first < groups; first += kTogether, info += kTogether * kLanes<T>) {
      const int last = std::min(first + kTogether, groups);
      (finish_column<Col>(a, first, last, tile, info, !solves), ...);
      if (solves)
        solve_from_roots<T, N, std::min(kSpacing, Spacing::kJoined)>(at, first, last, tile, info);
    }
  }

  template <int Col>
  static HWY_INLINE void finish_column(const LanePlaces& a, int first, int last, T* tile,
                                       std::int32_t* info, bool stores) {
#pragma GCC unroll 1
    for (int group = first; group < last; ++group, tile += kPitch, info += kLanes<T>) {
      Squares::template prefetch<Col, kTogether>(a, group);
      Squares::template move<Move::kLoad, Col>(a, group, tile);
      CholeskyColumn<T>{tile, N * kLanes<T>, Col}.template finish_top<N - Col>(info);
      if (stores) Squares::template move<Move::kStoreLower, Col>(a, group, tile);
    }
  }
};

template <class T, int N, Spacing kSpacing, bool ByRows>
struct Packed<DefiniteSolveProblem, T, N, kSpacing, ByRows>
    : Packed<CholeskyProblem, T, N, kSpacing, ByRows> {};
