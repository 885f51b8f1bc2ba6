#include "core/integers.hpp"
#include "cpu/paths.hpp"
#include "cpu/sparse/columns.hpp"
#include "cpu/sparse/product.hpp"
#include "cpu/vectors/stream.hpp"

namespace ream::cpu {
namespace {

// Threads share out pieces of whole rows, of about this many entries and rows together.
constexpr std::int64_t kPieceWeight = 4096;
// An entry's time, in the multiply-adds that run_split counts.
constexpr double kEntryWork = 3;

std::int64_t weight_of(const CsrPattern& pattern) {
  return pattern.entries + pattern.rows;
}

// The first row for which reached(row, entries before it) holds, or the number of rows.
template <class Test>
std::int64_t first_row_where(const CsrPattern& pattern, const Test& reached) {
  const AnyIndices row_start(pattern.row_start);
  std::int64_t low = 0;
  for (std::int64_t high = pattern.rows; low < high;) {
    const std::int64_t middle = low + (high - low) / 2;
    if (reached(middle, row_start[middle] - pattern.base)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

std::int64_t first_row_of(const CsrPattern& pattern, std::int64_t piece) {
  const std::int64_t weight = piece * kPieceWeight;
  if (weight == 0) return 0;
  if (weight >= weight_of(pattern)) return pattern.rows;
  return first_row_where(
      pattern, [&](std::int64_t row, std::int64_t entries) { return row + entries >= weight; });
}

// How many rows lie wholly within the first `limit` entries, which are not all of them.
std::int64_t rows_within(const CsrPattern& pattern, std::int64_t limit) {
  return first_row_where(
             pattern, [&](std::int64_t /*row*/, std::int64_t entries) { return entries > limit; }) -
         1;
}

// Compares a sample of rows with the next ones.
Texture texture_of(const SpmvProblem& problem) {
  constexpr std::int64_t kCacheBytes = 512 * 1024;
  constexpr std::int64_t kSamples = 16;
  constexpr std::int64_t kFar = 4096;
  const CsrPattern& pattern = problem.pattern;
  if (pattern.entries < kPieceWeight || pattern.rows < 2) return Texture::kRegular;
  const bool large_x = pattern.cols * size_of(problem.x.type) >= kCacheBytes;
  const AnyIndices row_start(pattern.row_start);
  const AnyIndices columns(pattern.columns);
  const auto length = [&](std::int64_t row) { return row_start[row + 1] - row_start[row]; };
  const auto first_column = [&](std::int64_t row) {
    return columns[std::min(row_start[row] - pattern.base, pattern.entries - 1)];
  };
  std::int64_t far = 0;
  std::int64_t unequal = 0;
  for (std::int64_t sample = 0; sample < kSamples; ++sample) {
    // Plus the sample's number, lest all of them fall on the edges of a grid.
    const std::int64_t row = (pattern.rows / kSamples * sample + sample) % (pattern.rows - 1);
    far += large_x && std::abs(first_column(row + 1) - first_column(row)) > kFar ? 1 : 0;
    unequal += length(row) != length(row + 1) ? 1 : 0;
  }
  if (far > kSamples / 2) return Texture::kScattered;
  return unequal > kSamples / 2 ? Texture::kRagged : Texture::kRegular;
}

// Members that share cache lines take turns at each piece, while it is in the cache.
bool is_interleaved(const SpmvProblem& problem) {
  const auto interleaved = [](const Matrices& vectors) {
    return vectors.batch_stride[0] != 0 &&
           std::abs(vectors.batch_stride[0]) < std::abs(vectors.row_stride);
  };
  return interleaved(problem.values) || interleaved(problem.x) || interleaved(problem.y);
}

template <class Product>
Outcome multiply(const SpmvProblem& problem) {
  const CsrPattern& pattern = problem.pattern;
  const std::int64_t members = problem.batch.count;
  const std::int64_t pieces = ceil_div(weight_of(pattern), kPieceWeight);
  const bool interleaved = is_interleaved(problem);
  const Texture texture = texture_of(problem);
  const std::int64_t irregular_rows =
      texture == Texture::kRegular ? 0 : rows_within(pattern, pattern.entries - kLookAhead);
  const auto body = [&](std::int64_t first, std::int64_t last) {
    while (first < last) {
      const std::int64_t member = interleaved ? first % members : first / pieces;
      const std::int64_t piece = interleaved ? first / members : first % pieces;
      const std::int64_t count = interleaved ? 1 : std::min(pieces - piece, last - first);
      const std::int64_t from = first_row_of(pattern, piece);
      const std::int64_t to = first_row_of(pattern, piece + count);
      const std::int64_t middle = std::clamp(irregular_rows, from, to);
      const Product product(problem, member);
      if (texture == Texture::kRagged)
        product.template multiply_rows<Texture::kRagged>(from, middle);
      if (texture == Texture::kScattered)
        product.template multiply_rows<Texture::kScattered>(from, middle);
      product.template multiply_rows<Texture::kRegular>(middle, to);
      first += count;
    }
    return Outcome{};
  };
  const auto weight = static_cast<double>(std::min(weight_of(pattern), kPieceWeight));
  return run_stream(members * pieces, kEntryWork * weight, RangeTask::fused(body));
}

// A member stays with one thread: others would need sums of their own, or would change the order.
template <class Product>
Outcome multiply_transposed(const SpmvProblem& problem) {
  const CsrPattern& pattern = problem.pattern;
  const bool conjugated = problem.op == Transpose::kConjugate;
  const bool scattered = texture_of(problem) == Texture::kScattered;
  const auto body = [&](std::int64_t first, std::int64_t last) {
    for (std::int64_t member = first; member < last; ++member) {
      const Product product(problem, member);
      scattered ? product.template multiply_transposed<true>(conjugated)
                : product.template multiply_transposed<false>(conjugated);
    }
    return Outcome{};
  };
  const auto weight = static_cast<double>(weight_of(pattern) + pattern.cols);
  return run_stream(problem.batch.count, kEntryWork * weight, RangeTask::fused(body));
}

template <bool kTransposed>
Outcome run_sparse(const SpmvProblem& problem, double /*work*/) {
  const auto run_as = [&]<class Product>() {
    return kTransposed ? multiply_transposed<Product>(problem) : multiply<Product>(problem);
  };
  const Matrices& columns = problem.pattern.columns;
  const bool packed = is_packed(columns) && is_packed(problem.values) && is_packed(problem.x) &&
                      (!kTransposed || is_packed(problem.y));
  return with_floating_type(problem.y.type, [&]<class T>() {
    if (!packed) return run_as.template operator()<SparseProduct<T, AnyIndices, Strided>>();
    if (columns.type == Dtype::kInt32) {
      return run_as.template operator()<SparseProduct<T, Packed<const std::int32_t>, Packed>>();
    }
    return run_as.template operator()<SparseProduct<T, Packed<const std::int64_t>, Packed>>();
  });
}

bool suits_columns(const SpmvProblem& problem) {
  const Matrices& indexed = problem.op == Transpose::kNone ? problem.x : problem.y;
  const auto is_shared = [](const Matrices& array) { return array.batch_stride[0] == 0; };
  return problem.batch.rank > 0 && indexed.batch_stride[0] == size_of(indexed.type) &&
         is_shared(problem.values) && is_shared(problem.beta.array) && problem.alpha.is_value() &&
         problem.pattern.entries > 0 &&
         problem.pattern.cols < std::numeric_limits<std::int32_t>::max() && uses_simd() &&
         with_floating_type(
             indexed.type, [&]<class T>() { return narrow<T>(problem.alpha.value) != T{}; });
}

// Threads share out the rows. Those of a transposed product all add to y, and so they share out
// the members, in groups so wide that they seldom write to one cache line.
Outcome multiply_by_columns(const SpmvProblem& problem, double /*work*/) {
  constexpr std::int64_t kGroupBytes = 256;
  const CsrPattern& pattern = problem.pattern;
  const bool transposed = problem.op != Transpose::kNone;
  const bool is_regular = transposed && texture_of(problem) == Texture::kRegular;
  const std::int64_t line = problem.batch.extent[0];
  const std::int64_t group = kGroupBytes / size_of(problem.y.type);
  const std::int64_t each = transposed ? std::max<std::int64_t>(line / group, 1)
                                       : ceil_div(weight_of(pattern), kPieceWeight);
  const auto body = [&](std::int64_t first, std::int64_t last) {
    while (first < last) {
      const std::int64_t from = first % each;
      const std::int64_t to = std::min(each, from + last - first);
      SparseColumns part{first / each * line, line, 0, pattern.rows, is_regular,
                         problem.alpha.value, {}};
      part.beta = scalar_of<Scalar>(problem.beta, problem.batch, part.first_member);
      if (transposed) {
        part.first_member += from * group;
        part.members = (to == each ? line : to * group) - from * group;
      } else {
        part.first_row = first_row_of(pattern, from);
        part.last_row = first_row_of(pattern, to);
      }
      multiply_columns(problem, part);
      first += to - from;
    }
    return Outcome{};
  };
  const double work = static_cast<double>(weight_of(pattern)) / static_cast<double>(each) *
                      (kEntryWork + work_of_moving(line * size_of(problem.y.type)));
  return run_stream(problem.batch.count / line * each, work, RangeTask(body));
}

constexpr std::array<Path<SpmvProblem>, 3> kSpmvPaths{
    {{"columns", suits_columns, multiply_by_columns},
     {"rows", [](const SpmvProblem& problem) { return problem.op == Transpose::kNone; },
      run_sparse<false>},
     {"transposed", nullptr, run_sparse<true>}}};

}  // namespace

Outcome run(const SpmvProblem& problem) {
  return run_paths(kSpmvPaths, problem,
                   kEntryWork * static_cast<double>(weight_of(problem.pattern)));
}

}  // namespace ream::cpu
