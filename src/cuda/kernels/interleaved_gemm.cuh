// c = alpha a b + beta c where neighbouring members lie side by side. Memory is quick only if a
// block takes enough members to fill much of a cache line, and their matrices would not fit in
// shared memory. So a and b pass through it in slabs of a few values of k, and c stays in
// registers. Neighbouring lanes have neighbouring members, so nothing is transposed.
#pragma once

#include "cuda/kernels/access.cuh"
#include "cuda/kernels/scalars.cuh"

namespace ream::kernel {

// A block computes one part of c for its members, and a thread works on one of those. Neighbouring
// blocks take the parts of the same members, and so share a and b in L2.
template <class Plan>
struct ProductPart {
  static constexpr int kRows = Plan::kDown * Plan::kHeight;
  static constexpr int kCols = Plan::kAcross * Plan::kWidth;
  static constexpr int kPartsDown = ceil_div(Plan::kRows, kRows);
  static constexpr int kPartsAcross = ceil_div(Plan::kCols, kCols);

  explicit ProductPart(const Members& members)
      : top(blockIdx.x % kPartsDown * kRows),
        left(blockIdx.x / kPartsDown % kPartsAcross * kCols),
        member(members.first + Index{blockIdx.x / (kPartsDown * kPartsAcross)} * Plan::kMembers +
               threadIdx.x % Plan::kMembers),
        is_wanted(member < members.last && (!Plan::kNested || is_active(members, member))) {}

  char* entry(const Members& members, const Array& array, int row, int col) const {
    char* const start = Plan::kNested ? address_of<1>(members, array, min(member, members.last - 1))
                                      : array.data + member * array.batch_stride[0];
    return start + row * array.row_stride + col * array.col_stride;
  }

  int top, left;
  Index member;
  bool is_wanted;
};

// These are the slabs of a, whose lines are its rows, or of b, whose lines are its columns. The
// members of a line lie side by side in shared memory too. A shared operand has just one.
template <class Plan, bool IsLeft>
class Slabs {
 public:
  using T = typename Plan::T;
  using Block = ProductPart<Plan>;

  Slabs(const Members& members, const Array& array, const Block& part)
      : line_stride_(IsLeft ? array.row_stride : array.col_stride),
        depth_stride_(IsLeft ? array.col_stride : array.row_stride) {
    const int first = (IsLeft ? part.top : part.left) + line();
    const int lines = min((IsLeft ? Plan::kRows : Plan::kCols) - first, kLines - line());
    lines_ = (kShared || part.is_wanted) && depth() < kDeep ? lines : 0;
    from_ = part.entry(members, array, 0, 0) + first * line_stride_ + depth() * depth_stride_;
  }

  // The slabs must be taken in order.
  void start_copies(int slab) {
    const int depths = min(Plan::kSlab, Plan::kDepth - slab * Plan::kSlab) - depth();
    T* const to = at(slab, depth(), line());
#pragma unroll
    for (int k = 0; k < Plan::kSlab; k += kDeep) {
#pragma unroll
      for (int i = 0; i < kLines; i += kAlong) {
        if (k >= depths || i >= lines_) continue;
        start_copy<sizeof(T), true>(reinterpret_cast<char*>(to + offset_of(k, i)),
                                    from_ + (k * depth_stride_ + i * line_stride_));
      }
    }
    from_ += Plan::kSlab * depth_stride_;
  }

  // Reads lines `first`, `first + Step` and so on.
  template <int Step, int Count>
  static void read(int slab, int k, int first, T (&values)[Count]) {
    const T* const own = at(slab, 0, first);
    constexpr bool kConjugate = IsLeft ? Plan::kConjugateA : Plan::kConjugateB;
#pragma unroll
    for (int i = 0; i < Count; ++i)
      values[i] = conjugate_if<kConjugate>(own[offset_of(k, i * Step)]);
  }

 private:
  static constexpr bool kShared = IsLeft ? Plan::kSharedA : Plan::kSharedB;
  static constexpr int kLines = IsLeft ? Block::kRows : Block::kCols;
  static constexpr int kMembers = kShared ? 1 : Plan::kMembers;

  // A member's threads copy kAlong lines at kDeep depths at once, in the fewest passes.
  static constexpr int kCopiers = Plan::kThreads / kMembers;
  static constexpr int kAlong = [] {
    const auto passes = [](int along) {
      return ceil_div(kLines, along) * ceil_div(Plan::kSlab, kCopiers / along);
    };
    int best = 1;
    for (int along = 2; along <= smaller(kLines, kCopiers); ++along) {
      if (passes(along) <= passes(best)) best = along;
    }
    return best;
  }();
  static constexpr int kDeep = kCopiers / kAlong;

  static int line() { return threadIdx.x / kMembers % kAlong; }
  static int depth() { return threadIdx.x / kMembers / kAlong; }

