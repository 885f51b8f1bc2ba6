#include "cuda/tuning/reduction_plan.hpp"

#include <numeric>

#include "core/integers.hpp"
#include "cuda/kernels/vector_arguments.cuh"
#include "cuda/tuning/source.hpp"

namespace ream::cuda {
namespace {

using kernel::kVectorBytes;
using kernel::kWarp;

constexpr int kReducingThreads = 256;
constexpr int kUsualLoads = 4;

std::int64_t power_of_two_for(std::int64_t count) {
  return static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(count)));
}

// Returns how many groups of x a thread has on their way at once. With more, a dot product of
// single words would spill, and sooner if strides give each load an address of its own.
int groups_in_flight(const ReductionShape& shape) {
  const bool is_norm = shape.kind == Reduction::kNorm;
  const int bytes = is_norm && shape.dense && shape.chunked ? 128 : 64;
  return std::min(bytes / (shape.vector * size_of(shape.type)),
                  is_norm ? 16 : (shape.dense ? 12 : 8));
}

// Where one member's loads are fewer than that, a team takes several members.
int members_of_team(const ReductionShape& shape) {
  constexpr unsigned kMostMembers = 4;
  const unsigned members = groups_in_flight(shape) / shape.loads;
  return static_cast<int>(std::bit_floor(std::clamp(members, 1U, kMostMembers)));
}

int alignment_for(const Matrices& members, const Axes& strides, const ReductionShape& shape) {
  const int most = members.alignment(shape.vector * size_of(shape.type));
  return shape.dense ? most : Matrices{.batch_stride = strides}.alignment(most);
}

// L1 asks L2 for one line at a time, so a team's widest loads should take half a line together.
int lanes_of_short(std::int64_t groups, int group_bytes) {
  constexpr std::uint64_t kHalfLine = 64 / kVectorBytes;
  const std::uint64_t together = std::bit_floor(std::min<std::uint64_t>(groups, kHalfLine));
  const int least = group_bytes == kVectorBytes ? static_cast<int>(together) : 1;
  const std::int64_t one_round = power_of_two_for(ceil_div<std::int64_t>(groups, kUsualLoads));
  return static_cast<int>(std::clamp<std::int64_t>(one_round, least, kWarp));
}

// Joining lanes takes time, so a team has no more than make enough blocks to keep the GPU full.
std::int64_t lanes_for(const ReductionProblem& problem, const ReductionShape& shape) {
  constexpr std::int64_t kFillingThreads = 1 << 19;
  if (!shape.chunked) return shape.lanes;
  const std::int64_t groups = problem.elements.count / shape.vector;
  const std::int64_t one_round = power_of_two_for(ceil_div<std::int64_t>(groups, shape.loads));
  const auto teams = ceil_div<std::int64_t>(problem.batch.count, members_of_team(shape));
  const std::int64_t filling =
      power_of_two_for(ceil_div(kFillingThreads, std::max<std::int64_t>(teams, 1)));
  if (!shape.across) {
    const bool takes_block = filling > kWarp && one_round >= kReducingThreads;
    return takes_block ? kReducingThreads : std::min<std::int64_t>(one_round, kWarp);
  }
  // A warp's threads are then members, unless there are too few.
  const std::int64_t spare = kReducingThreads / power_of_two_for(problem.batch.extent[0]);
  const std::int64_t wanted = std::min<std::int64_t>(filling, kReducingThreads / kWarp);
  return std::min(one_round, std::max(spare, wanted));
}

}  // namespace

