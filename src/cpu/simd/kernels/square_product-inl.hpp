// Products of squares that each lie in one stretch of memory. With the size a constant, so is every
// address. That frees the registers for wider rectangles, and for fetching what comes next into the
// first cache, a little at each step.

template <class T>
inline constexpr int kLargestSquare =
    kParts<T> == 1 ? kMaxSmallSize : SquareKernels::kLargestComplex;

// If `Swapped`, the vectors are b's.
template <class T, int N, bool Swapped>
class SquareProduct {
  static constexpr int kReals = N * kParts<T>;
  static constexpr int kVectorLanes = lanes_for<T>(kReals);
  static constexpr EvenSplit kDown{ceil_div(kReals, kVectorLanes), kMostHeight<T>};
  static constexpr int kWidest = 16;
  static constexpr EvenSplit kAcross{N, std::min(kWidest, fitting_width<T>(kDown.size(0)))};
  static constexpr std::ptrdiff_t kElement = sizeof(T);
  static constexpr std::ptrdiff_t kColumn = N * kElement;
  // Up to this size, a loop over the depth would cost as much as its work.
  static constexpr int kLargestUnrolled = 8;
  // Under this size, fetching from a cache would cost as much as the work.
  static constexpr int kLeastFetched = 5;

  using C = Column<T, kVectorLanes, (kReals < kVectorLanes)>;
  using Term = Terms<T, kVectorLanes, Swapped>;

 public:
  // This reads only the rectangle's members, fetches, result_col, the scalars and the conjugates.
  static HWY_NOINLINE void run(const Rectangle<T>& r) {
    const Term signs = Term::signs_of(r.conjugates_vectors, r.conjugates_numbers);
    const bool plain = r.alpha == T{1} && r.beta == T{};
    const bool fetches = r.fetches;
    for (MemberWalk walk(r.members); walk.next();) {
      const Member member{walk.at(), walk.later(), signs, plain};
      if (N < kLeastFetched && HWY_UNLIKELY(fetches))
        prefetch<N * kColumn>(r.members.after(walk.index()), 0);
      panels<0, kAcross.larger>(r, member);
      panels<kAcross.larger, kAcross.parts>(r, member);
    }
  }

 private:
  struct Member {
    Addresses at, later;
    Term signs;
    bool plain;
  };

  template <int First, int Last>
  static HWY_INLINE void panels(const Rectangle<T>& r, const Member& member) {
    if constexpr (First < Last) {
      constexpr int kWide = kAcross.size(First);
      constexpr int kEnd = kAcross.start(Last);
#pragma GCC unroll 1
      for (int left = kAcross.start(First); left < kEnd; left += kWide) {
        rectangles<kWide>(r, member, left * kColumn);
      }
    }
  }

  // Computes the panel that starts so many bytes into a member, from the top down.
  template <int Width, int Part = 0>
  static HWY_INLINE void rectangles(const Rectangle<T>& r, const Member& member,
                                    std::ptrdiff_t panel) {
    constexpr int kHeight = kDown.size(Part);
    constexpr int kTop = kDown.start(Part) * kVectorLanes;
    constexpr std::ptrdiff_t kTopBytes = kTop * sizeof(RealOf<T>);
    constexpr int kRows = std::min(kHeight * kVectorLanes, kReals - kTop);
    const C column(kRows);
    Sums<T, kVectorLanes, Swapped, kHeight, Width> sums;
    const Addresses later = to_fetch(member, panel, panel + Width * kColumn);
    const auto step = [&](std::ptrdiff_t k) __attribute__((always_inline)) {
      if constexpr (Part == 0 && N >= kLeastFetched) {
        // Unrolled steps know which of them start a line.
        constexpr std::ptrdiff_t kBytes = Width * kElement;
        if (N > kLargestUnrolled || k * kBytes % Prefetcher::kLineBytes < kBytes) {
          prefetch<kBytes>(later, k * kBytes);
        }
      }
      sums.add(column, member.signs, member.at[0] + kTopBytes + k * kColumn,
               member.at[1] + panel + k * kElement, kColumn);
    };
    if constexpr (N <= kLargestUnrolled) {
#pragma GCC unroll 16
      for (int k = 0; k < N; ++k) step(k);
    } else {
#pragma GCC unroll 1
      for (int k = 0; k < N; ++k) step(k);
    }
    std::byte* const result = member.at[2] + panel + kTopBytes;
    HWY_LIKELY(member.plain) ? sums.store(column, result, kColumn)
                             : sums.template store_scaled<C>(r, kRows, result);
    if constexpr (Part + 1 < kDown.parts) rectangles<Width, Part + 1>(r, member, panel);
  }

