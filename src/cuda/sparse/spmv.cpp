#include "cuda/extents.hpp"
#include "cuda/paths.hpp"
#include "cuda/sparse/indexes.hpp"
#include "cuda/tuning/sparse_plan.hpp"

namespace ream::cuda {
namespace {

// The address is shifted so that a kernel finds a vector's first element at index `base`.
kernel::Vectors vectors_of(const Matrices& matrices, int base = 0) {
  kernel::Vectors vectors{strided_of(matrices),
                          matrices.rows > 1 ? matrices.row_stride : size_of(matrices.type)};
  if (matrices.rows > 0) vectors.members.data -= base * vectors.step;
  return vectors;
}

kernel::ScalarSource scalar_of(const Input& input) {
  return {.source = source_of(input),
          .wide = real_type_of(input.array.type) == Dtype::kFloat64,
          .complex = is_complex(input.array.type)};
}

const Kernel& kernel_for(const Session& session, const SpmvProblem& problem,
                         const EntryPoint& entry) {
  return session.context().kernels.get(shape_of(problem, entry), plan_sparse);
}

void launch_rows(const Session& session, const SpmvProblem& problem,
                 kernel::SpmvArguments arguments) {
  const Kernel& kernel = kernel_for(session, problem, kSpmvRows);
  // There is a thread for each element of y, so one grid is enough.
  session.launch(kernel, {ceil_div(problem.batch.count * problem.y.rows, kernel.members)},
                 arguments);
}

void launch_tiles(Session& session, const SpmvProblem& problem, const EntryPoint& entry,
                  const SparseTiles& cut, kernel::SpmvArguments arguments) {
  constexpr std::int64_t kMostPartialBytes = std::int64_t{8} << 20;
  arguments.tiling = cut.tiling;
  const std::int64_t tiles = cut.tiling.count;
  const bool joins = cut.splits_a_row;
  const Kernel& multiply = kernel_for(session, problem, entry);
  const Kernel* const join = joins ? &kernel_for(session, problem, kSpmvJoin) : nullptr;
  std::int64_t at_once = std::min(problem.batch.count, Session::kMaxGridX / tiles);
  if (joins) {
    const std::int64_t bytes = 2 * tiles * size_of(problem.y.type);
    at_once = std::min({at_once, Session::kMaxGridY, ceil_div(kMostPartialBytes, bytes)});
    arguments.partials =
        reinterpret_cast<char*>(session.workspace().scratch(at_once * bytes, "partial sums"));
  }
  for_each_chunk({0, problem.batch.count}, at_once, [&](Span span) {
    arguments.first = span.first;
    arguments.last = span.last;
    session.launch(multiply, {tiles * span.count()}, arguments);
    if (joins) session.launch(*join, {ceil_div(tiles, join->members), span.count()}, arguments);
  });
}

// Which kernels a product uses depends on the lengths of its rows, so all are made.
void prepare_product(const IndexedSpmv& problem, Warmup& warmup) {
  for (const EntryPoint* entry : {&kSpmvTiles, &kSpmvJoin, &kSpmvRows}) {
    warmup.prepare(shape_of(problem, *entry), plan_sparse);
  }
  if (problem.op == Transpose::kNone) return;
  for (const StagingShape& shape : kSortPass) warmup.prepare(shape, plan_staging);
  for (const EntryPoint* entry :
       {&kIndexColumns, &kCountScattered, &kCountWideBands, &kNameBands, &kLinkBands}) {
    warmup.prepare(StagingShape{entry, Dtype::kInt64}, plan_staging);
  }
  warmup.prepare(shape_of(problem, kSpmvBands), plan_sparse);
}

void multiply_indexed(Session& session, const IndexedSpmv& problem, Span /*all*/) {
  const SparseIndex& index = problem.indexes->get(
      session, problem.pattern,
      problem.op != Transpose::kNone ? std::optional(problem.y.type) : std::nullopt);
  const kernel::SpmvArguments arguments{
      .batch = extents_of(problem.batch),
      .first = 0,
      .last = problem.batch.count,
      .pattern = index.pattern,
      .positions = reinterpret_cast<const char*>(index.positions.data()),
      .tiling = {},
      .bands = index.band_entries,
      .values = vectors_of(problem.values),
      .y = vectors_of(problem.y),
      .x = vectors_of(problem.x, index.pattern.base),
      .alpha = scalar_of(problem.alpha),
      .beta = scalar_of(problem.beta),
      .partials = nullptr};
  if (!index.tiles.splits_a_row && prefers_rows(problem)) {
    launch_rows(session, problem, arguments);
  } else if (index.bands.tiling.count > 0) {
    launch_tiles(session, problem, kSpmvBands, index.bands, arguments);
  } else {
    launch_tiles(session, problem, kSpmvTiles, index.tiles, arguments);
  }
}

}  // namespace

Outcome run(const IndexedSpmv& problem, const Target& target) {
  static constexpr std::array kPaths{
      Path<IndexedSpmv>{"sparse", nullptr, prepare_product, multiply_indexed}};
  return run_paths(kPaths, problem, target);
}

}  // namespace ream::cuda
