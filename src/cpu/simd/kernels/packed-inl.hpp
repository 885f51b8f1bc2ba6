// Kernels for the smallest real squares, whose columns or rows are contiguous. Moving them is as
// much work as the arithmetic, so each has its stages unrolled into one loop over the groups, where
// the transpositions fill the waits for each pivot.

// Says where some whole groups lie, in the arrays that an operation has.
struct PackedGroups {
  LanePlaces a{}, ipiv{}, b{}, x{};
  int index_base = 0;
  bool pivoting = true;
};

// `even` gets the offsets within each group, unless the members are listed.
template <class T>
LanePlaces places_of(const Batch& batch, const Matrices& matrices, bool by_rows, std::int64_t first,
                     LaneOffsets<T>& even) {
  LanePlaces places{.last_group = (batch.count - first) / kLanes<T> - 1, .by_rows = by_rows};
  places.line_stride = by_rows ? matrices.row_stride : matrices.col_stride;
  if (matrices.offsets != nullptr) {
    places.base = matrices.data;
    places.offsets = matrices.offsets + first;
    places.offsets_step = kLanes<T>;
  } else {
    even = {matrices.batch_stride[0], kLanes<T>};
    places.base = matrices.member(batch, first);
    places.offsets = even.at;
    places.base_step = kLanes<T> * matrices.batch_stride[0];
  }
  return places;
}

// Each of the other packed kernels' files defines one of these. Its run() takes whole groups.
template <class Problem, class T, int N, Spacing kSpacing, bool ByRows>
struct Packed;

using PackedKernel = void (*)(const PackedGroups&, std::int32_t* info, int groups);

template <class Problem, class T, int N, Spacing kSpacing>
PackedKernel find_in_order(bool by_rows) {
  constexpr bool kHasOwnRows = kSpacing == Spacing::kDense || N <= kLargestUnrolled;
  return by_rows ? Packed<Problem, T, N, kSpacing, kHasOwnRows>::run
                 : Packed<Problem, T, N, kSpacing, false>::run;
}

template <class Problem, class T, int N = PackedKernels::kLargest<Problem>>
PackedKernel find_packed(std::int64_t size, Spacing spacing, bool by_rows) {
  if constexpr (N > 2) {
    if (size < N) return find_packed<Problem, T, N - 1>(size, spacing, by_rows);
  }
  if (spacing == Spacing::kDense) return find_in_order<Problem, T, N, Spacing::kDense>(by_rows);
  // Lines of whole chunks move as well one by one.
  if constexpr (N <= kLargestUnrolled && N % (kMostPieces * kPieceScalars<T>) != 0) {
    if (spacing == Spacing::kJoined) return find_in_order<Problem, T, N, Spacing::kJoined>(by_rows);
  }
  return find_in_order<Problem, T, N, Spacing::kAny>(by_rows);
}

inline Spacing spacing_of(const Matrices& matrices) {
  if (!has_packed_columns(matrices) && !has_packed_rows(matrices)) return Spacing::kAny;
  const std::int64_t bytes = matrices.rows * matrices.cols * size_of(matrices.type);
  return matrices.offsets == nullptr && matrices.batch_stride[0] == bytes ? Spacing::kDense
                                                                          : Spacing::kJoined;
}

// Runs a packed kernel on all the whole groups, and the kernel for any layout on the rest. A packed
// kernel with an x stores nothing for a group that has a singular member, so such a group is among
// the rest.
template <class T, class Problem>
Outcome run_packed(const Problem& problem, std::int64_t first, std::int64_t last) {
  const std::int64_t end = last - (last - first) % kLanes<T>;
  if (end == first) return LaneKernels::run(problem, first, last);
  PackedGroups at{.index_base = problem.site.index_base};
  std::array<LaneOffsets<T>, 3> even;
  Spacing spacing = Spacing::kDense;
  const auto place = [&](const Matrices& matrices, int slot) {
    spacing = std::max(spacing, spacing_of(matrices));
    return places_of(problem.batch, matrices, !has_contiguous_columns(problem.a), first,
                     even[slot]);
  };
  at.a = place(problem.a, 0);
  if constexpr (requires { problem.ipiv; }) at.ipiv = place(problem.ipiv, 1);
  if constexpr (requires { problem.b; }) at.b = place(problem.b, 1);
  if constexpr (requires { problem.x; }) at.x = place(problem.x, 2);
  if constexpr (requires { problem.pivot; }) at.pivoting = problem.pivot;
  const PackedKernel kernel = find_packed<Problem, T>(problem.a.rows, spacing, at.a.by_rows);
  std::array<std::int32_t, 1024> info;
  Outcome outcome;
  for_each_block(problem.batch, first, end, info.size(), [&](Block block) {
    const int groups = block.count / kLanes<T>;
    kernel(at, info.data(), groups);
    for (LanePlaces* const each : {&at.a, &at.ipiv, &at.b, &at.x}) each->skip(groups);
    const bool has_singular = report(problem, block, info.data(), outcome);
    if constexpr (requires { problem.x; }) {
      for (int i = 0; has_singular && i < block.count; i += kLanes<T>) {
        if (std::all_of(&info[i], &info[i] + kLanes<T>, std::logical_not())) continue;
        LaneKernels::run(problem, block.first + i, block.first + i + kLanes<T>);
      }
    }
  });
  if (end == last) return outcome;
  const Outcome later = LaneKernels::run(problem, end, last);
  return outcome ? outcome : later;
}
