// Solves with mid-size matrices for many right-hand sides. A block loads or factors a matrix once,
// and then takes the columns of all the members that share it through the spare tile, a group at a
// time. The grid's second dimension shares the groups out.
#pragma once

#include "cuda/kernels/mid_cholesky.cuh"
#include "cuda/kernels/mid_lu.cuh"
#include "cuda/kernels/right_hand_sides.cuh"

namespace ream::kernel {

// A thread finds a leaf's unknowns in each column, and a product gives their terms to the rest.
template <Sweep How, class Plan>
__forceinline__ void sweep_mid_columns(const MidTile<Plan>& tile) {
  const auto x = tile.spare();
#pragma unroll 1
  for (int done = 0; done < Plan::kSize; done += kLeaf) {
    const int first = How.backward ? Plan::kSize - kLeaf - done : done;
    if (warp_in_block() * kWarp < Plan::kColumns) {
      const auto column = x.from(first, min(static_cast<int>(threadIdx.x), Plan::kColumns - 1));
      typename Plan::T values[kLeaf];
      read_column(column, values);
      __syncwarp();
      sweep_leaf<How>(tile.view.from(first, first), values);
      if (!How.backward) clear_from(tile.rows - first, values);
      if (threadIdx.x < Plan::kColumns) write_column(values, column);
    }
    __syncthreads();
    const int top = How.backward ? 0 : first + kLeaf;
    tile.subtract(x.from(top, 0), tile.view.from(top, first), x.from(first, 0),
                  How.backward ? first : tile.rows - top, Plan::kColumns, kLeaf);
  }
}

// This says how a matrix turned out.
struct Verdict {
  int info = 0;
  int bad_pivot = 0;  // This counts where info is kBadPivotInfo.
};

template <class Plan>
class SharedColumns {
  using T = typename Plan::T;
  using Member = typename MidTile<Plan>::Member;
  // The swaps come first, but a solve with the transposed factors undoes them at its end.
  static constexpr bool kSwapsFirst = Plan::kHasPivots && Plan::kFirst.unit;
  static constexpr bool kSwapsLast = Plan::kHasPivots && !Plan::kFirst.unit;

 public:
  SharedColumns(const GeneralArguments& arguments, const MidTile<Plan>& tile, Index leader,
                Verdict verdict)
      : arguments_(arguments), tile_(tile), leader_(leader), verdict_(verdict) {}

  __forceinline__ void run() const {
    const Index columns = arguments_.sharing.count * arguments_.columns;
#pragma unroll 1
    for (Index first = blockIdx.y * Index{Plan::kColumns}; first < columns;
         first += gridDim.y * Index{Plan::kColumns}) {
      if (threadIdx.x < Plan::kColumns) find_column(first + threadIdx.x);
      __syncthreads();
      if (verdict_.info == 0 || !arguments_.in_place) solve_group();
      __syncthreads();
    }
  }

 private:
  // These hold where each column of the group starts in b and in x, or null if there is none.
  static char** of_b() { return reinterpret_cast<char**>(Plan::Starts::data()); }
  static char** of_x() { return of_b() + Plan::kColumns; }

  // The thread that has a member's first column also reports on it.
  void find_column(Index number) const {
    const Members& members = arguments_.members;
    const Index sharer = number / arguments_.columns;
    const Index col = number - sharer * arguments_.columns;
    const Index member = leader_ + sharer * arguments_.sharing.step;
    const bool exists = sharer < arguments_.sharing.count && member >= members.first &&
                        member < members.last && is_active(members, member);
    of_b()[threadIdx.x] = exists ? Member(members, arguments_.b, member).address(0, col) : nullptr;
    of_x()[threadIdx.x] = exists ? Member(members, arguments_.x, member).address(0, col) : nullptr;
    if (!exists || col != 0) return;
    if (verdict_.info == kBadPivotInfo)
      latch_bad_pivot(arguments_.latch, member, verdict_.bad_pivot);
    report_info<true>(arguments_, member, verdict_.info);
  }

  // The x of a singular matrix gets NaNs, and that of one with a bad pivot gets its b.
  __forceinline__ void solve_group() const {
    const bool solves = verdict_.info == 0 && !has_zero_alpha(arguments_);
    const auto row_of = [&](int row, bool swaps) {
      return swaps && solves ? Plan::RowAt::data()[row] : row;
    };
    const Index b_stride = arguments_.b.row_stride;
    load_lines<Plan::kThreads>(
        tile_.spare(), llabs(b_stride) != sizeof(T), [&](Line line, T(&values)[kLeaf]) {
          line.for_each([&](int i, int row, int col) {
            values[i] = T{};
            if ((row >= tile_.rows) | (of_b()[col] == nullptr)) return;
            values[i] = Member(of_b()[col], b_stride, 0).get(row_of(row, kSwapsFirst), 0);
          });
          if constexpr (Plan::kSweeps == 1) {
            line.for_each([&](int i, int row, int /*col*/) {
              if (row < tile_.rows) values[i] = times_alpha(arguments_, values[i]);
            });
          }
        });
    if (solves) {
      sweep_mid_columns<Plan::kFirst>(tile_);
      if constexpr (Plan::kSweeps == 2) sweep_mid_columns<Plan::kSecond>(tile_);
    }
    const Index x_stride = arguments_.x.row_stride;
    store_lines<Plan::kThreads>(
        tile_.spare(), llabs(x_stride) != sizeof(T), [&](Line line, T(&values)[kLeaf]) {
          line.for_each([&](int i, int row, int col) {
            if ((row >= tile_.rows) | (of_x()[col] == nullptr)) return;
            Member(of_x()[col], x_stride, 0)
                .set(row_of(row, kSwapsLast), 0, verdict_.info > 0 ? not_a_number<T>() : values[i]);
          });
        });
  }

