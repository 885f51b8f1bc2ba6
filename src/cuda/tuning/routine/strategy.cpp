#include "cuda/tuning/routine/strategy.hpp"

#include <bit>
#include <limits>
#include <numeric>
#include <optional>

#include "core/integers.hpp"
#include "cuda/tuning/measured.hpp"

namespace ream::cuda {

using namespace routine;

namespace {

using kernel::kVectorBytes;
using kernel::kWarp;

// A thread keeps at most this much of its arrays in registers, and factors no larger a matrix.
constexpr int kRegisterBytes = 1024;
constexpr int kThreadMatrixBytes = 512;
// Past this many instructions, a kernel overflows the instruction cache and is slow to compile.
constexpr double kMostCode = 6000;
constexpr double kMostUnrollLimit = 2048;
constexpr double kLeastUnrollLimit = 128;
// With this many warps, a multiprocessor has work while some of them wait.
constexpr int kEnoughWarps = 8;
constexpr std::int32_t kEnd = std::numeric_limits<std::int32_t>::max();  // No position is later.
constexpr int kReservedBytes = 1024;  // The driver takes this much shared memory for each block.

// Returns how many entries of a column one access can take, where they lie at multiples of `bytes`.
int run_of(Dtype type, int n, int bytes = kVectorBytes) {
  return std::gcd(std::gcd(bytes, kVectorBytes) / ream::size_of(type), n);
}

SolverTuning tuning_of(const Survey& survey, const Solver& solver) {
  const int n = survey.size_of(solver);
  if (n > kMaxSmallSize) return {.lanes = kWarp};
  const KernelShape shape{.type = dtype_of(survey.variable(solver.a)), .rows = n};
  const SolverTuning tuning = measured_solve(shape);
  // A routine's matrix has no padding, so panels suit it only if its columns fall into different
  // banks. It also passes through the registers once.
  constexpr int kMostBytes = 640;
  const bool suits_panels = solver.kind == Solver::Kind::kSolve && survey.columns_of(solver) == 1 &&
                            n / run_of(shape.type, n) % 2 == 1 &&
                            ceil_div(n, tuning.lanes) * n * ream::size_of(shape.type) <= kMostBytes;
  return tuning.panel == 0 || suits_panels ? tuning : measured_lu(shape);
}

// Lanes of one group read neighbouring elements, or all the same one. Returns the distance between
// members at which the groups of a warp then collide least.
int pitch_for(int bytes, int alignment, int lanes) {
  constexpr int kBankRowBytes = 128;
  const int width = lanes == 1 ? alignment : static_cast<int>(sizeof(double));
  const auto cycles = [&](int pitch, int step) {
    return bank_cycles(width, [&](int lane) {
      return std::min(lane / lanes, kWarp / lanes - 1) * pitch + lane % lanes * step;
    });
  };
  int best = round_up(bytes, alignment);
  if (bytes == 0 || alignment < 4) return best;
  for (int pitch = best; pitch < bytes + kBankRowBytes; pitch += alignment) {
    if (cycles(pitch, width) + cycles(pitch, 0) < cycles(best, width) + cycles(best, 0))
      best = pitch;
  }
  return best;
}

class Planner {
 public:
  Planner(const Survey& survey, const RoutineShape& shape, Architecture gpu)
      : survey_(survey), program_(survey.program()), shape_(shape), gpu_(gpu) {
    for (VariableId id = 0; id < std::ssize(program_.variables); ++id) {
      const Variable& variable = survey.variable(id);
      const bool is_used = survey.span_of(id).first >= 0;
      if (is_used && variable.elements() > 0 && !variable.extents.empty()) arrays_.push_back(id);
    }
  }

  Strategy choose() const {
    std::optional<Strategy> best = for_threads();
    if (best && resident_warps(*best) >= kEnoughWarps) return *best;
    // More lanes leave room for more warps, but that is of use only if the lanes have work. Past
    // enough warps, they only repeat more of the scalar work.
    constexpr double kLeastGain = 1.25;
    for (int lanes = least_lanes();; lanes = static_cast<int>(std::bit_floor(2U * lanes))) {
      const Strategy next = for_groups(lanes);
      if (!best || !is_roomy(*best) ||
          survey_.path(program_.body, best->lanes) >
              kLeastGain * survey_.path(program_.body, lanes)) {
        best = next;
      }
      if (lanes == kWarp || resident_warps(next) >= kEnoughWarps) return *best;
    }
  }

