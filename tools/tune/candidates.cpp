#include "candidates.hpp"

#include "core/integers.hpp"

namespace ream::tune {
namespace {

using cuda::GemmTuning;
using cuda::KernelShape;
using cuda::SolverTuning;
using kernel::kWarp;

constexpr int kQuarterRegisters = 512;  // Each quarter of a multiprocessor has these per lane.

// Returns caps on registers that let each quarter of a multiprocessor hold a warp more, or one
// fewer.
template <class Tuning>
std::vector<Tuning> with_other_caps(const Best<Tuning>& best) {
  constexpr int kMostWarps = 16;
  constexpr int kMostBlocks = 32;
  const int warps = kQuarterRegisters / round_up(best.registers, 8);
  std::vector<Tuning> found;
  for (const int wanted : {warps + 1 + warps / 8, warps - 1}) {
    Tuning tuning = best.tuning;
    tuning.blocks = 4 * wanted * kWarp / best.threads;
    const bool may_pay = wanted > warps ? !best.spills : best.spills;
    if (may_pay && wanted <= kMostWarps && tuning.blocks >= 1 && tuning.blocks <= kMostBlocks) {
      found.push_back(tuning);
    }
  }
  return found;
}

template <class Tuning>
std::vector<Tuning> with_other_copies(const KernelShape& shape, Tuning tuning) {
  if (!shape.is_interleaved()) {
    tuning.widest_copies = !tuning.widest_copies;
    return {tuning};
  }
  if (size_of(shape.type) != 4) return {};
  tuning.via_registers = !tuning.via_registers;
  Tuning uncapped = tuning;
  uncapped.blocks = 1;
  return {tuning, uncapped};
}

std::vector<GemmTuning> rectangles(const KernelShape& shape, cuda::Architecture architecture) {
  std::array<int, 2> left{6, 4};  // plain, and on tensor cores
  std::vector<GemmTuning> found;
  for (const GemmTuning& tuning : cuda::ranked_rectangles(shape, architecture)) {
    if (left[tuning.tensor ? 1 : 0]-- > 0) found.push_back(with_block(shape, tuning, 128, 4 << 10));
  }
  return found;
}

// Returns a warp's instructions for one member and one step of k, idle lanes included.
double issue_slots(const KernelShape& shape, const GemmTuning& tuning) {
  const int warps = ceil_div(tuning.per_round * threads_per_member(shape, tuning), kWarp);
  const int products = tuning.height * tuning.width * (is_complex(shape.type) ? 4 : 1);
  return warps * (products + 2.0 * (tuning.height + tuning.width)) / tuning.per_round;
}

// For products that arithmetic limits, returns the rectangles and blocks that waste the fewest
// lanes.
std::vector<GemmTuning> full_warps(const KernelShape& shape, cuda::Architecture architecture,
                                   double share) {
  constexpr double kLimited = 0.93;
  constexpr int kMostThreads = 192;
  constexpr std::size_t kKept = 24;
  std::vector<GemmTuning> found;
  if (share > kLimited || shape.is_interleaved()) return found;
  for (GemmTuning tuning : cuda::ranked_rectangles(shape, architecture)) {
    for (const int members : {1, 2, 4}) {
      tuning.per_round = members;
      tuning.widest_copies = true;
      if (tuning.tensor || members * threads_per_member(shape, tuning) > kMostThreads) continue;
      found.push_back(tuning);
    }
  }
  std::ranges::stable_sort(found, {}, [&](const GemmTuning& t) { return issue_slots(shape, t); });
  found.resize(std::min(found.size(), kKept));
  return found;
}

// For each number of matrices in a warp, finds the fewest rows to a lane. Many rows to a lane cost
// many selects, which pays only while the rows are short and no lane is left over.
std::vector<int> lane_counts(const KernelShape& shape) {
  constexpr int kMostRowBytes = 800;
  constexpr std::size_t kKept = 3;
  const int n = shape.rows;
  std::vector<int> found;
  for (int slots = 1; slots <= n; ++slots) {
    const int lanes = ceil_div(n, slots);
    const int bytes = slots * n * size_of(shape.type);
    if (slots > 1 && bytes > kMostRowBytes) break;
    if (slots > 3 && (slots > 7 || kWarp % lanes != 0 || bytes > kMostRowBytes / 2)) continue;
    if (found.empty() || kWarp / lanes > kWarp / found.back()) found.push_back(lanes);
  }
  if (found.size() > kKept + (n <= 8 ? 1 : 0)) found.erase(found.begin());
  return found;
}

// Left alone, the compiler takes more registers than an elimination needs, and fewer warps fit.
SolverTuning with_cap(const KernelShape& shape, SolverTuning tuning) {
  const int words = size_of(shape.type) / 4;
  const auto for_rows = [&](int lanes, int cols) {
    return ceil_div(shape.rows, lanes) * words * (cols + 3) + 18;
  };
  int registers =
      for_rows(tuning.lanes, (tuning.panel > 0 ? 4 * tuning.panel : shape.cols) + shape.rhs);
  if (tuning.inverse_lanes > 0) {
    registers = std::max(registers, for_rows(tuning.inverse_lanes, shape.cols + 4));
  }
  const int warps = std::min(8, kQuarterRegisters / round_up(registers, 8));
  tuning.blocks = std::max(1, 4 * warps / tuning.warps);
  return tuning;
}

std::vector<SolverTuning> lane_groups(const KernelShape& shape) {
  std::vector<SolverTuning> found;
  for (const int lanes : lane_counts(shape)) {
    SolverTuning tuning{
        .lanes = lanes, .band = shape.rows > 12 ? 6 : kMaxSmallSize, .widest_copies = true};
    tuning = with_cap(shape, with_block(shape, tuning, shape.rows > 16 ? 1 : 2, 1));
    found.push_back(tuning);
    tuning.via_registers = true;
    if (shape.is_interleaved() && size_of(shape.type) == 4) found.push_back(tuning);
  }
  return found;
}

// An inverse's rows must fit into the registers of its lanes.
int inverse_lanes(const KernelShape& shape, int lanes) {
  constexpr int kMostRowBytes = 640;
  const int row_bytes = shape.rows * size_of(shape.type);
  while (ceil_div(shape.rows, lanes) * row_bytes > kMostRowBytes) lanes *= 2;
  return lanes;
}

// LU's tables have no panels, since they also serve rectangles and LUs without row swaps.
std::vector<SolverTuning> methods(const KernelShape& shape, Tuned operation) {
  constexpr int kMostSlots = 5;
  std::vector<SolverTuning> found = lane_groups(shape);
  if (operation == Tuned::kLu || shape.is_interleaved() || shape.rows <= 8) return found;
  for (int lanes = 2; lanes < 2 * shape.rows; lanes *= 2) {
    if (lanes > kWarp || ceil_div(shape.rows, lanes) > kMostSlots) continue;
    SolverTuning tuning{.lanes = lanes, .panel = 4, .widest_copies = true};
    if (operation == Tuned::kInverse) tuning.inverse_lanes = inverse_lanes(shape, lanes);
    found.push_back(with_cap(shape, with_block(shape, tuning, 2, 1)));
  }
  return found;
}

std::vector<SolverTuning> with_other_panels(const KernelShape& shape, SolverTuning tuning) {
  std::vector<SolverTuning> found;
  for (const int panel : {4, 8}) {
    tuning.panel = panel;
    found.push_back(with_cap(shape, tuning));
  }
  return found;
}

// Only Cholesky's plan limits the blocks of a multiprocessor.
std::vector<SolverTuning> with_fewer_residents(const KernelShape& shape, SolverTuning tuning) {
  constexpr int kMostBlocks = 32;
  std::vector<SolverTuning> found;
  if (shape.factors != Factors::kCholesky) return found;
  const int block_bytes = tuning.members * shape.rows * shape.cols * size_of(shape.type);
  for (const int kib : {0, 56, 72, 90, 112, 140, 170}) {
    tuning.resident = std::min(kMostBlocks, (kib << 10) / block_bytes);
    found.push_back(tuning);
  }
  return found;
}

std::vector<SolverTuning> with_other_bands(const KernelShape& shape, SolverTuning tuning) {
  std::vector<SolverTuning> found;
  for (const int band : {3, 4, 8, kMaxSmallSize}) {
    tuning.band = band;
    const bool shares_code = shape.rows > 2 * band && (band > 3 || shape.rows <= 12);
    if (shares_code || (band == kMaxSmallSize && shape.rows <= 18)) found.push_back(tuning);
  }
  return found;
}

std::vector<SolverTuning> solver_blocks(const KernelShape& shape, const SolverTuning& tuning) {
  std::vector<SolverTuning> found;
  const auto add = [&](int warps, int rounds) {
    found.push_back(with_cap(shape, with_block(shape, tuning, warps, rounds)));
  };
  const int warp_bytes = kWarp / tuning.lanes * shape.rows * shape.cols * size_of(shape.type);
  add(2, 1);
  if (shape.is_interleaved() || warp_bytes <= 4 << 10) add(4, 1);
  if (shape.is_interleaved() || warp_bytes <= 2 << 10) add(8, 1);
  if (warp_bytes <= 2 << 10) add(4, 2);
  if (warp_bytes <= 1 << 10) add(4, 4);
  return found;
}

}  // namespace

std::vector<GemmTuning> candidates(Stage stage, const Workload& workload,
                                   cuda::Architecture architecture, const Best<GemmTuning>& best) {
  const KernelShape shape = workload.shape();
  if (stage == Stage::kResidents) return {};
  if (stage == Stage::kMethod) return rectangles(shape, architecture);
  if (stage == Stage::kVariant) return full_warps(shape, architecture, best.share);
  // A cap that leaves a tensor instruction too few registers is an error, and other layouts of the
  // shape need more than this one.
  if (stage == Stage::kRegisters && best.tuning.tensor) return {};
  if (stage == Stage::kRegisters) return with_other_caps(best);
  if (stage == Stage::kCopies) return with_other_copies(shape, best.tuning);
  GemmTuning tuning = best.tuning;
  tuning.blocks = 1;
  std::vector<GemmTuning> found;
  for (const int bytes : {0, 8 << 10, 16 << 10}) {
    for (const int threads : {128, 256, 64}) {
      found.push_back(
          with_block(shape, tuning, threads, shape.is_interleaved() ? 3 * bytes : bytes));
    }
  }
  return found;
}

std::vector<SolverTuning> candidates(Stage stage, const Workload& workload,
                                     cuda::Architecture /*architecture*/,
                                     const Best<SolverTuning>& best) {
  const KernelShape shape = workload.shape();
  const Tuned operation = workload.table.operation;
  if (stage == Stage::kMethod) return methods(shape, operation);
  if (stage == Stage::kVariant && best.tuning.panel > 0)
    return with_other_panels(shape, best.tuning);
  if (stage == Stage::kVariant) return with_other_bands(shape, best.tuning);
  if (stage == Stage::kResidents) return with_fewer_residents(shape, best.tuning);
  if (stage == Stage::kRegisters) return with_other_caps(best);
  if (stage == Stage::kCopies) return with_other_copies(shape, best.tuning);
  return solver_blocks(shape, best.tuning);
}

}  // namespace ream::tune