  static constexpr int offset_of(int k, int line) { return (k * kLines + line) * kMembers; }
  static T* at(unsigned slab, int k, int line) {
    T* const own = (IsLeft ? Plan::A::data() : Plan::B::data()) + threadIdx.x % kMembers;
    return own + offset_of(slab % (Plan::kAhead + 1) * Plan::kSlab + k, line);
  }

  Index line_stride_, depth_stride_;
  const char* from_;
  int lines_;  // The thread copies no line from this one on, counted from its first.
};

// These are a thread's entries of c, which are kDown rows and kAcross columns apart.
template <class Plan>
class InterleavedSums {
 public:
  using T = typename Plan::T;
  using Block = ProductPart<Plan>;

  // Lines past the edge hold leftovers, and their sums are never stored.
  __forceinline__ void add(int slab) {
    constexpr int kLeast = (Plan::kDepth - 1) % Plan::kSlab + 1;
#pragma unroll
    for (int k = 0; k < Plan::kSlab; ++k) {
      if (k == kLeast && slab == Plan::kDepth / Plan::kSlab) break;
      T of_a[Plan::kHeight];
      T of_b[Plan::kWidth];
      Slabs<Plan, true>::template read<Plan::kDown>(slab, k, down(), of_a);
      Slabs<Plan, false>::template read<Plan::kAcross>(slab, k, across(), of_b);
#pragma unroll
      for (int j = 0; j < Plan::kWidth; ++j) {
#pragma unroll
        for (int i = 0; i < Plan::kHeight; ++i) {
          sums_[j][i] = multiply_add(of_a[i], of_b[j], sums_[j][i]);
        }
      }
    }
  }

  // The threads that only fill the last warp have repeated the sums of others.
  template <class Arguments>
  __forceinline__ void write(const Arguments& arguments, const Block& part) const {
    if (!part.is_wanted || threadIdx.x >= Plan::kMembers * Plan::kDown * Plan::kAcross) return;
    const int top = part.top + down();
    const int left = part.left + across();
    char* const corner = part.entry(arguments.members, arguments.c, top, left);
    apply_scalars<T>(arguments, part.member, [&](const auto& combine) {
#pragma unroll
      for (int j = 0; j < Plan::kWidth; ++j) {
        constexpr bool kOverhangs = Block::kPartsAcross * Block::kCols > Plan::kCols;
        if (kOverhangs && j * Plan::kAcross >= Plan::kCols - left) break;
        char* const column = corner + j * Plan::kAcross * arguments.c.col_stride;
        write_column(arguments, sums_[j], column, Plan::kRows - top, combine);
      }
    });
  }

 private:
  static int down() { return threadIdx.x / Plan::kMembers % Plan::kDown; }
  static int across() { return threadIdx.x / Plan::kMembers / Plan::kDown % Plan::kAcross; }

  // All the old entries are read first, since a load could not pass an earlier store.
  template <class Combine>
  __forceinline__ static void write_column(const GemmArguments& arguments,
                                           const T (&sums)[Plan::kHeight], char* top, int rows,
                                           const Combine& combine) {
    const Index step = Plan::kDown * arguments.c.row_stride;
    const auto exists = [&](int i) {
      return Block::kPartsDown * Block::kRows == Plan::kRows || i * Plan::kDown < rows;
    };
    T old[Plan::kHeight] = {};
#pragma unroll
    for (int i = 0; i < Plan::kHeight; ++i) {
      if (arguments.reads_c && exists(i)) old[i] = load_element<T, sizeof(T)>(top + i * step);
    }
#pragma unroll
    for (int i = 0; i < Plan::kHeight; ++i) {
      if (exists(i)) store_element<sizeof(T)>(combine(sums[i], old[i]), top + i * step);
    }
  }

  T sums_[Plan::kWidth][Plan::kHeight] = {};
};

// While the block multiplies one slab, the next kAhead are on their way.
template <class Plan, class Arguments>
void interleaved_gemm(const Arguments& arguments) {
  constexpr int kSlabs = ceil_div(Plan::kDepth, Plan::kSlab);
  const ProductPart<Plan> part(arguments.members);
  Slabs<Plan, true> a(arguments.members, arguments.a, part);
  Slabs<Plan, false> b(arguments.members, arguments.b, part);
  InterleavedSums<Plan> sums;
#pragma unroll 1
  for (int slab = -Plan::kAhead; slab < kSlabs; ++slab) {
    if (slab >= 0) finish_copies_but<Plan::kAhead - 1>();
    if (slab + Plan::kAhead < kSlabs) {
      a.start_copies(slab + Plan::kAhead);
      b.start_copies(slab + Plan::kAhead);
    }
    close_copies();
    if (slab >= 0) sums.add(slab);
  }
  sums.write(arguments, part);
}

}  // namespace ream::kernel