 private:
  bool is_argument(VariableId id) const { return id < program_.argument_count; }

  int resident_blocks(const Strategy& strategy) const {
    if (!strategy.is_on_chip) return 0;
    return (gpu_.shared_capacity() + kReservedBytes) /
           (strategy.tile_bytes + strategy.members() + kReservedBytes);
  }
  int resident_warps(const Strategy& strategy) const {
    return resident_blocks(strategy) * strategy.warps;
  }

  // Returns whether one block can compute while another loads.
  bool is_roomy(const Strategy& strategy) const { return resident_blocks(strategy) >= 2; }

  // The largest matrix must fit the registers of its lanes.
  SolverTuning largest_tuning() const {
    SolverTuning largest;
    std::int64_t most = 0;
    for (const Solver* const solver : survey_.solvers()) {
      if (survey_.variable(solver->a).bytes() <= most) continue;
      most = survey_.variable(solver->a).bytes();
      largest = tuning_of(survey_, *solver);
    }
    return largest;
  }

  int least_lanes() const {
    int lanes = 2;
    for (const Solver* const solver : survey_.solvers()) {
      lanes = std::max(lanes, tuning_of(survey_, *solver).lanes);
    }
    return lanes;
  }

  // Gives every array a tile, unless all members read the same one or a trip has it to itself.
  Strategy with_tiles(int lanes) const {
    Strategy strategy;
    strategy.lanes = lanes;
    strategy.unroll_limit = kLeastUnrollLimit;
    strategy.variables.resize(program_.variables.size());
    for (const VariableId id : arrays_) {
      const bool is_shared = is_argument(id) && shape_.layouts()[id].spacing == Spacing::kShared;
      strategy.variables[id].home = is_shared                             ? Home::kMemory
                                    : lanes > 1 && survey_.is_private(id) ? Home::kThread
                                                                          : Home::kTile;
    }
    for (VariableId id = 0; id < std::ssize(program_.variables); ++id) {
      if (survey_.variable(id).storage == Storage::kTable)
        strategy.variables[id].home = Home::kTable;
    }
    return strategy;
  }

  std::optional<Strategy> for_threads() const {
    for (const Solver* const solver : survey_.solvers()) {
      if (survey_.variable(solver->a).bytes() > kThreadMatrixBytes) return {};
    }
    Strategy strategy = with_tiles(1);
    const auto is_too_long = [&] {
      return survey_.code_size(program_.body, strategy.unroll_limit) > kMostCode;
    };
    strategy.unroll_limit = kMostUnrollLimit;
    while (is_too_long() && strategy.unroll_limit > kLeastUnrollLimit) strategy.unroll_limit /= 2;
    // A thread's solvers are always unrolled, and a group's are shorter.
    if (is_too_long() && !survey_.solvers().empty()) return {};
    move_to_registers(strategy);
    // Neighbouring threads reach neighbouring members of an interleaved array by themselves. An
    // output needs a tile if its member may fail, and gains from one if it is passed through again.
    stream(strategy, [&](VariableId id) {
      return shape_.layouts()[id].interleaved &&
             (!survey_.variable(id).is_written ||
              (program_.failures.empty() && survey_.passes_through(id) <= 1));
    });
    lay_out(strategy, 2);
    if (resident_warps(strategy) < kEnoughWarps) lay_out(strategy, 1);
    // With fewer blocks than this, another pass through memory costs less than the waiting does.
    constexpr int kLeastBlocks = 3;
    if (resident_blocks(strategy) < kLeastBlocks && program_.failures.empty()) {
      stream(strategy, [&](VariableId id) { return shape_.layouts()[id].interleaved; });
      lay_out(strategy, 1);
    }
    strategy.has_few_warps = resident_warps(strategy) < kEnoughWarps;
    return strategy;
  }