  const GeneralArguments& arguments_;
  const MidTile<Plan>& tile_;
  Index leader_;  // This is the first member that has the matrix.
  Verdict verdict_;
};

// The whole block calls this. It stops at the first of its rounds that finds an active member.
inline bool has_active_sharer(const GeneralArguments& arguments, Index leader) {
  const Sharing& sharing = arguments.sharing;
  if (sharing.count == 1 || arguments.members.mask == nullptr) {
    return is_active(arguments.members, leader);
  }
#pragma unroll 1
  for (Index first = 0; first < sharing.count; first += blockDim.x) {
    const Index sharer = min(first + threadIdx.x, sharing.count - 1);
    if (__syncthreads_or(is_active(arguments.members, leader + sharer * sharing.step))) return true;
  }
  return false;
}

// prepare(tile, member) fills the tile with factors, and gives its Verdict after a barrier.
template <class Plan, class Prepare>
__forceinline__ void solve_each_matrix(const GeneralArguments& arguments, const Prepare& prepare) {
  const MidTile<Plan> tile(arguments);
  const Sharing& sharing = arguments.sharing;
#pragma unroll 1
  for (Index matrix = sharing.first + blockIdx.x; matrix < sharing.last; matrix += gridDim.x) {
    const Index inner = matrix % sharing.step;
    const Index leader = inner + (matrix - inner) * sharing.count;
    if (!has_active_sharer(arguments, leader)) continue;
    SharedColumns<Plan>(arguments, tile, leader, prepare(tile, leader)).run();
  }
}

template <class Plan>
void mid_solve(const GeneralArguments& arguments) {
  solve_each_matrix<Plan>(arguments, [&](const MidTile<Plan>& tile, Index member) -> Verdict {
    tile.template load<Plan::kHasPivots ? Taken::kAll : Taken::kLower>(arguments, member);
    if constexpr (Plan::kHasPivots) {
      return {MidLu<Plan, true>(tile).run()};
    } else {
      return {factor_mid_cholesky(tile)};
    }
  });
}

// Each thread follows its position back through the caller's swaps, to the row that ends there.
template <class Plan>
__forceinline__ Verdict take_pivots(const GeneralArguments& arguments, Index member, int size) {
  int* const pivots = Plan::Pivots::data();
  const Matrix<int> given(arguments.members, arguments.ipiv, member);
  if (threadIdx.x < size) {
    pivots[threadIdx.x] = static_cast<unsigned>(given.get(threadIdx.x, 0)) - arguments.index_base;
  }
  const int bad =
      find_first(size, [&](int step) { return static_cast<unsigned>(pivots[step]) >= size; });
  if (bad < size) return {kBadPivotInfo, given.get(bad, 0)};
  int row = threadIdx.x;
  if (row >= size) return {};
#pragma unroll 8
  for (int step = size - 1; step >= 0; --step) row = swapped(row, step, pivots[step]);
  Plan::RowAt::data()[threadIdx.x] = row;
  return {};
}

// Gives the tile of a Cholesky factor the leaves that factor_mid_cholesky would have left above it.
template <class Plan>
__forceinline__ void mirror_lower_leaves(const MidTile<Plan>& tile) {
  for_each_line<Plan::kThreads, decltype(tile.view)>(false, [&](Line line, auto& values) {
    if (line.col + kLeaf > line.row) return;
    read_row(&tile.view(line.row, line.col), values);
    write_mirrored(values, tile.view, line.row, line.col);
  });
}

// This serves lu_solve, cholesky_solve and trsm. A transposed LU arrives with its strides swapped.
template <class Plan>
void mid_substitute(const GeneralArguments& arguments) {
  constexpr Taken kTaken = Plan::kHasPivots        ? Taken::kAll
                           : Plan::kFirst.backward ? Taken::kUpper
                                                   : Taken::kLower;
  solve_each_matrix<Plan>(arguments, [&](const MidTile<Plan>& tile, Index member) {
    tile.template load<kTaken>(arguments, member);
    if constexpr (!Plan::kHasPivots && Plan::kSweeps == 2) mirror_lower_leaves(tile);
    Verdict verdict;
    if constexpr (Plan::kHasPivots) verdict = take_pivots<Plan>(arguments, member, tile.rows);
    const bool divides = Plan::kSweeps == 2 || (!Plan::kFirst.unit && !has_zero_alpha(arguments));
    if (verdict.info == 0 && divides) verdict.info = tile.first_zero();
    return verdict;
  });
}

}  // namespace ream::kernel
