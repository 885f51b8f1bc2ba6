#include "candidates.hpp"

#include "core/integers.hpp"

namespace ream::tune {
namespace {

using cuda::GemmTuning;
using cuda::KernelShape;
using cuda::SolverTuning;
using kernel::kWarp;

// Caps on registers that let each quarter of a multiprocessor hold one or two warps more.
template <class Tuning>
std::vector<Tuning> with_fewer_registers(const Best<Tuning>& best) {
  constexpr int kQuarterRegisters = 512;  // per lane
  constexpr int kMostWarps = 16;
  constexpr int kMostBlocks = 32;
  const int warps = kQuarterRegisters / round_up(best.registers, 8);
  std::vector<Tuning> found;
  for (const int wanted : {warps + 1, warps + std::max(2, warps / 2)}) {
    Tuning tuning = best.tuning;
    tuning.blocks = 4 * wanted * kWarp / best.threads;
    if (wanted <= kMostWarps && tuning.blocks <= kMostBlocks) found.push_back(tuning);
  }
  return found;
}

template <class Tuning>
std::vector<Tuning> with_other_copies(Tuning tuning) {
  tuning.widest_copies = !tuning.widest_copies;
  return {tuning};
}

std::vector<GemmTuning> rectangles(const KernelShape& shape, cuda::Architecture architecture) {
  std::array<int, 2> left{6, 4};  // plain, and on tensor cores
  std::vector<GemmTuning> found;
  for (const GemmTuning& tuning : cuda::ranked_rectangles(shape, architecture)) {
    if (left[tuning.tensor ? 1 : 0]-- > 0) found.push_back(with_block(shape, tuning, 128, 4 << 10));
  }
  return found;
}

// For each number of matrices in a warp, the fewest rows to a lane; of those, the most that
// registers allow, since the work of a step is shared by all of them.
std::vector<int> lane_counts(const KernelShape& shape) {
  constexpr int kMostRowBytes = 720;
  constexpr int kMostSlots = 8;
  constexpr std::size_t kKept = 4;
  const int n = shape.rows;
  std::vector<int> found;
  for (int slots = 1; slots <= std::min(n, kMostSlots); ++slots) {
    const int lanes = ceil_div(n, slots);
    if (slots > 1 && slots * n * size_of(shape.type) > kMostRowBytes) break;
    if (found.empty() || kWarp / lanes > kWarp / found.back()) found.push_back(lanes);
  }
  if (found.size() > kKept) found.erase(found.begin(), found.end() - kKept);
  return found;
}

std::vector<SolverTuning> lane_groups(const KernelShape& shape) {
  std::vector<SolverTuning> found;
  for (const int lanes : lane_counts(shape)) {
    const int band = shape.rows > 12 ? 4 : kMaxSmallSize;
    found.push_back(with_block(shape, {.lanes = lanes, .band = band}, 2, 1));
    // The relay saves selects between a lane's rows, and pairs of lanes read it in half the time.
    const int even = round_up(lanes, 2);
    if (lanes > 1 && lanes < shape.rows) {
      const int relayed = kWarp / even == kWarp / lanes ? even : lanes;
      found.push_back(with_block(shape, {.lanes = relayed, .relay = true, .band = band}, 2, 1));
    }
  }
  return found;
}

std::vector<SolverTuning> with_other_bands(const KernelShape& shape, SolverTuning tuning) {
  std::vector<SolverTuning> found;
  for (const int band : {2, 4, 6, 8, kMaxSmallSize}) {
    tuning.band = band;
    const bool shares_code = shape.rows > 2 * band;
    if (shares_code || (band == kMaxSmallSize && shape.rows <= 20)) found.push_back(tuning);
  }
  if (shape.rows < 8) found.clear();
  return found;
}

}  // namespace

std::vector<GemmTuning> candidates(Stage stage, const KernelShape& shape,
                                   cuda::Architecture architecture, const Best<GemmTuning>& best) {
  if (stage == Stage::kMethod) return rectangles(shape, architecture);
  if (stage == Stage::kBand) return {};
  if (stage == Stage::kRegisters) return with_fewer_registers(best);
  if (stage == Stage::kCopies) return with_other_copies(best.tuning);
  GemmTuning tuning = best.tuning;
  tuning.blocks = 1;
  std::vector<GemmTuning> found;
  for (const int bytes : {0, 8 << 10, 16 << 10}) {
    for (const int threads : {128, 256, 64}) {
      found.push_back(with_block(shape, tuning, threads, bytes));
    }
  }
  return found;
}

std::vector<SolverTuning> candidates(Stage stage, const KernelShape& shape,
                                     cuda::Architecture /*architecture*/,
                                     const Best<SolverTuning>& best) {
  if (stage == Stage::kMethod) return lane_groups(shape);
  if (stage == Stage::kBand) return with_other_bands(shape, best.tuning);
  if (stage == Stage::kRegisters) return with_fewer_registers(best);
  if (stage == Stage::kCopies) return with_other_copies(best.tuning);
  SolverTuning tuning = best.tuning;
  tuning.blocks = 1;
  std::vector<SolverTuning> found{with_block(shape, tuning, 1, 1), with_block(shape, tuning, 4, 1)};
  const int warp_bytes = kWarp / tuning.lanes * shape.rows * shape.cols * size_of(shape.type);
  if (shape.is_interleaved() || warp_bytes <= 4 << 10) {
    found.push_back(with_block(shape, tuning, 8, 1));
    found.push_back(with_block(shape, tuning, 4, 2));
  }
  if (warp_bytes <= 1 << 10) found.push_back(with_block(shape, tuning, 4, 4));
  return found;
}

}  // namespace ream::tune
