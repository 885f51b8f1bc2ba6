// Subtracts a product of mid-size tiles, a leaf of the result to a warp at a time. Each sum takes
// its terms over ascending k, so the two ways to share a leaf out give the same bits.
#pragma once

#include "cuda/kernels/base/leaves.cuh"
#include "cuda/kernels/base/warp_rows.cuh"

namespace ream::kernel {

// A lane has this many rows and columns of the sums. Sum (i, j) is at (top() + below(i), left() +
// beside(j)) in the leaf.
constexpr int kLaneRows = 2;
constexpr int kLaneCols = 4;

template <class T>
class ThreadLeaf {
  static constexpr int kDown = kLeaf / kLaneRows;
  static constexpr int kAcross = kLeaf / kLaneCols;
  static constexpr int kRun = kWidest<T>;

 public:
  int top() const { return place_.down; }
  int left() const { return place_.across * kRun; }
  static constexpr int below(int i) { return i * kDown; }
  static constexpr int beside(int j) { return j / kRun * kAcross * kRun + j % kRun; }

  template <class A, class B>
  __forceinline__ void subtract(A a, B b, T (&sums)[kLaneRows][kLaneCols]) const {
    a = a.from(top(), 0);
    b = b.from(0, left());
#pragma unroll
    for (int first = 0; first < kLeaf; first += kRun) {
      T of_a[kLaneRows][kRun];
#pragma unroll
      for (int i = 0; i < kLaneRows; ++i) read_pack(&a(below(i), first), of_a[i]);
#pragma unroll
      for (int k = 0; k < kRun; ++k) {
        T of_b[kLaneCols];
#pragma unroll
        for (int j = 0; j < kLaneCols; j += kRun) read_pack(&b(first + k, beside(j)), of_b + j);
#pragma unroll
        for (int i = 0; i < kLaneRows * kLaneCols; ++i) {
          T& sum = sums[i / kLaneCols][i % kLaneCols];
          sum = multiply_add(-of_a[i / kLaneCols][k], of_b[i % kLaneCols], sum);
        }
      }
    }
  }

 private:
  GridPlace place_ = place_in_grid(threadIdx.x % kWarp, kDown, kAcross);
};

#if __CUDA_ARCH__ >= 900
// This works as tensor_product.cuh does. Its rows and columns are dealt out so that no access has a
// bank conflict where the rows of a tile are 16 bytes more than a multiple of 128 apart.
template <class T>
class TensorLeaf {
  static constexpr int kParts = kIsComplex<T> ? 2 : 1;

 public:
  int top() const { return kLaneRows * line_; }
  int left() const { return left_of(slot_); }
  static constexpr int below(int i) { return i; }
  static constexpr int beside(int j) { return (j % 2 + j / 2 * 4) * kParts; }

  template <class A, class B>
  __forceinline__ void subtract(A a, B b, T (&sums)[kLaneRows][kLaneCols]) const {
    const bool imaginary = kIsComplex<T> && slot_ % 2 == 1;
    const double* const parts = reinterpret_cast<double*>(&a(top(), 0)) + slot_;
    b = b.from(slot_ / kParts, left_of(line_ / 2) + beside(line_ % 2));
#pragma unroll
    for (int k = 0; k < kLeaf; k += 4 / kParts) {
      const double upper = -parts[k * kParts];
      const double lower = -parts[(k + A::kRowStep) * kParts];
#pragma unroll
      for (int j = 0; j < kLaneCols; j += 2) {
        T right = b(k, beside(j));
        if constexpr (kIsComplex<T>) {
          if (imaginary) right = {-right.im, right.re};
        }
        multiply_add_on_cores(upper, lower, right, &sums[0][j], &sums[1][j]);
      }
    }
  }

 private:
  static int left_of(int slot) { return (slot / 2 + slot % 2 * 4) * kWidest<T>; }

  int line_ = threadIdx.x % kWarp / 4;
  int slot_ = threadIdx.x % 4;
};
#endif

enum class Update {
  kAll,
  kLower,     // c is square, and the leaves above its diagonal are left out.
  kFromZero,  // What c holds is dropped. If it is one leaf high, it may be b.
};

// The whole block calls this. It writes whole leaves of columns, but no row past `rows`.
template <class Leaf, int Threads, Update How, class C, class A, class B>
__forceinline__ void subtract_leaves(C c, A a, B b, int rows, int cols, int depth) {
  using T = typename C::T;
  const Leaf leaf;
  const int down = (max(rows, 0) + kLeaf - 1U) / kLeaf;
  const int across = (cols + kLeaf - 1U) / kLeaf;
  // A triangle's columns are paired, the longest with the shortest, which makes a rectangle of it.
  const int length = How == Update::kLower ? down + 1 : down;
  const int count = How == Update::kLower ? down * length / 2 : down * across;
  const float reciprocal = estimate_reciprocal(static_cast<float>(length));
#pragma unroll 1
  for (int task = warp_in_block(); task < count; task += Threads / kWarp) {
    int j = static_cast<int>((static_cast<float>(task) + 0.5F) * reciprocal);
    int i = task - j * length;
    if constexpr (How == Update::kLower) {
      const bool is_long = i + j < down;
      i = is_long ? i + j : i - 1;
      j = is_long ? j : down - 1 - j;
    }
    const int top = i * kLeaf;
    const int left = j * kLeaf;
    T sums[kLaneRows][kLaneCols] = {};
    const C own = c.from(top, left).from(leaf.top(), leaf.left());
    const auto for_each_pack = [&](const auto& body) {
#pragma unroll
      for (int s = 0; s < kLaneRows * kLaneCols; s += kWidest<T>) {
        const int below = Leaf::below(s / kLaneCols);
        body(below, &own(below, Leaf::beside(s % kLaneCols)), &sums[s / kLaneCols][s % kLaneCols]);
      }
    };
    if constexpr (How != Update::kFromZero) {
      for_each_pack([](int /*below*/, const T* entries, T* held) { read_pack(entries, held); });
    }
#pragma unroll 1
    for (int k = 0; k < depth; k += kLeaf) leaf.subtract(a.from(top, k), b.from(k, left), sums);
    if constexpr (How == Update::kFromZero) __syncwarp();
    for_each_pack([&](int below, T* entries, const T* held) {
      if (top + leaf.top() + below < rows) write_pack(held, entries);
    });
  }
}

}  // namespace ream::kernel
