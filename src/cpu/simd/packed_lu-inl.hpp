// lu and solve for the smallest real squares, where they lie one right after the other. Moving them
// is then as much work as the arithmetic, so the stages are unrolled into one loop over the groups:
// every address is a constant, and the transpositions fill the waits for each pivot.

inline constexpr int kLargestPacked = 8;

// Where some whole groups start. The pivots are for lu, and b and x for solve.
struct PackedGroups {
  std::byte* a = nullptr;
  std::byte* ipiv = nullptr;
  std::byte* b = nullptr;
  std::byte* x = nullptr;
  int index_base = 0;
};

inline PackedGroups packed_groups(const LuProblem& problem, std::int64_t first) {
  return {.a = problem.a.member(problem.batch, first),
          .ipiv = problem.ipiv.member(problem.batch, first),
          .index_base = problem.site.index_base};
}

inline PackedGroups packed_groups(const SolveProblem& problem, std::int64_t first) {
  return {.a = problem.a.member(problem.batch, first),
          .b = problem.b.member(problem.batch, first),
          .x = problem.x.member(problem.batch, first)};
}

template <class T, int N, bool Solves, bool ByRows>
class PackedLu {
  static constexpr std::ptrdiff_t kColumnBytes = N * kLanes<T> * sizeof(T);
  static constexpr std::ptrdiff_t kGroupBytes = N * kColumnBytes;

 public:
  static HWY_NOINLINE void run(PackedGroups at, std::int32_t* info, int groups) {
    for (; groups > 0; --groups, info += kLanes<T>) {
      run_group(at, info, std::make_integer_sequence<int, N>());
      at.a += kGroupBytes;
      if constexpr (Solves) {
        at.b += kColumnBytes;
        at.x += kColumnBytes;
      } else {
        at.ipiv += N * kLanes<T> * sizeof(std::int32_t);
      }
    }
  }

 private:
  template <int... Col>
  static HWY_INLINE void run_group(const PackedGroups& at, std::int32_t* info,
                                   std::integer_sequence<int, Col...> /*columns*/) {
    HWY_ALIGN T tile[N * (N + 1) * kLanes<T>];
    const PackedStage<T, N, N, ByRows> a(at.a, tile);
    TinyLu<T, N> lu(tile);
    ((prefetch(at.a + Col * kColumnBytes), a.template load<Col>(), lu.eliminate(Constant<Col>())),
     ...);
    if constexpr (Solves) {
      T* const side = tile + N * N * kLanes<T>;
      PackedStage<T, N, 1>(at.b, side).template load<0>();
      lu.eliminate(Constant<N>());
      lu.substitute_back();
      PackedStage<T, N, 1>(at.x, side).template store<0>();
    } else {
      ((lu.order_lower(Col), a.template store<Col>()), ...);
      store_pivots(lu, at);
    }
    store_integers<T>(lu.info(), info);
  }

  // In two hops, since the first cache can wait for only a few lines from memory at once.
  static HWY_INLINE void prefetch(const std::byte* part) {
    constexpr std::ptrdiff_t kNear = std::max<std::ptrdiff_t>(kGroupBytes, 1 << 10);
    constexpr std::ptrdiff_t kFar = 12 << 10;
#pragma GCC unroll 16
    for (std::ptrdiff_t i = 0; i < kColumnBytes; i += Prefetcher::kLineBytes) {
      prefetch_at<1>(part, kNear + i);
      prefetch_at<2>(part, kFar + i);
    }
  }

  static HWY_INLINE void store_pivots(const TinyLu<T, N>& lu, const PackedGroups& at) {
    std::array<std::int32_t, N * kLanes<T>> rows;
    lu.store_pivots(rows.data());
    if constexpr (N < kPieceScalars<std::int32_t>) {
      const IntegerTag<T> d;
      const auto row = [&](int step) {
        return hn::LoadU(d, &rows[step * kLanes<T>]) + hn::Set(d, at.index_base);
      };
      auto* const to = reinterpret_cast<std::int32_t*>(at.ipiv);
      if constexpr (N == 2) hn::StoreInterleaved2(row(0), row(1), d, to);
      if constexpr (N == 3) hn::StoreInterleaved3(row(0), row(1), row(2), d, to);
    } else {
      static constexpr LaneOffsets<T> kOffsets{N * sizeof(std::int32_t), kLanes<T>};
      store_pivot_rows<T>(rows.data(), N, at.index_base, at.ipiv, sizeof(std::int32_t), kOffsets);
    }
  }
};

using PackedKernel = void (*)(PackedGroups, std::int32_t* info, int groups);

template <class T, bool Solves, int N = 2>
PackedKernel find_packed(std::int64_t n, bool by_rows) {
  if constexpr (kParts<T> == 2 || N > kLargestPacked) {
    return nullptr;
  } else {
    if (n != N) return find_packed<T, Solves, N + 1>(n, by_rows);
    return by_rows ? PackedLu<T, N, Solves, true>::run : PackedLu<T, N, Solves, false>::run;
  }
}

// Column by column, and member by member along the batch's only axis.
inline bool is_packed(const Batch& batch, const Matrices& matrices) {
  const std::int64_t column = matrices.rows * size_of(matrices.type);
  return batch.rank == 1 && matrices.row_stride == size_of(matrices.type) &&
         (matrices.cols == 1 || matrices.col_stride == column) &&
         matrices.batch_stride[0] == matrices.cols * column;
}

template <class T, bool Solves>
PackedKernel find_packed(const Batch& batch, const Matrices& a) {
  const bool by_rows = a.row_stride != sizeof(T);
  const bool suits = a.rows == a.cols && is_packed(batch, by_rows ? a.transposed() : a);
  return suits ? find_packed<T, Solves>(a.rows, by_rows) : nullptr;
}

template <class T>
PackedKernel packed_kernel_for(const LuProblem& problem) {
  if (!is_packed(problem.batch, problem.ipiv)) return nullptr;
  return find_packed<T, false>(problem.batch, problem.a);
}

// With one right-hand side.
template <class T>
PackedKernel packed_kernel_for(const SolveProblem& problem) {
  if (!is_packed(problem.batch, problem.b) || !is_packed(problem.batch, problem.x)) return nullptr;
  return find_packed<T, true>(problem.batch, problem.a);
}