  // The smallest arrays go first. An argument goes only if a thread can load it by itself.
  void move_to_registers(Strategy& strategy) const {
    const std::vector<bool> is_fixed = survey_.have_constant_subscripts(strategy.unroll_limit);
    std::vector<VariableId> ids = arrays_;
    std::ranges::stable_sort(ids, {}, [&](VariableId id) { return survey_.variable(id).bytes(); });
    std::vector<Claim> claims;
    for (const VariableId id : ids) {
      if (strategy.variables[id].home != Home::kTile || !is_fixed[id]) continue;
      if (is_argument(id) && !shape_.layouts()[id].interleaved && shape_.layouts()[id].rank > 0) {
        continue;
      }
      claims.push_back(claim_of(id, survey_.variable(id).bytes()));
      if (most_live(claims) <= kRegisterBytes) {
        strategy.variables[id].home = Home::kThread;
      } else {
        claims.pop_back();
      }
    }
  }

  // Returns the most bytes that are live at once while the last claim is.
  static std::int64_t most_live(const std::vector<Claim>& claims) {
    std::int64_t most = 0;
    for (const Claim& claim : claims) {
      if (claim.live_from > claims.back().live_to || claim.live_to < claims.back().live_from)
        continue;
      std::int64_t bytes = 0;
      for (const Claim& other : claims) {
        if (other.live_from <= claim.live_from && claim.live_from <= other.live_to)
          bytes += other.size;
      }
      most = std::max(most, bytes);
    }
    return most;
  }

  template <class Test>
  void stream(Strategy& strategy, const Test& test) const {
    for (VariableId id = 0; id < program_.argument_count; ++id) {
      Home& home = strategy.variables[id].home;
      if (home == Home::kTile && test(id)) home = Home::kMemory;
    }
  }

  Strategy for_groups(int lanes) const {
    Strategy strategy = with_tiles(lanes);
    strategy.feeders = find_feeders(survey_);
    // A block of interleaved members takes enough of them to use whole lines of memory.
    constexpr int kInterleavedMembers = 16;
    const bool is_interleaved = std::ranges::any_of(shape_.layouts(), &ArgumentLayout::interleaved);
    const SolverTuning tuning = largest_tuning();
    int warps = tuning.lanes == lanes ? tuning.warps : 2;
    if (is_interleaved) warps = std::clamp(ceil_div(kInterleavedMembers, kWarp / lanes), warps, 8);
    for (lay_out(strategy, warps); !is_roomy(strategy) && warps > 1;) lay_out(strategy, warps /= 2);
    if (!is_roomy(strategy) && lanes == kWarp) {
      stream(strategy, [&](VariableId id) { return !survey_.variable(id).is_written; });
      lay_out(strategy, 1);
    }
    if (tuning.lanes == lanes && !survey_.solvers().empty()) {
      const int wanted = tuning.warps * tuning.blocks / strategy.warps;
      strategy.blocks = std::max(1, std::min(wanted, resident_blocks(strategy)));
    }
    return strategy;
  }

  Claim claim_of(VariableId id, std::int64_t bytes) const {
    const Variable& variable = survey_.variable(id);
    const std::int64_t alignment = ream::size_of(dtype_of(variable));
    if (!is_argument(id)) return {variable.live_from, variable.live_to, bytes, alignment};
    // A copy is as wide as the member's size and its place allow.
    const bool is_wide = bytes % kVectorBytes == 0 && !shape_.layouts()[id].interleaved;
    return {variable.is_read ? 0 : variable.live_from,
            variable.is_written ? kEnd : variable.live_to, bytes,
            is_wide ? kVectorBytes : alignment};
  }

