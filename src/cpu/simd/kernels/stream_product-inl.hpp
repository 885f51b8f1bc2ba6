// Products of batch-first arrays, in which each element is a stream of its own. Memory delivers
// only long runs of a stream quickly, so the registers hold a run of several vectors for each of a
// few elements of c. Complex elements stay as they lie in memory.

template <class T, int Vectors>
class StreamProduct {
  using Real = RealOf<T>;
  using C = Column<T, kLanes<T>>;
  using D = typename C::D;
  using Vector = typename C::Vector;
  using Term = Terms<T, kLanes<T>, true>;
  static constexpr std::ptrdiff_t kRunReals = Vectors * kLanes<T>;
  static constexpr std::ptrdiff_t kRunBytes = kRunReals * sizeof(Real);
  // A longer run is for a single column, which reads each element of a once.
  static constexpr bool kIsLong = Vectors > 4;
  static constexpr int kSums = kIsLong ? 1 : kRegisters < 32 ? 4 - kParts<T> : 4;
  // A complex element of b takes some work to prepare, which two rows can share.
  static constexpr int kTallest = kSums == 4 ? kParts<T> : 1;
  static constexpr int kWidest = kSums / kTallest;

 public:
  static constexpr std::int64_t kMembers = kRunBytes / sizeof(T);

  // The members are a whole number of runs.
  static HWY_NOINLINE void run(const GemmProblem& problem, Block block) {
    const StreamProduct product(problem);
    const auto rows = static_cast<int>(problem.c.rows);
    const auto cols = static_cast<int>(problem.c.cols);
    // With strides that are powers of two, few streams fit a cache at once. So b's columns are
    // copied, and so is a if it is read often.
    constexpr int kMostReadings = 2;
    const EvenSplit across(cols, kWidest);
    Scratch a_scratch(Slot::kA);
    Scratch b_scratch(Slot::kB);
    const std::ptrdiff_t line = product.depth_ * kRunBytes;
    auto* const a_room =
        across.parts > kMostReadings ? a_scratch.get<std::byte>(rows * line) : nullptr;
    auto* const b_room = b_scratch.get<std::byte>(kWidest * line);
    std::byte* a = problem.a.member(problem.batch, block.first);
    std::byte* b = problem.b.member(problem.batch, block.first);
    std::byte* c = problem.c.member(problem.batch, block.first);
    for (int left = block.count; left > 0; left -= kMembers) {
      Runs a_runs{a, problem.a.row_stride, problem.a.col_stride};
      if (a_room != nullptr) a_runs = product.copy(a_runs, rows, a_room);
      for (int part = 0; part < across.parts; ++part) {
        const int col = across.start(part);
        product.copy({b + col * problem.b.col_stride, problem.b.col_stride, problem.b.row_stride},
                     across.size(part), b_room);
        product.multiply_panel(across.size(part), rows, a_runs, b_room,
                               c + col * problem.c.col_stride);
      }
      a += kRunBytes;
      b += kRunBytes;
      c += kRunBytes;
    }
  }

 private:
  // The runs of some rows of a, or of some columns of b.
  struct Runs {
    const std::byte* data;
    std::ptrdiff_t line_stride, depth_stride;
  };

  explicit StreamProduct(const GemmProblem& problem)
      : problem_(problem),
        depth_(static_cast<int>(problem.a.cols)),
        alpha_(narrow<T>(problem.alpha)),
        beta_(narrow<T>(problem.beta)) {}

  static HWY_INLINE Vector load(const std::byte* run, int index) {
    return hn::LoadU(D(), reinterpret_cast<const Real*>(run) + index * kLanes<T>);
  }

  static HWY_INLINE void store(Vector vector, std::byte* run, int index) {
    hn::StoreU(vector, D(), reinterpret_cast<Real*>(run) + index * kLanes<T>);
  }

