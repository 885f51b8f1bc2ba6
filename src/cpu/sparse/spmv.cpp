#include "core/integers.hpp"
#include "cpu/backend.hpp"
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

std::int64_t first_row_of(const CsrPattern& pattern, std::int64_t piece) {
  const std::int64_t weight = piece * kPieceWeight;
  if (weight >= weight_of(pattern)) return pattern.rows;
  const AnyIndices row_start(pattern.row_start);
  std::int64_t low = 0;
  for (std::int64_t high = std::min(weight, pattern.rows); low < high;) {
    const std::int64_t middle = low + (high - low) / 2;
    if (row_start[middle] - pattern.base + middle < weight) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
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
  const auto body = [&](std::int64_t first, std::int64_t last) {
    while (first < last) {
      const std::int64_t member = interleaved ? first % members : first / pieces;
      const std::int64_t piece = interleaved ? first / members : first % pieces;
      const std::int64_t count = interleaved ? 1 : std::min(pieces - piece, last - first);
      Product(problem, member)
          .multiply_rows(first_row_of(pattern, piece), first_row_of(pattern, piece + count));
      first += count;
    }
    return Outcome{};
  };
  const auto weight = static_cast<double>(std::min(weight_of(pattern), kPieceWeight));
  return run_stream(members * pieces, kEntryWork * weight, RangeTask(body));
}

// A member stays with one thread: others would need sums of their own, or would change the order.
template <class Product>
Outcome multiply_transposed(const SpmvProblem& problem) {
  const CsrPattern& pattern = problem.pattern;
  const auto body = [&](std::int64_t first, std::int64_t last) {
    for (std::int64_t member = first; member < last; ++member) {
      Product(problem, member)
          .multiply_transposed(pattern.rows, pattern.cols, problem.op == Transpose::kConjugate);
    }
    return Outcome{};
  };
  const auto weight = static_cast<double>(weight_of(pattern) + pattern.cols);
  return run_stream(problem.batch.count, kEntryWork * weight, RangeTask(body));
}

template <class Product>
Outcome run(const SpmvProblem& problem) {
  return problem.op == Transpose::kNone ? multiply<Product>(problem)
                                        : multiply_transposed<Product>(problem);
}

}  // namespace

Outcome spmv(const SpmvProblem& problem) {
  const Matrices& columns = problem.pattern.columns;
  const bool packed = is_packed(columns) && is_packed(problem.values) && is_packed(problem.x);
  return with_floating_type(problem.y.type, [&]<class T>() {
    if (!packed) return run<SparseProduct<T, AnyIndices, Strided>>(problem);
    return columns.type == Dtype::kInt32
               ? run<SparseProduct<T, Packed<const std::int32_t>, Packed>>(problem)
               : run<SparseProduct<T, Packed<const std::int64_t>, Packed>>(problem);
  });
}

}  // namespace ream::cpu