  // A member's arrays lie together in its room, where those that are not live at once overlap. But
  // a thread's arguments have tiles of their own, which often need no padding.
  void lay_out(Strategy& strategy, int warps) const {
    strategy.warps = warps;
    std::int64_t bytes = 0;
    const auto take = [&](std::int64_t size, std::int64_t alignment) {
      const Residence residence{
          Home::kTile, static_cast<int>(bytes),
          pitch_for(static_cast<int>(size), static_cast<int>(alignment), strategy.lanes)};
      bytes +=
          round_up<std::int64_t>(std::int64_t{residence.pitch} * strategy.members(), kVectorBytes);
      return residence;
    };
    std::map<VariableId, Claim> claims;
    for (const VariableId id : arrays_) {
      if (strategy.variables[id].home != Home::kTile) continue;
      const Claim claim = claim_of(id, survey_.variable(id).bytes());
      if (strategy.lanes == 1 && is_argument(id)) {
        strategy.variables[id] = take(claim.size, claim.alignment);
      } else {
        claims.emplace(id, claim);
      }
    }
    const std::map<VariableId, VariableId> hosts = adapt_to_solvers(strategy, claims);
    std::vector<Claim> packed;
    std::int64_t alignment = sizeof(float);
    for (const auto& [id, claim] : claims) {
      packed.push_back(claim);
      alignment = std::max(alignment, claim.alignment);
    }
    const Residence room = take(pack(packed), alignment);
    auto placed = packed.begin();
    for (const auto& [id, claim] : claims) {
      Residence& residence = id == kNone ? strategy.spare_pivots : strategy.variables[id];
      residence = room;
      residence.offset += static_cast<int>(placed++->offset);
    }
    for (const auto& [guest, host] : hosts) strategy.variables[guest] = strategy.variables[host];
    strategy.tile_bytes = static_cast<int>(bytes);
    strategy.is_on_chip = bytes + strategy.members() <= gpu_.shared_capacity();
  }

  // Makes room for a group's pivots, of which the spare ones are claimed as kNone, and keeps what
  // feeders read. Returns the matrices that take the place of another array, each with that array.
  std::map<VariableId, VariableId> adapt_to_solvers(const Strategy& strategy,
                                                    std::map<VariableId, Claim>& claims) const {
    if (strategy.lanes == 1) return {};
    for (const Solver* const solver : survey_.solvers()) {
      const std::int64_t bytes = 2 * survey_.size_of(*solver) * ream::size_of(Dtype::kInt32);
      const bool needs_none =
          survey_.columns_of(*solver) == 1 && survey_.size_of(*solver) <= kMaxSmallSize;
      if (solver->kind == Solver::Kind::kFactor) claims.at(solver->pivots).size = bytes;
      if (solver->kind != Solver::Kind::kSolve || needs_none) continue;
      const Claim always{0, kEnd, 0, sizeof(std::int32_t)};
      Claim& spare = claims.try_emplace(kNone, always).first->second;
      spare.size = std::max(spare.size, bytes);
    }
    std::map<VariableId, VariableId> hosts;
    const auto claim_for = [&](VariableId id) {
      return claims.find(hosts.contains(id) ? hosts.at(id) : id);
    };
    for (const Feeder& feeder : strategy.feeders) {
      const VariableId matrix = feeder.solver->a;
      for (const VariableId id : feeder.reads) {
        if (const auto found = claim_for(id); found != claims.end()) {
          found->second.live_to = std::max(found->second.live_to, survey_.variable(matrix).live_to);
        }
      }
      const auto host = std::ranges::find_if(feeder.spent, [&](VariableId id) {
        return claims.contains(id) && claims.contains(matrix) &&
               claims.at(id).size >= claims.at(matrix).size &&
               claims.at(id).alignment >= claims.at(matrix).alignment;
      });
      if (host == feeder.spent.end()) continue;
      hosts[matrix] = *host;
      claims.erase(matrix);
    }
    return hosts;
  }

  const Survey& survey_;
  const Program& program_;
  const RoutineShape& shape_;
  Architecture gpu_;
  std::vector<VariableId> arrays_;  // These are the variables that are used and are not scalars.
};

}  // namespace

Strategy choose_strategy(const Survey& survey, const RoutineShape& shape, Architecture gpu) {
  return Planner(survey, shape, gpu).choose();
}

Eliminating way_of(const Survey& survey, const Strategy& strategy, const Solver& solver) {
  const SolverTuning tuning = tuning_of(survey, solver);
  const Dtype type = dtype_of(survey.variable(solver.a));
  const int n = survey.size_of(solver);
  if (tuning.panel == 0) return {.band = tuning.band};
  if (strategy.lanes == 1 || !std::has_single_bit(static_cast<unsigned>(strategy.lanes)))
    return {.band = measured_lu({.type = type, .rows = n}).band};
  const Residence& place = strategy.variables[solver.a];
  return {.panel = tuning.panel, .run = run_of(type, n, std::gcd(place.offset, place.pitch))};
}

}  // namespace ream::cuda
