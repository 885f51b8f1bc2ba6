#include "cuda/launch.hpp"
#include "cuda/sparse/indexes.hpp"
#include "cuda/tuning/sparse_plan.hpp"

namespace ream::cuda {
namespace {

kernel::Factor factor_of(const Input& input) {
  return {.array = array_of(input.array),
          .value = {input.value.real(), input.value.imag()},
          .wide = real_type_of(input.array.type) == Dtype::kFloat64,
          .complex = is_complex(input.array.type)};
}

const Kernel& kernel_for(const Session& session, const SpmvProblem& problem, Family family) {
  return session.context().kernels.get(shape_of(problem, family), plan_sparse);
}

void launch_rows(const Session& session, const SpmvProblem& problem,
                 kernel::SpmvArguments arguments) {
  const Kernel& kernel = kernel_for(session, problem, Family::kSpmvRows);
  // There is a thread for each element of y, so one grid is enough.
  session.launch(kernel, {ceil_div(problem.batch.count * problem.y.rows, kernel.members)},
                 arguments);
}

void launch_tiles(Session& session, const SpmvProblem& problem, bool joins,
                  kernel::SpmvArguments arguments) {
  constexpr std::int64_t kMostPartialBytes = std::int64_t{8} << 20;
  const std::int64_t tiles = arguments.tiling.count;
  const Kernel& multiply = kernel_for(session, problem, Family::kSpmvTiles);
  const Kernel* const join = joins ? &kernel_for(session, problem, Family::kSpmvJoin) : nullptr;
  std::int64_t at_once = std::min(problem.batch.count, Session::kMaxGridX / tiles);
  if (joins) {
    const std::int64_t bytes = 2 * tiles * size_of(problem.y.type);
    at_once = std::min({at_once, Session::kMaxGridY, ceil_div(kMostPartialBytes, bytes)});
    arguments.partials =
        reinterpret_cast<char*>(session.workspace().scratch(at_once * bytes, "partial sums"));
  }
  for_each_chunk({0, problem.batch.count}, at_once, [&](Span span) {
    arguments.members.first = span.first;
    arguments.members.last = span.last;
    session.launch(multiply, {tiles * span.count()}, arguments);
    if (joins) session.launch(*join, {ceil_div(tiles, join->members), span.count()}, arguments);
  });
}

}  // namespace

Outcome spmv(const IndexedSpmv& problem, const Target& target) {
  Session session(target);
  const SparseIndex& index =
      problem.indexes->get(session, problem.pattern, problem.op != Transpose::kNone);
  const kernel::SpmvArguments arguments{
      .members = members_of(problem.batch, {0, problem.batch.count}),
      .pattern = index.pattern,
      .positions = reinterpret_cast<const char*>(index.positions.data()),
      .tiling = index.tiling,
      .values = array_of(problem.values),
      .x = array_of(problem.x),
      .y = array_of(problem.y),
      .alpha = factor_of(problem.alpha),
      .beta = factor_of(problem.beta),
      .partials = nullptr};
  if (!index.splits_a_row && prefers_rows(problem)) {
    launch_rows(session, problem, arguments);
  } else {
    launch_tiles(session, problem, index.splits_a_row, arguments);
  }
  return session.finish();
}

}  // namespace ream::cuda
