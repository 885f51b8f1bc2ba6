#include "cpu/backend.hpp"
#include "cpu/vectors/cross_sums.hpp"
#include "cpu/vectors/member_sums.hpp"
#include "cpu/vectors/stream.hpp"

namespace ream::cpu {
namespace {

// A member is worth sharing among threads from this size on.
constexpr std::int64_t kLongBytes = 1 << 20;

// Squares that underflowed cannot matter to a norm from 2^-450 up. A NaN is right as it is.
bool is_out_of_range(double norm) {
  // Not ||, whose branch would keep a loop from being vectorised.
  return (norm < 0x1p-450) != (norm > std::numeric_limits<double>::max());
}

template <class Real, int kParts>
void store_as(const double* __restrict sums, std::int64_t count, std::byte* results,
              std::int64_t stride) {
  if (stride == kParts * sizeof(Real)) {
    std::copy_n(sums, count * kParts, reinterpret_cast<Real*>(results));
    return;
  }
  for (std::int64_t i = 0; i < count; ++i) {
    std::copy_n(sums + i * kParts, kParts, reinterpret_cast<Real*>(results + i * stride));
  }
}

// Takes the root of each sum, and says whether all were in range.
bool take_roots(double* sums, std::int64_t count) {
  std::int64_t strays = 0;
  const auto body = [&](std::int64_t first, std::int64_t last) {
    std::int64_t found = 0;
    for (std::int64_t i = first; i < last; ++i) {
      sums[i] = std::sqrt(sums[i]);
      found += is_out_of_range(sums[i]) ? 1 : 0;
    }
    strays = found;
    return Outcome{};
  };
  // For the wider vectors that a task may use.
  const RangeTask task(body);
  task(0, count);
  return strays == 0;
}

// Of members along the batch's first axis. Squares have been summed as they are, and only if that
// left the range does sum_scaled(member, factor) sum them again. Those of singles always fit.
template <class Again>
void store_results(const ReductionProblem& problem, std::int64_t first, std::int64_t count,
                   double* sums, const Again& sum_scaled) {
  const Matrices& result = problem.result;
  if (problem.kind == Reduction::kNorm && !take_roots(sums, count) &&
      result.type == Dtype::kFloat64) {
    for (std::int64_t i = 0; i < count; ++i) {
      if (!is_out_of_range(sums[i])) continue;
      const double factor = sums[i] < 1 ? Range<double>::kRescale : 1 / Range<double>::kRescale;
      sums[i] = std::sqrt(sum_scaled(first + i, factor).real()) / factor;
    }
  }
  with_floating_type(result.type, [&]<class T>() {
    store_as<RealOf<T>, std::floating_point<T> ? 1 : 2>(
        sums, count, result.member(problem.batch, first), result.batch_stride[0]);
  });
}

[[gnu::noinline]] void store_tile(const ReductionProblem& problem, const MemberSums& along,
                                  std::int64_t first, std::int64_t count, double* sums) {
  store_results(problem, first, count, sums,
                [&](std::int64_t member, double factor) { return along.of(member, factor); });
}

// Members [first, last), by sum_tile(first, count, sums) for neighbours along the first axis.
template <class SumTile>
Outcome reduce_tiles(const ReductionProblem& problem, const MemberSums& along, std::int64_t first,
                     std::int64_t last, const SumTile& sum_tile) {
  std::array<double, kTileDoubles> sums;
  const std::int64_t tile = kTileDoubles / (is_complex(problem.result.type) ? 2 : 1);
  const std::int64_t axis = problem.batch.extent[0];
  while (first < last) {
    std::int64_t count = std::min(tile, last - first);
    if (problem.batch.rank > 1) count = std::min(count, axis - first % axis);
    sum_tile(first, count, sums.data());
    store_tile(problem, along, first, count, sums.data());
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
  const auto sum_tile = [&](std::int64_t first, std::int64_t count, double* sums) {
    if (along.is_one_chunk()) {
      along.of_neighbours(first, count, sums);
    } else {
      const int parts = is_complex(problem.result.type) ? 2 : 1;
      for (std::int64_t i = 0; i < count; ++i) {
        const Scalar sum = along.of(first + i, 1);
        std::copy_n(reinterpret_cast<const double*>(&sum), parts, sums + i * parts);
      }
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
    Scalar sum = sum_scaled(member, 1);
    store_results(problem, member, 1, reinterpret_cast<double*>(&sum), sum_scaled);
  }
  return {};
}

}  // namespace ream::cpu
