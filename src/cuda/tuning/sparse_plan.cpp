#include "cuda/tuning/sparse_plan.hpp"

#include <limits>

#include "cuda/kernels/vector_arguments.cuh"
#include "cuda/tuning/source.hpp"

namespace ream::cuda {
namespace {

constexpr int kBandThreads = 1024;
constexpr int kCountBytes = 2;  // A band counts a column's followers in these.

bool is_dense(const Matrices& vectors) {
  return vectors.rows <= 1 || vectors.row_stride == size_of(vectors.type);
}

bool is_across(const SpmvProblem& problem) {
  const Matrices& largest = problem.values.batch_stride[0] != 0 ? problem.values : problem.y;
  return std::abs(largest.batch_stride[0]) < std::abs(largest.row_stride);
}

}  // namespace

Dtype transposed_index_type(const CsrPattern& pattern) {
  return pattern.rows > std::numeric_limits<std::int32_t>::max() ? Dtype::kInt64
                                                                 : pattern.row_start.type;
}

SparseShape shape_of(const SpmvProblem& problem, const EntryPoint& entry) {
  const CsrPattern& pattern = problem.pattern;
  const bool transposed = problem.op != Transpose::kNone;
  const int size = size_of(problem.y.type);
  return {.entry = &entry,
          .type = problem.y.type,
          .start = transposed ? transposed_index_type(pattern) : pattern.row_start.type,
          .column = transposed ? transposed_index_type(pattern) : pattern.columns.type,
          .alignment = std::min({problem.values.alignment(size), problem.x.alignment(size),
                                 problem.y.alignment(size)}),
          .batch_rank = problem.batch.rank,
          .dense = is_dense(problem.values) && is_dense(problem.x) &&
                   (transposed || (is_dense(pattern.row_start) && is_dense(pattern.columns))),
          .transposed = transposed,
          .conjugate = problem.op == Transpose::kConjugate,
          .across = &entry == &kSpmvRows && is_across(problem)};
}

bool prefers_rows(const SpmvProblem& problem) {
  constexpr int kLeastMembers = 16;
  const bool is_small = problem.y.rows + problem.pattern.entries <= kTileCapacity / 4;
  return problem.batch.count >= kLeastMembers && (is_small || is_across(problem));
}

bool may_have_bands(const CsrPattern& pattern) {
  constexpr std::int64_t kLeastEntries = 1 << 18;
  constexpr std::int64_t kMost = std::numeric_limits<std::int32_t>::max();
  return pattern.entries >= kLeastEntries &&
         std::max(pattern.entries + pattern.cols, pattern.rows) <= kMost;
}

int band_capacity(Dtype type, Architecture architecture) {
  // The rest of an H100's shared memory is left to L1, which holds the loads that are on their way.
  constexpr int kMostBytes = 163 << 10;
  const int bytes = std::min(architecture.shared_capacity(), kMostBytes);
  return (bytes - kernel::kBandStep * (size_of(type) + kCountBytes)) / size_of(type);
}

KernelPlan plan_sparse(const SparseShape& shape, Architecture architecture) {
  constexpr int kResidentThreads = 1280;  // A multiprocessor must have registers for these.
  const int size = size_of(shape.type);
  const int items = size == 16 ? 4 : 8;
  const bool tiles = shape.entry == &kSpmvTiles;
  const bool bands = shape.entry == &kSpmvBands;
  const int threads = tiles ? kTileCapacity / items : bands ? kBandThreads : 256;
  // A block's members are its tiles to join, or its rows.
  const int members = shape.entry == &kSpmvJoin ? threads / kernel::kWarp : threads;
  SourceWriter source(*shape.entry, {.type = shape.type}, threads, members);
  source.type("Start", device_type(shape.start));
  source.type("Column", device_type(shape.column));
  source.constant("kItems", items);
  source.constant("kAlignment", shape.alignment);
  source.constant("kBatchRank", shape.batch_rank);
  source.flag("kDense", shape.dense);
  source.flag("kTransposed", shape.transposed);
  source.flag("kConjugate", shape.conjugate);
  source.flag("kAcross", shape.across);
  // The products have gaps between them. Row ends take the place of products, but for the open
  // row's.
  if (tiles) source.place("Products", shape.type, kTileCapacity + 1 + kTileCapacity * size / 128);
  if (bands) {
    source.place("Sums", shape.type, band_capacity(shape.type, architecture));
    source.place("Followers", shape.type, kernel::kBandStep);
    const int counts = source.memory().take(kernel::kBandStep * kCountBytes, kCountBytes);
    source.type("Counts", concat("SharedArray<unsigned short, ", counts, '>'));
  }
  return source.finish(tiles ? kResidentThreads / threads : 1);
}

}  // namespace ream::cuda
