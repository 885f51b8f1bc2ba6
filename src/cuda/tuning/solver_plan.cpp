#include "cuda/tuning/solver_plan.hpp"

#include <bit>

#include "core/integers.hpp"
#include "cuda/tuning/measured.hpp"
#include "cuda/tuning/source.hpp"

namespace ream::cuda {
namespace {

using kernel::kWarp;

// Shared-memory cycles for lane groups to touch each element of a tile `times` times.
double group_cycles(const TilePlan& tile, int lanes, int times) {
  const int groups = kWarp / lanes;
  const int cycles = bank_cycles(size_of(tile.type), [&](int lane) {
    return tile.address(std::min(lane / lanes, groups - 1), lane % lanes, 0);
  });
  return times * cycles * ceil_div(tile.shape.members, groups) * ceil_div(tile.shape.rows, lanes) *
         tile.shape.cols;
}

// Likewise for one thread per right-hand side, each making `accesses` accesses.
double column_cycles(const TilePlan& tile, int sides, int members, int accesses, bool own_column) {
  const int cycles = bank_cycles(size_of(tile.type), [&](int lane) {
    const int task = lane % (members * sides);
    return tile.address(task / sides, 0, own_column ? task % sides : 0);
  });
  return cycles * ceil_div(members * sides, kWarp) * accesses;
}

// With a thread to each right-hand side, and else with a lane group to each member.
bool goes_by_columns(const KernelShape& shape) {
  return shape.family == Family::kSolve || shape.family == Family::kSubstitute;
}

bool only_substitutes(const KernelShape& shape) {
  return shape.family == Family::kSubstitute || shape.family == Family::kSubstituteVector;
}

kernel::Part triangle_of(const KernelShape& shape) {
  return (shape.factors == Factors::kUpper) == shape.a.row_major ? kernel::Part::kFromDiagonal
                                                                 : kernel::Part::kToDiagonal;
}

// In a short line, the other triangle shares its sectors of memory with the one that is used.
kernel::Part used_part(const KernelShape& shape) {
  constexpr int kShortestLine = 8;
  if (shape.factors == Factors::kLu || (shape.rows < kShortestLine && !shape.a.interleaved)) {
    return kernel::Part::kAll;
  }
  return triangle_of(shape);
}

class SolverTiles {
 public:
  SolverTiles(const KernelShape& shape, const SolverTuning& tuning)
      : shape_(shape), tuning_(tuning), by_columns_(goes_by_columns(shape)) {}

  TilePlan matrix() const {
    return plan(shape_.type, shape_.a, shape_.rows, shape_.cols, false, [&](const TilePlan& tile) {
      const double factoring =
          shape_.family == Family::kSubstitute ? 0 : group_cycles(tile, tuning_.lanes, 2);
      return factoring + (by_columns_ ? columns(tile, shape_.rows * shape_.rows, false) : 0);
    });
  }

  TilePlan pivots() const {
    const int steps = std::min(shape_.rows, shape_.cols);
    LayoutClass layout = shape_.ipiv;
    const bool is_copied = shape_.family == Family::kLu || only_substitutes(shape_);
    if (!is_copied) layout.spacing = Spacing::kLinear;
    return plan(Dtype::kInt32, layout, steps, 1, false, [&](const TilePlan& tile) {
      return by_columns_ ? columns(tile, 2 * steps, false) : group_cycles(tile, tuning_.lanes, 1);
    });
  }

  TilePlan solutions() const {
    const int n = shape_.rows;
    return plan(shape_.type, shape_.result, n, shape_.sides, shape_.ragged,
                [&](const TilePlan& tile) {
                  return by_columns_ ? columns(tile, n * (8 + n / 8), true)
                                     : group_cycles(tile, tuning_.lanes, 4);
                });
  }

 private:
  TilePlan plan(Dtype type, LayoutClass layout, int rows, int cols, bool ragged,
                const std::function<double(const TilePlan&)>& cycles) const {
    return plan_tile(
        {type, layout, rows, cols, tuning_.members, ragged, tuning_.widest_copies, cycles});
  }

  double columns(const TilePlan& tile, int accesses, bool own_column) const {
    return column_cycles(tile, shape_.sides, tuning_.members, accesses, own_column);
  }

