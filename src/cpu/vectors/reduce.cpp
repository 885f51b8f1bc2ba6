#include "cpu/backend.hpp"
#include "cpu/vectors/cross_sums.hpp"
#include "cpu/vectors/member_sums.hpp"
#include "cpu/vectors/stream.hpp"

namespace ream::cpu {
namespace {

// Squares that underflowed cannot matter to a sum from here up.
constexpr double kLeastSafeSum = 0x1p-900;
// A member is worth sharing among threads from this size on.
constexpr std::int64_t kLongBytes = 1 << 20;

// Squares are summed as they are, and only if that left the range, again after scaling by a power
// of two. Those of singles always fit a double.
template <class Again>
double root_of(double squares, const Again& sum_scaled) {
  if (!(squares < kLeastSafeSum) && !std::isinf(squares)) return std::sqrt(squares);
  const double factor = squares < 1 ? Range<double>::kRescale : 1 / Range<double>::kRescale;
  return std::sqrt(sum_scaled(factor).real()) / factor;
}

// Of members along the batch's first axis. sum_scaled takes a member and a factor.
template <class Again>
void store_results(const ReductionProblem& problem, std::int64_t first,
                   std::span<const Scalar> sums, const Again& sum_scaled) {
  std::byte* const results = problem.result.member(problem.batch, first);
  const std::int64_t stride = problem.result.batch_stride[0];
  const auto store = [&](const auto& result_of) {
    for (std::int64_t i = 0; i < std::ssize(sums); ++i) {
      *reinterpret_cast<decltype(result_of(i))*>(results + i * stride) = result_of(i);
    }
  };
  if (problem.kind != Reduction::kNorm) {
    with_floating_type(problem.result.type, [&]<class T>() {
      store([&](std::int64_t i) { return narrow<T>(sums[i]); });
    });
  } else if (problem.result.type == Dtype::kFloat32) {
    store([&](std::int64_t i) { return static_cast<float>(std::sqrt(sums[i].real())); });
  } else {
    store([&](std::int64_t i) {
      return root_of(sums[i].real(), [&](double factor) { return sum_scaled(first + i, factor); });
    });
  }
}

[[gnu::noinline]] void store_tile(const ReductionProblem& problem, const MemberSums& along,
                                  std::int64_t first, std::span<const Scalar> sums) {
  store_results(problem, first, sums,
                [&](std::int64_t member, double factor) { return along.of(member, factor); });
}

// Members [first, last), by sum_tile(first, count, sums) for neighbours along the first axis.
template <class SumTile>
Outcome reduce_tiles(const ReductionProblem& problem, const MemberSums& along, std::int64_t first,
                     std::int64_t last, const SumTile& sum_tile) {
  // Not Scalars, which would be cleared.
  std::array<double, 2 * kTile> parts;
  auto* const sums = reinterpret_cast<Scalar*>(parts.data());
  const std::int64_t axis = problem.batch.extent[0];
  while (first < last) {
    std::int64_t count = std::min(kTile, last - first);
    if (problem.batch.rank > 1) count = std::min(count, axis - first % axis);
    sum_tile(first, count, sums);
    store_tile(problem, along, first, {sums, sums + count});
    first += count;
  }
  return {};
}

// This picks the order of the sums, and so looks only at shapes and strides.
bool suits_cross_sums(const ReductionProblem& problem, const MemberSums& along) {
  constexpr std::int64_t kFewMembers = 8;
  constexpr std::int64_t kShortMember = 32;
  if (problem.batch.rank == 0 || problem.batch.extent[0] < kFewMembers) return false;
  if (along.is_one_chunk() || problem.elements.count == 0) return false;
  const auto interleaved = [](const Matrices& members, const Axes& stride) {
    return members.batch_stride[0] != 0 && std::abs(members.batch_stride[0]) < std::abs(stride[0]);
  };
  return problem.elements.count <= kShortMember || interleaved(problem.x, problem.x_stride) ||
         (problem.kind != Reduction::kNorm && interleaved(problem.y, problem.y_stride));
}

Outcome reduce_across(const ReductionProblem& problem, const MemberSums& along, double work) {
  return with_reduction(problem.kind, problem.x.type, [&]<Reduction kKind, class T>() {
    const CrossSums<kKind, T> across(problem);
    const auto body = [&](std::int64_t first, std::int64_t last) {
      return reduce_tiles(problem, along, first, last,
                          [&](auto... tile) { across.of_neighbours(tile...); });
    };
    return run_stream(problem.batch.count, work, RangeTask(body));
  });
}

Outcome reduce_along(const ReductionProblem& problem, const MemberSums& along, double work) {
  const auto sum_tile = [&](std::int64_t first, std::int64_t count, Scalar* sums) {
    if (along.is_one_chunk()) {
      along.of_neighbours(first, count, sums);
    } else {
      for (std::int64_t i = 0; i < count; ++i) sums[i] = along.of(first + i, 1);
    }
  };
  const auto body = [&](std::int64_t first, std::int64_t last) {
    return reduce_tiles(problem, along, first, last, sum_tile);
  };
  return run_stream(problem.batch.count, work, RangeTask(body, RangeTask::AsItIs{}));
}

}  // namespace

Outcome reduce(const ReductionProblem& problem) {
  constexpr std::int64_t kMembersPerThread = 4;
  const MemberSums along(problem);
  const std::int64_t bytes =
      problem.elements.count * size_of(problem.x.type) * (problem.kind == Reduction::kNorm ? 1 : 2);
  if (suits_cross_sums(problem, along)) return reduce_across(problem, along, work_of_moving(bytes));
  if (bytes < kLongBytes || problem.batch.count >= kMembersPerThread * available_threads()) {
    return reduce_along(problem, along, work_of_moving(bytes));
  }
  const auto sum_scaled = [&](std::int64_t member, double factor) {
    return along.on_threads(member, factor);
  };
  for (std::int64_t member = 0; member < problem.batch.count; ++member) {
    const Scalar sum = sum_scaled(member, 1);
    store_results(problem, member, {&sum, 1}, sum_scaled);
  }
  return {};
}

}  // namespace ream::cpu