ReductionShape shape_of(const ReductionProblem& problem) {
  const Batch& elements = problem.elements;
  const int size = size_of(problem.x.type);
  const auto is_dense = [&](const Axes& strides) {
    return elements.count <= 1 || (elements.rank == 1 && strides[0] == size);
  };
  const auto is_across = [](const Matrices& members, const Axes& strides) {
    return members.batch_stride[0] != 0 && std::abs(members.batch_stride[0]) < std::abs(strides[0]);
  };
  ReductionShape shape{.type = problem.x.type, .kind = problem.kind};
  shape.batch_rank = static_cast<std::int8_t>(std::max(1, problem.batch.rank));
  shape.rank = static_cast<std::int8_t>(std::max(1, elements.rank));
  shape.dense = is_dense(problem.x_stride) &&
                (problem.kind == Reduction::kNorm || is_dense(problem.y_stride));
  const bool side_by_side = !shape.dense && (is_across(problem.x, problem.x_stride) ||
                                             is_across(problem.y, problem.y_stride));
  shape.across = side_by_side && elements.count > kWarp;
  // Short vectors are cut into whole groups, which keeps those of a packed batch aligned.
  const int widest = shape.dense ? kVectorBytes / size : 1;
  const bool is_long = elements.count >= kWarp * kUsualLoads * widest;
  shape.chunked = is_long || shape.across;
  shape.vector = static_cast<std::int8_t>(is_long ? widest : std::gcd(elements.count, widest));
  int loads = shape.across ? kUsualLoads : groups_in_flight(shape);
  if (!shape.chunked) {
    const std::int64_t groups = std::max<std::int64_t>(1, elements.count / shape.vector);
    if (!side_by_side) shape.lanes = lanes_of_short(groups, shape.vector * size);
    const auto each = static_cast<int>(ceil_div(groups, shape.lanes));
    loads = ceil_div(each, ceil_div(each, loads));  // Its rounds are then equally long.
  }
  shape.loads = static_cast<std::int8_t>(loads);
  shape.alignment =
      static_cast<std::int8_t>(std::min(alignment_for(problem.x, problem.x_stride, shape),
                                        alignment_for(problem.y, problem.y_stride, shape)));
  return shape;
}

KernelPlan plan_reduction(const ReductionShape& shape, Architecture /*architecture*/) {
  SourceWriter source({"reduce", "reduce", "ReductionArguments"}, {.type = shape.type},
                      kReducingThreads, members_of_team(shape));
  source.type("Sum", shape.kind == Reduction::kNorm
                         ? "Squares<T>"
                         : concat("Products<T, ", shape.kind == Reduction::kConjugatedDot, '>'));
  source.type("Count", shape.chunked ? "Index" : "unsigned");
  source.constant("kBatchRank", shape.batch_rank);
  source.constant("kRank", shape.rank);
  source.constant("kVector", shape.vector);
  source.constant("kLanes", shape.lanes);
  source.constant("kLoads", shape.loads);
  source.constant("kAlignment", shape.alignment);
  source.flag("kDense", shape.dense);
  source.flag("kAcross", shape.across);
  source.flag("kChunked", shape.chunked);
  source.place("Partials", Dtype::kFloat64,
               shape.chunked ? kReducingThreads * kernel::kMostSums : 0);
  return source.finish(4);
}

ReductionGrid grid_for(const ReductionProblem& problem, const ReductionShape& shape) {
  constexpr std::int64_t kCacheBytes = 64 << 20;
  // Joining the sums of a block with many members costs as much as several rounds.
  const int least_rounds = shape.across ? 8 : 1;
  const std::int64_t lanes = lanes_for(problem, shape);
  ReductionGrid grid{.lane_bits = std::countr_zero(static_cast<std::uint64_t>(lanes)),
                     .members = kReducingThreads / lanes * members_of_team(shape),
                     .streams = problem.floor_bytes() > kCacheBytes};
  if (!shape.across && lanes < kReducingThreads) return grid;
  const std::int64_t rounds = ceil_div(problem.elements.count / shape.vector, lanes * shape.loads);
  const std::int64_t blocks = ceil_div(problem.batch.count, grid.members);
  const std::int64_t most = std::min(ReductionGrid::kMostBlocks / blocks, rounds / least_rounds);
  if (most >= 2) grid.chunks = ceil_div(rounds, ceil_div(rounds, most));
  return grid;
}

}  // namespace ream::cuda