  KernelShape shape_;
  SolverTuning tuning_;
  bool by_columns_;
};

// With one thread to a right-hand side, a block takes enough members to fill four warps, as far as
// shared memory leaves room for several blocks.
void fill_with_columns(const KernelShape& shape, SolverTuning& tuning) {
  constexpr int kThreads = 128;
  constexpr int kBlockBytes = 24 << 10;
  const int own_cols = shape.sides + (shape.a.spacing == Spacing::kShared ? 0 : shape.cols);
  const int fitting = std::max(1, kBlockBytes / (shape.rows * own_cols * size_of(shape.type)));
  const int wanted = shape.sides > kMaxSmallSize ? 1 : kThreads / shape.sides;
  tuning.members = static_cast<int>(std::bit_floor(0U + std::min(wanted, fitting)));
  // Even a few right-hand sides want a warp for each 8 KiB that the block loads.
  const int loading = tuning.members * kThreads / kWarp / (fitting + 1);
  tuning.warps = std::max(ceil_div(tuning.members * shape.sides, kWarp), loading);
  tuning.blocks = 1;
}

// A substitution is quick, so what counts is that each thread has a few loads under way.
SolverTuning vector_substitution(const KernelShape& shape) {
  constexpr int kThreadBytes = 256;
  constexpr int kLeastThreadBytes = 64;
  constexpr int kWarps = 2;
  const int own_cols = 1 + (shape.a.spacing == Spacing::kShared ? 0 : shape.cols);
  const unsigned wanted =
      std::max({1, shape.rows * own_cols * size_of(shape.type) / kThreadBytes, shape.rows / 8});
  SolverTuning tuning{.lanes = std::min<int>(kWarp, static_cast<int>(std::bit_floor(wanted)))};
  tuning.widest_copies = true;
  const int rounds = std::max(1, kLeastThreadBytes / (shape.rows * own_cols * size_of(shape.type)));
  return with_block(shape, tuning, kWarps, rounds);
}

// Unrolled in full, the largest inverses outgrow an H100's instruction cache. Bands of 4 are the
// quickest there, but only where they divide the size.
int inverse_band(const KernelShape& shape) {
  const int n = shape.rows;
  if (shape.type != Dtype::kComplex128) return n == 32 && shape.type != Dtype::kFloat64 ? 4 : n;
  if (n > 20 && n % 4 == 0) return 4;
  return n > 28 ? 8 : n;
}

void add_sweeps(SourceWriter& source, const KernelShape& shape) {
  // An elimination conjugates as it reads.
  const bool conjugate =
      only_substitutes(shape) && (shape.op == Transpose::kConjugate || shape.a.conjugate);
  const Sweeps sweeps =
      sweeps_of(shape.factors, shape.op != Transpose::kNone, conjugate, shape.unit);
  source.flag("kHasPivots", shape.factors == Factors::kLu);
  source.constant("kSweeps", sweeps.count);
  source.sweep("kFirst", sweeps.each[0]);
  source.sweep("kSecond", sweeps.each[1]);
}

}  // namespace

SolverTuning with_block(const KernelShape& shape, SolverTuning tuning, int warps, int rounds) {
  constexpr int kSectorBytes = 32;
  const int per_warp = kWarp / tuning.lanes;
  const int size = size_of(shape.type);
  tuning.members = warps * per_warp * rounds;
  if (shape.is_interleaved()) {
    tuning.members = round_up(tuning.members, kSectorBytes / size);
  } else {
    while (tuning.members * shape.rows * shape.cols * size % kernel::kVectorBytes != 0) {
      tuning.members *= 2;
    }
  }
  tuning.warps = ceil_div(tuning.members, per_warp * rounds);
  return tuning;
}

KernelPlan plan_solver(const KernelShape& shape, const SolverTuning& tuning) {
  const SolverTiles tiles(shape, tuning);
  SharedMemory memory;
  SourceWriter source(shape, tuning.warps * kWarp, tuning.members);
  const auto add = [&](const char* name, TilePlan tile) {
    memory.place(tile);
    source.tile(name, tile);
    return tile;
  };
  TilePlan a = tiles.matrix();
  a.shape.via_registers = tuning.via_registers && shape.a.interleaved;
  a.shape.part = used_part(shape);
  a = add("A", a);
  const auto add_in_same_place = [&](const char* name, const TilePlan& tile, LayoutClass layout) {
    TilePlan other = same_tile(tile, layout);
    memory.place_table(other);
    source.tile(name, other);
  };
  if (shape.factors == Factors::kLu && shape.family != Family::kSolveVector)
    add("Pivots", tiles.pivots());
  if (shape.family == Family::kInverse) {
    add_in_same_place("X", a, shape.result);
    source.constant("kInverseBand", inverse_band(shape));
  }
  if (shape.family == Family::kCholesky) {
    // Single elements, since a vector could reach into the other triangle.
    a.shape.vector = 1;
    a.shape.part = triangle_of(shape);
    source.tile("Lower", a);
  }
  if (shape.sides > 0) {
    add_in_same_place("B", add("X", tiles.solutions()), shape.b);
    add_sweeps(source, shape);
  }
  source.constant("kLanes", tuning.lanes);
  source.constant("kBand", tuning.band);
  source.flag("kNestedInfo", shape.nested_info);
  source.flag("kMasked", shape.masked);
  return source.finish(tuning.blocks, memory.bytes());
}

KernelPlan plan_small_solver(const KernelShape& shape, Architecture architecture) {
  SolverTuning tuning = shape.family == Family::kSubstituteVector ? vector_substitution(shape)
                                                                  : measured_solver(shape);
  if (goes_by_columns(shape)) fill_with_columns(shape, tuning);
  for (;;) {
    KernelPlan plan = plan_solver(shape, tuning);
    if (plan.shared_bytes <= architecture.shared_limit() || tuning.members == 1) return plan;
    tuning.members /= 2;
  }
}

}  // namespace ream::cuda
