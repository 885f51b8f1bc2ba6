// The load and store stages of a mid-size matrix, which has a block to itself. Its tile is in
// shared memory if it fits, and otherwise in the block's own part of the scratch. The tile is
// filled up to whole leaves with the identity, so one kernel serves 16 sizes and the steps test no
// bounds.
#pragma once

#include "cuda/kernels/block_walk.cuh"
#include "cuda/kernels/steps/leaf_product.cuh"

namespace ream::kernel {

// A thread loads or stores kLeaf entries at a time, which run down a column or along a row.
struct Line {
  // Calls body(i, row, col) for each of them.
  template <class Body>
  __forceinline__ void for_each(const Body& body) const {
#pragma unroll
    for (int i = 0; i < kLeaf; ++i) body(i, runs_down ? row + i : row, runs_down ? col : col + i);
  }

  int row, col;
  bool runs_down;
};

// Calls body(line, values) for each line of a tile. Neighbouring threads have lines side by side,
// so their accesses coalesce in a row-major operand if the lines run down.
template <int Threads, class A, class Body>
__forceinline__ void for_each_line(bool runs_down, const Body& body) {
#pragma unroll 1
  for (unsigned task = threadIdx.x; task < A::kRows * A::kCols / kLeaf; task += Threads) {
    const int row = runs_down ? task / A::kCols * kLeaf : task % A::kRows;
    const int col = runs_down ? task % A::kCols : task / A::kRows * kLeaf;
    typename A::T values[kLeaf];
    body(Line{row, col, runs_down}, values);
  }
}

// fill(line, values) gives the tile its entries.
template <int Threads, class A, class Fill>
__forceinline__ void load_lines(A tile, bool runs_down, const Fill& fill) {
  for_each_line<Threads, A>(runs_down, [&](Line line, auto& values) {
    fill(line, values);
    if (runs_down) return write_column(values, tile.from(line.row, line.col));
    write_row(values, &tile(line.row, line.col));
  });
  __syncthreads();
}

template <int Threads, class A, class Take>
__forceinline__ void store_lines(A tile, bool runs_down, const Take& take) {
  for_each_line<Threads, A>(runs_down, [&](Line line, auto& values) {
    if (runs_down) {
      read_column(tile.from(line.row, line.col), values);
    } else {
      read_row(&tile(line.row, line.col), values);
    }
    take(line, values);
  });
}

// A load or a store takes this part of a matrix.
enum class Taken { kAll, kLower, kUpper };

template <class Plan>
class MidTile {
  using T = typename Plan::T;
  static constexpr int kSize = Plan::kSize;

 public:
  using Member = Matrix<T, Plan::kAligned>;
  using View = TileView<T, kSize, kSize, Plan::kLeading, true>;
  using Spare = TileView<T, kSize, Plan::kColumns, Plan::kColumns + kWidest<T>, true>;

  explicit MidTile(const GeneralArguments& arguments)
      : view{Plan::Entries::data()},
        rows(static_cast<int>(arguments.a_sizes.rows)),
        cols(static_cast<int>(arguments.a_sizes.cols)) {
    if constexpr (!Plan::kOnChip) {
      const Index block = blockIdx.y * gridDim.x + blockIdx.x;
      view.data = reinterpret_cast<T*>(arguments.scratch) + block * kSize * Plan::kLeading;
    }
  }

  // The elimination keeps its offers here too, so this is free only after it.
  static Spare spare() { return {Plan::Spare::data()}; }

  // The whole block calls this, and it ends with a barrier.
  template <Taken Part>
  __forceinline__ void load(const GeneralArguments& arguments, Index member) const {
    const Member a(arguments.members, arguments.a, member);
    const bool conjugates = kIsComplex<T> && arguments.a_sizes.conjugate;
    if (!Plan::kOnChip || conjugates) {
      load_lines<Plan::kThreads>(view, a.is_row_major(), [&](Line line, T(&values)[kLeaf]) {
        walk<Part>(a, line, [&](int i, const Member& at, bool exists) {
          values[i] = exists ? at.get(0, 0) : T{};
        });
#pragma unroll
        for (T& value : values) value = conjugate_if(conjugates, value);
      });
    } else {
      a.is_row_major() ? start_copies<Part, true>(a) : start_copies<Part, false>(a);
      finish_copies();
    }
    if (min(rows, cols) == kSize) return;
    if (const int j = min(rows, cols) + threadIdx.x; j < kSize) view(j, j) = T{1};
    __syncthreads();
  }

  template <Taken Part>
  __forceinline__ void store(const GeneralArguments& arguments, Index member) const {
    const Member a(arguments.members, arguments.a, member);
    store_lines<Plan::kThreads>(view, a.is_row_major(), [&](Line line, T(&values)[kLeaf]) {
      walk<Part>(a, line, [&](int i, const Member& at, bool exists) {
        if (exists) at.set(0, 0, values[i]);
      });
    });
  }

  // Subtracts a b from c, and ends with a barrier.
  template <Update How = Update::kAll, class C, class A, class B>
  static __forceinline__ void subtract(C c, A a, B b, int height, int width, int depth) {
    subtract_leaves<typename Plan::Leaf, Plan::kThreads, How>(c, a, b, height, width, depth);
    __syncthreads();
  }

  // Gives the terms of steps [first, end) to a rectangle whose corner is at (row, col).
  template <Update How = Update::kAll>
  __forceinline__ void take_terms(int first, int end, int row, int col, int height,
                                  int width) const {
    subtract<How>(view.from(row, col), view.from(row, first), view.from(first, col), height, width,
                  end - first);
  }

  // The whole block calls this, and gets the place of the first zero on the diagonal, from 1, or 0.
  int first_zero() const {
    return first_on_diagonal([](T entry) { return magnitude(entry) == 0; });
  }

  template <class Predicate>
  int first_on_diagonal(const Predicate& is_found) const {
    const int steps = min(rows, cols);
    const int first = find_first(steps, [&](int j) { return is_found(view(j, j)); });
    return first < steps ? first + 1 : 0;
  }

  View view;
  int rows, cols;

 private:
  static int diagonal_in(Line line) {
    return line.runs_down ? line.col - line.row : line.row - line.col;
  }

  template <Taken Part, bool RunsDown>
  __forceinline__ void start_copies(const Member& a) const {
    for_each_line<Plan::kThreads, View>(RunsDown, [&](Line line, auto& /*values*/) {
      const View start = view.from(line.row, line.col);
      walk<Part>(a, line, [&](int i, const Member& at, bool exists) {
        at.start_copy_or_clear(reinterpret_cast<char*>(&start(RunsDown ? i : 0, RunsDown ? 0 : i)),
                               exists);
      });
    });
  }

  // Calls body(i, at, exists) for the line's entries. One exists if a has it in that part, and is
  // then at the corner of `at`.
  template <Taken Part, class Body>
  __forceinline__ void walk(const Member& a, Line line, const Body& body) const {
    const int left = line.runs_down ? rows - line.row : cols - line.col;
    const bool starts_late = Part != Taken::kAll && (Part == Taken::kLower) == line.runs_down;
    const int first = starts_late ? diagonal_in(line) : 0;
    int end = line.row < rows && line.col < cols ? left : 0;
    if (Part != Taken::kAll && !starts_late) end = min(end, diagonal_in(line) + 1);
    Member at = a.from(line.row, line.col).transposed_if(line.runs_down);
#pragma unroll
    for (int i = 0; i < kLeaf; ++i) {
      body(i, at, (i >= first) & (i < end));
      at = at.one_column_on();
    }
  }
};

}  // namespace ream::kernel