  HWY_NOINLINE Runs copy(const Runs from, int lines, std::byte* room) const {
    std::byte* to = room;
    const int depth = depth_;
    for (int line = 0; line < lines; ++line) {
      const std::byte* run = from.data + line * from.line_stride;
      for (int k = 0; k < depth; ++k, run += from.depth_stride, to += kRunBytes) {
#pragma GCC unroll 16
        for (int i = 0; i < Vectors; ++i) store(load(run, i), to, i);
      }
    }
    return {room, depth * kRunBytes, kRunBytes};
  }

  template <int Width = kWidest>
  HWY_INLINE void multiply_panel(int width, int rows, const Runs& a, const std::byte* b,
                                 std::byte* c) const {
    if constexpr (Width > 1) {
      if (width < Width) return multiply_panel<Width - 1>(width, rows, a, b, c);
    }
    const int tall = rows - rows % kTallest;
    multiply_rows<kTallest, Width>(0, tall, a, b, c);
    if (tall < rows) multiply_rows<1, Width>(tall, rows, a, b, c);
  }

  template <int Height, int Width>
  HWY_NOINLINE void multiply_rows(int row, int end, const Runs a, const std::byte* b,
                                  std::byte* c) const {
    constexpr int kCount = Height * Width * Vectors;
    const Term signs = Term::signs_of(problem_.b.conjugate, problem_.a.conjugate);
    const std::ptrdiff_t line = depth_ * kRunBytes;
    const std::ptrdiff_t row_stride = problem_.c.row_stride;
    const std::ptrdiff_t col_stride = problem_.c.col_stride;
    const bool is_plain = alpha_ == T{1} && beta_ == T{};
    for (; row < end; row += Height) {
      Vector sums[kCount];
#pragma GCC unroll 32
      for (int i = 0; i < kCount; ++i) sums[i] = hn::Zero(D());
      const std::byte* left = a.data + row * a.line_stride;
      for (const std::byte* right = b; right < b + line;
           right += kRunBytes, left += a.depth_stride) {
#pragma GCC unroll 32
        for (int i = 0; i < kCount; ++i) {
          const int index = i / (Height * Width);
          const Vector x = load(left + i % Height * a.line_stride, index);
          const Term parts{kParts<T> == 1 ? x : hn::DupEven(x), hn::DupOdd(x)};
          const Vector y = load(right + i / Height % Width * line, index);
          sums[i] = Term::of_vector(y).with(signs).add_product(sums[i], parts);
        }
      }
#pragma GCC unroll 32
      for (int i = 0; i < kCount; ++i) {
        std::byte* const run =
            c + (row + i % Height) * row_stride + i / Height % Width * col_stride;
        const int index = i / (Height * Width);
        store(HWY_LIKELY(is_plain) ? sums[i] : with_scalars(sums[i], run, index), run, index);
      }
    }
  }

  HWY_INLINE Vector with_scalars(Vector sum, const std::byte* run, int index) const {
    sum = C::scaled(alpha_, sum);
    return beta_ == T{} ? sum : C::scaled(beta_, load(run, index), sum);
  }

  const GemmProblem& problem_;
  int depth_;
  T alpha_, beta_;
};

// Takes whole runs of members, and leaves the rest to the product for any layout.
template <class T>
void multiply_streams(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  using Long = StreamProduct<T, 8>;
  using Short = StreamProduct<T, 4>;
  for_each_block(problem.batch, first, last, kLongestBlock, [&](Block rest) {
    const auto take = [&]<class Product>() {
      const auto count = static_cast<int>(rest.count - rest.count % Product::kMembers);
      if (count > 0) Product::run(problem, {rest.first, count});
      rest = {rest.first + count, rest.count - count};
    };
    if (problem.c.cols == 1) take.template operator()<Long>();
    take.template operator()<Short>();
    if (rest.count > 0) multiply_lanes<T>(problem, rest.first, rest.first + rest.count);
  });
}

Outcome run_lane_products(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  with_floating_type(problem.c.type, [&]<class T>() {
    LaneProductKernels::has_streams(problem) ? multiply_streams<T>(problem, first, last)
                                             : multiply_lanes<T>(problem, first, last);
  });
  return {};
}
