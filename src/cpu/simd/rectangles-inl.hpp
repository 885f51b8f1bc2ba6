// Covers a product's result with the rectangles of register_product-inl.hpp.

template <class T>
using RectangleKernel = void (*)(const Rectangle<T>&);

template <class T>
inline constexpr int kMostHeight = kRegisters == 32 ? 4 : 3;

// The sums must leave registers for a column of terms and a number.
template <class T>
constexpr int most_width(int height) {
  return std::min(kParts<T> == 1 ? 8 : 4, (kRegisters - kParts<T> * (height + 1)) / height);
}

template <class T>
inline constexpr int kNarrowest = kMasksTail ? 16 / sizeof(RealOf<T>) : 2;

template <class T>
constexpr int lanes_for(int reals) {
  const auto count = static_cast<unsigned>(reals);
  const auto lanes = static_cast<int>(kMasksTail ? std::bit_ceil(count) : std::bit_floor(count));
  return std::clamp(lanes, kNarrowest<T>, kLanes<T>);
}

template <class T, bool Swapped, int Lanes = kLanes<T>, int Height = 1, int Width = 1>
RectangleKernel<T> find_kernel(int lanes, int height, int width) {
  constexpr int kTallest = Lanes == kLanes<T> ? kMostHeight<T> : kMasksTail ? 1 : 2;
  if constexpr (Lanes > kNarrowest<T> && Height == 1 && Width == 1) {
    if (lanes < Lanes) return find_kernel<T, Swapped, Lanes / 2>(lanes, height, width);
  }
  if constexpr (Height < kTallest && Width == 1) {
    if (height > Height) return find_kernel<T, Swapped, Lanes, Height + 1>(lanes, height, width);
  }
  if constexpr (Width < most_width<T>(Height)) {
    if (width > Width) return find_kernel<T, Swapped, Lanes, Height, Width + 1>(lanes, height, width);
  }
  return multiply_rectangle<T, Lanes, Swapped, Height, Width>;
}

// For a square that is one rectangle, where the loop over k would cost as much as its work.
template <class T, bool Swapped, int N = 2>
RectangleKernel<T> find_unrolled(int n) {
  constexpr int kLanesOfN = lanes_for<T>(N * kParts<T>);
  constexpr int kHeight = ceil_div(N * kParts<T>, kLanesOfN);
  if constexpr (kHeight > kMostHeight<T> || N > most_width<T>(kHeight)) {
    return nullptr;
  } else {
    return n == N ? multiply_rectangle<T, kLanesOfN, Swapped, kHeight, N, N>
                  : find_unrolled<T, Swapped, N + 1>(n);
  }
}

// `count` things in as few parts of at most `most` as will do, which differ by at most one.
struct EvenSplit {
  EvenSplit(int count, int most)
      : parts(count <= most ? 1 : ceil_div(count, most)),
        least(parts == 1 ? count : count / parts),
        larger(count - least * parts) {}

  int size(int part) const { return least + (part < larger ? 1 : 0); }
  int start(int part) const { return part * least + std::min(part, larger); }

  int parts, least, larger;
};

// result = vectors numbers, where the first two have contiguous columns.
template <class T, bool Swapped>
class RectangleProduct {
 public:
  RectangleProduct(const GemmProblem& problem, const Matrices& vectors, const Matrices& numbers,
                   const Matrices& result)
      : problem_(problem),
        vectors_(vectors),
        numbers_(numbers),
        result_(result),
        reals_(static_cast<int>(result.rows) * kParts<T>),
        lanes_(lanes_for<T>(reals_)),
        // Parts of two vectors or more keep an overlap within one rectangle.
        down_(ceil_div(reals_, lanes_), kMostHeight<T>),
        across_(static_cast<int>(result.cols), most_width<T>(down_.size(0))) {}

