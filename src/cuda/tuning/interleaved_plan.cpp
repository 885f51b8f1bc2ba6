#include "cuda/tuning/interleaved_plan.hpp"

#include <limits>

#include "core/integers.hpp"
#include "cuda/tuning/source.hpp"

namespace ream::cuda {
namespace {

// This says how c's rows, or its columns, are dealt out: to `parts` blocks, each of which has
// `threads` threads for a member, each of which has `lines`.
struct Side {
  int parts, threads, lines;

  int in_block() const { return threads * lines; }
  int covered() const { return parts * in_block(); }
};

struct Cut {
  Side rows, cols;
};

std::vector<Side> sides_of(int extent) {
  constexpr int kMostLines = 8;
  constexpr int kMostParts = 8;
  std::vector<Side> sides;
  for (int parts = 1; parts <= std::min(extent, kMostParts); ++parts) {
    const int share = ceil_div(extent, parts);
    for (int lines = 1; lines <= std::min(share, kMostLines); ++lines) {
      const Side side{parts, ceil_div(share, lines), lines};
      // The kernel counts its parts from the other two numbers.
      if (ceil_div(extent, side.in_block()) == parts) sides.push_back(side);
    }
  }
  return sides;
}

// Returns the cycles of an H100 multiprocessor for one member and one value of k. Each part loads
// its own lines of a and b.
double cycles_of(const Cut& cut, Dtype type) {
  constexpr double kComputedBytesPerCycle = 512;
  constexpr double kReadBytesPerCycle = 256;
  constexpr double kLoadedBytesPerCycle = 24;
  const auto& [rows, cols] = cut;
  const double size = size_of(type);
  const double sums = rows.covered() * cols.covered();
  const double computed = sums * size * (is_complex(type) ? 2 : 1);
  const double read = (sums / rows.lines + sums / cols.lines) * size;
  const double loaded = (rows.covered() * cols.parts + cols.covered() * rows.parts) * size;
  return computed / kComputedBytesPerCycle + read / kReadBytesPerCycle +
         loaded / kLoadedBytesPerCycle;
}

Cut best_cut(const KernelShape& shape, int members) {
  constexpr int kMostSumBytes = 256;  // 64 registers
  constexpr int kMostThreads = 512;
  constexpr int kMostDepthBytes = 16 << 10;  // Three values of k then fit on any GPU.
  const int size = size_of(shape.type);
  Cut best{};
  double least = std::numeric_limits<double>::infinity();
  const std::vector<Side> ways_across = sides_of(shape.rhs);
  for (const Side& rows : sides_of(shape.rows)) {
    for (const Side& cols : ways_across) {
      if (rows.lines * cols.lines * size > kMostSumBytes) continue;
      if (rows.threads * cols.threads * members > kMostThreads) continue;
      if ((rows.in_block() + cols.in_block()) * members * size > kMostDepthBytes) continue;
      if (const double cycles = cycles_of({rows, cols}, shape.type); cycles < least) {
        least = cycles;
        best = {rows, cols};
      }
    }
  }
  return best;
}

// A block takes two cache lines of members while they are small, and otherwise one.
int members_of_block(const KernelShape& shape) {
  constexpr int kLineBytes = 128;
  const int most_entries = shape.type == Dtype::kFloat32 ? 16 * 16 : 20 * 20;
  return (shape.rows * shape.rhs <= most_entries ? 2 : 1) * kLineBytes / size_of(shape.type);
}

// Returns how many blocks a multiprocessor can hold without spills.
int resident_blocks(const Cut& cut, Dtype type, int threads) {
  constexpr int kQuarterRegisters = 512;  // Each quarter of a multiprocessor has these per lane.
  constexpr int kOtherRegisters = 48;
  const int sums = cut.rows.lines * cut.cols.lines * size_of(type) / 4;
  const int warps = 4 * (kQuarterRegisters / round_up(std::max(64, sums + kOtherRegisters), 8));
  return std::clamp(warps * kernel::kWarp / threads, 1, 16);
}

}  // namespace

// Smaller members fit in the tiles of gemm.cuh in numbers that fill cache lines.
bool suits_interleaved(const GemmProblem& problem, Architecture /*architecture*/) {
  constexpr std::int64_t kLeastEntries = std::int64_t{3} * 11 * 11;
  constexpr std::int64_t kLongest = 128;
  const std::int64_t rows = problem.c.rows;
  const std::int64_t cols = problem.c.cols;
  const std::int64_t depth = problem.a.cols;
  if (problem.varies() || depth == 0 || std::max({rows, cols, depth}) > kLongest) return false;
  if ((rows + cols) * depth + rows * cols < kLeastEntries) return false;
  const KernelShape shape = shape_of(problem);
  const auto suits = [](LayoutClass layout) {
    return layout.interleaved || layout.spacing == Spacing::kShared;
  };
  return shape.result.interleaved && suits(shape.a) && suits(shape.b) &&
         are_aligned(problem.a, problem.b, problem.c);
}

KernelPlan plan_interleaved_gemm(const KernelShape& shape, Architecture architecture) {
  constexpr int kAhead = 2;
  constexpr int kSlabBytesOfThread = 64;
  constexpr int kDeepestSlab = 8;
  const int members = members_of_block(shape);
  const Cut cut = best_cut(shape, members);
  const int threads = round_up(cut.rows.threads * cut.cols.threads * members, kernel::kWarp);
  const bool shares_a = shape.a.spacing == Spacing::kShared;
  const bool shares_b = shape.b.spacing == Spacing::kShared;
  // One value of k takes this many elements of shared memory.
  const int of_a = cut.rows.in_block() * (shares_a ? 1 : members);
  const int of_b = cut.cols.in_block() * (shares_b ? 1 : members);
  const int bytes =
      std::min(kSlabBytesOfThread * threads, architecture.shared_limit() / (kAhead + 1));
  const int deepest = std::clamp(bytes / ((of_a + of_b) * size_of(shape.type)), 1, kDeepestSlab);
  const int slabs = ceil_div(shape.cols, deepest);
  const int slab = ceil_div(shape.cols, slabs);

  const char* const arguments = shape.scaled ? "ScaledGemmArguments" : "GemmArguments";
  SourceWriter source({"interleaved_gemm", "interleaved_gemm", arguments}, shape, threads, members);
  source.constant("kRows", shape.rows);
  source.constant("kCols", shape.rhs);
  source.constant("kDepth", shape.cols);
  source.constant("kDown", cut.rows.threads);
  source.constant("kAcross", cut.cols.threads);
  source.constant("kHeight", cut.rows.lines);
  source.constant("kWidth", cut.cols.lines);
  source.constant("kSlab", slab);
  source.constant("kAhead", kAhead);
  source.flag("kConjugateA", shape.a.conjugate);
  source.flag("kConjugateB", shape.b.conjugate);
  source.flag("kSharedA", shares_a);
  source.flag("kSharedB", shares_b);
  source.flag("kNested", shape.a.spacing == Spacing::kNested ||
                             shape.b.spacing == Spacing::kNested ||
                             shape.result.spacing == Spacing::kNested);
  const int depths = std::min(kAhead + 1, slabs) * slab;
  source.place("A", shape.type, depths * of_a);
  source.place("B", shape.type, depths * of_b);
  KernelPlan plan = source.finish(resident_blocks(cut, shape.type, threads));
  plan.parts = cut.rows.parts * cut.cols.parts;
  return plan;
}

}  // namespace ream::cuda
