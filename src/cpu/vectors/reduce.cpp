#include "core/paths.hpp"
#include "cpu/backend.hpp"
#include "cpu/crosswise.hpp"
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
  // The loop has no product to fuse, but gains from the wider vectors.
  return with_fma([=] {
    std::int64_t strays = 0;
    for (std::int64_t i = 0; i < count; ++i) {
      sums[i] = std::sqrt(sums[i]);
      strays += is_out_of_range(sums[i]) ? 1 : 0;
    }
    return strays == 0;
  });
}

// Stores the results of neighbouring members. Squares have been summed as they are, and only if
// that left the range does sum_scaled(member, scaling) sum them again. Those of singles always fit.
template <class Again>
void store_results(const ReductionProblem& problem, std::int64_t first, std::int64_t count,
                   double* sums, const Again& sum_scaled) {
  const Matrices& result = problem.result;
  if (problem.kind == Reduction::kNorm && !take_roots(sums, count) &&
      result.type == Dtype::kFloat64) {
    for (std::int64_t i = 0; i < count; ++i) {
      if (!is_out_of_range(sums[i])) continue;
      const double scaling = sums[i] < 1 ? Range<double>::kRescale : 1 / Range<double>::kRescale;
      sums[i] = std::sqrt(sum_scaled(first + i, scaling).real()) / scaling;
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
                [&](std::int64_t member, double scaling) { return along.of(member, scaling); });
}

// Reduces members [first, last), by sum_tile(first, count, sums) for neighbours along the first
// axis.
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
    return run_stream(problem.batch.count, work, RangeTask::fused(body));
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
  return run_stream(problem.batch.count, work, RangeTask(body));
}

std::int64_t member_bytes(const ReductionProblem& problem) {
  return problem.elements.count * size_of(problem.x.type) *
         (problem.kind == Reduction::kNorm ? 1 : 2);
}

bool has_few_long_members(const ReductionProblem& problem, const MemberSums& /*along*/) {
  constexpr std::int64_t kMembersPerThread = 4;
  return member_bytes(problem) >= kLongBytes &&
         problem.batch.count < kMembersPerThread * available_threads();
}

// All threads share each member in turn.
Outcome reduce_in_turn(const ReductionProblem& problem, const MemberSums& along, double /*work*/) {
  const auto sum_scaled = [&](std::int64_t member, double scaling) {
    return along.on_threads(member, scaling);
  };
  for (std::int64_t member = 0; member < problem.batch.count; ++member) {
    Scalar sum = sum_scaled(member, 1);
    store_results(problem, member, 1, reinterpret_cast<double*>(&sum), sum_scaled);
  }
  return {};
}

bool has_short_first_axis(const ReductionProblem& problem, const MemberSums& /*along*/) {
  return problem.elements.count > 0 && Crosswise::suits(problem.batch, member_bytes(problem));
}

Outcome reduce_crosswise(const ReductionProblem& problem, const MemberSums& /*along*/,
                         double work) {
  return Crosswise(problem.batch, member_bytes(problem)).run(work, [&](const Line& line) {
    ReductionProblem part = problem;
    part.batch = line.as_batch();
    for (Matrices* const operand : {&part.x, &part.y, &part.result}) line.cut(*operand);
    run(part);
  });
}

struct ReductionPath {
  const char* name;
  bool (*accepts)(const ReductionProblem&, const MemberSums&);
  Outcome (*run)(const ReductionProblem&, const MemberSums&, double work);
};

constexpr std::array<ReductionPath, 4> kReductionPaths{
    {{"across", suits_cross_sums, reduce_across},
     {"crosswise", has_short_first_axis, reduce_crosswise},
     {"long", has_few_long_members, reduce_in_turn},
     {"along", nullptr, reduce_along}}};

}  // namespace

Outcome run(const ReductionProblem& problem) {
  const MemberSums along(problem);
  return choose_path(kReductionPaths, problem, along)
      .run(problem, along, work_of_moving(member_bytes(problem)));
}

}  // namespace ream::cpu