  // The steps of all the panels pass once over a member's bytes. A later member's first panel needs
  // all its vectors, but of the other operands only a panel, so large ones fetch only the next.
  static HWY_INLINE Addresses to_fetch(const Member& member, std::ptrdiff_t panel,
                                       std::ptrdiff_t next_panel) {
    constexpr std::ptrdiff_t kLargestWhole = 4 << 10;
    const Addresses& later = member.later;
    if (N * kColumn <= kLargestWhole) return {later[0] + panel, later[1] + panel, later[2] + panel};
    if (next_panel == N * kColumn) return {later[0] + panel, later[1], later[2]};
    return {later[0] + panel, member.at[1] + next_panel, member.at[2] + next_panel};
  }

  template <std::ptrdiff_t Bytes>
  static HWY_INLINE void prefetch(const Addresses& later, std::ptrdiff_t done) {
#pragma GCC unroll 4
    for (std::ptrdiff_t i = 0; i < Bytes; i += Prefetcher::kLineBytes) {
      prefetch_at<1>(later[0], done + i);
      prefetch_at<1>(later[1], done + i);
      prefetch_at<1>(later[2], done + i);
    }
  }
};

template <class T, bool Swapped, int... Less>
constexpr auto square_kernels(std::integer_sequence<int, Less...> /*sizes*/) {
  return std::array<RectangleKernel<T>, sizeof...(Less)>{
      SquareProduct<T, Less + 2, Swapped>::run...};
}

// With `ByRows`, this works on the transposed product.
template <class T, bool ByRows>
HWY_NOINLINE void multiply_squares(const GemmProblem& problem, std::int64_t first,
                                   std::int64_t last) {
  constexpr bool kSwapped = ByRows && kParts<T> == 2;
  static constexpr auto kKernels =
      square_kernels<T, kSwapped>(std::make_integer_sequence<int, kLargestSquare<T> - 1>());
  const Matrices& vectors = ByRows ? problem.b : problem.a;
  const Matrices& numbers = ByRows ? problem.a : problem.b;
  Rectangle<T> rectangle;
  rectangle.result_col = problem.c.rows * std::ptrdiff_t{sizeof(T)};
  rectangle.alpha = narrow<T>(problem.alpha);
  rectangle.beta = narrow<T>(problem.beta);
  rectangle.conjugates_vectors = vectors.conjugate;
  rectangle.conjugates_numbers = numbers.conjugate;
  const RectangleKernel<T> kernel = kKernels[problem.c.rows - 2];
  const std::int64_t bytes = problem.c.rows * rectangle.result_col;
  rectangle.members.lead = lead_for(bytes);
  rectangle.fetches = 3 * bytes * problem.batch.count > kLastCacheBytes;
  for_each_members(problem.batch, {&vectors, &numbers, &problem.c}, first, last, kLongestBlock,
                   rectangle.members, [&] { kernel(rectangle); });
}

Outcome run_squares(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  with_floating_type(problem.c.type, [&]<class T>() {
    problem.c.row_stride == sizeof(T) ? multiply_squares<T, false>(problem, first, last)
                                      : multiply_squares<T, true>(problem, first, last);
  });
  return {};
}