  void run(std::int64_t first, std::int64_t last) const {
    const bool square = result_.rows == result_.cols && result_.rows == vectors_.cols;
    const RectangleKernel<T> unrolled =
        square ? find_unrolled<T, Swapped>(static_cast<int>(result_.rows)) : nullptr;
    if (unrolled != nullptr) {
      for_each_block(problem_.batch, first, last, 1 << 20, [&](Block block) {
        unrolled(whole(block));
        return true;
      });
      return;
    }
    // Each rectangle goes through a block of members, which must stay in the first cache meanwhile.
    constexpr std::int64_t kBlockBytes = 12 << 10;
    const std::int64_t elements =
        (result_.rows + result_.cols) * vectors_.cols + result_.rows * result_.cols;
    const std::int64_t members = std::max<std::int64_t>(1, kBlockBytes / (elements * std::int64_t{sizeof(T)}));
    std::array prefetchers{Prefetcher(vectors_), Prefetcher(numbers_), Prefetcher(result_)};
    for_each_block(problem_.batch, first, last, members, [&](Block block) {
      Rectangle<T> all = whole(block);
      const int ticks = down_.parts * across_.parts * block.count;
      prefetchers[0].start(all.vectors, block.count, ticks);
      prefetchers[1].start(all.numbers, block.count, ticks);
      prefetchers[2].start(all.result, block.count, ticks);
      if (block.first + block.count < last) all.prefetchers = &prefetchers;
      cover(all);
      return true;
    });
  }

 private:
  Rectangle<T> whole(Block block) const {
    const Batch& batch = problem_.batch;
    return {.vectors = vectors_.member(batch, block.first),
            .numbers = numbers_.member(batch, block.first),
            .result = result_.member(batch, block.first),
            .vectors_member = vectors_.batch_stride[0],
            .numbers_member = numbers_.batch_stride[0],
            .result_member = result_.batch_stride[0],
            .vectors_depth = vectors_.col_stride,
            .numbers_depth = numbers_.row_stride,
            .numbers_col = numbers_.col_stride,
            .result_col = result_.col_stride,
            .reals = reals_,
            .depth = static_cast<int>(vectors_.cols),
            .count = block.count,
            .alpha = narrow<T>(problem_.alpha),
            .beta = narrow<T>(problem_.beta),
            .prefetchers = nullptr};
  }

  void cover(const Rectangle<T>& all) const {
    Rectangle<T> part = all;
    for (int i = 0; i < down_.parts; ++i) {
      const int top = down_.start(i) * lanes_;
      const std::ptrdiff_t offset = top * std::ptrdiff_t{sizeof(RealOf<T>)};
      part.reals = std::min(down_.size(i) * lanes_, reals_ - top);
      part.vectors = all.vectors + offset;
      RectangleKernel<T> kernel = nullptr;
      for (int j = 0; j < across_.parts; ++j) {
        if (j == 0 || j == across_.larger) {
          kernel = find_kernel<T, Swapped>(lanes_, down_.size(i), across_.size(j));
        }
        part.numbers = all.numbers + across_.start(j) * all.numbers_col;
        part.result = all.result + across_.start(j) * all.result_col + offset;
        kernel(part);
      }
    }
  }

  const GemmProblem& problem_;
  const Matrices& vectors_;
  const Matrices& numbers_;
  const Matrices& result_;
  int reals_, lanes_;
  EvenSplit down_, across_;
};

template <class T>
void multiply_columns(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  RectangleProduct<T, false>(problem, problem.a, problem.b, problem.c).run(first, last);
}

// As the transposed product.
template <class T>
void multiply_rows(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  const Matrices vectors = problem.b.transposed();
  const Matrices numbers = problem.a.transposed();
  const Matrices result = problem.c.transposed();
  RectangleProduct<T, kParts<T> == 2>(problem, vectors, numbers, result).run(first, last);
}

GemmKernel gemm_of(const GemmProblem& problem) {
  return with_floating_type(problem.c.type, [&]<class T>() -> GemmKernel {
    constexpr std::int64_t kElement = sizeof(T);
    const Matrices& a = problem.a;
    const Matrices& b = problem.b;
    if (a.cols > 0 && !a.conjugate && !b.conjugate) {
      // A stride is 0 along an axis of one element, so these have two or more.
      if (a.row_stride == kElement && problem.c.row_stride == kElement) return multiply_columns<T>;
      if (b.col_stride == kElement && problem.c.col_stride == kElement) return multiply_rows<T>;
    }
    return problem.batch.count >= kLeastForLanes ? multiply_in_lanes<T> : nullptr;
  });
}
