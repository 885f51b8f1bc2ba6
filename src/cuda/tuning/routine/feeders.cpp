#include "cuda/tuning/routine/feeders.hpp"

#include <algorithm>
#include <optional>

#include "core/matrices.hpp"

namespace ream::cuda {

using namespace routine;

namespace {

bool has(const std::vector<VariableId>& ids, VariableId id) {
  return std::ranges::find(ids, id) != ids.end();
}

// Returns the variables that some statements and all inside them use.
Uses all_uses(const Program& program, std::span<const Statement> statements) {
  Uses all;
  for_each_statement(statements, [&](const Statement& statement) {
    const Uses uses = uses_of(program, statement);
    all.reads.insert(all.reads.end(), uses.reads.begin(), uses.reads.end());
    all.writes.insert(all.writes.end(), uses.writes.begin(), uses.writes.end());
  });
  return all;
}

// Takes a loop that sets each entry of the solver's matrix once, and does nothing else. Its body is
// repeated for each entry that a lane holds, and so must be short.
std::optional<Feeder> as_feeder(const Survey& survey, const Loop& loop, const Solver& solver) {
  constexpr double kMostCost = 14;
  const int parts = survey.variable(solver.a).is_complex ? 2 : 1;
  const auto is_whole = [&](const Loop::Axis& axis) {
    return survey.is_constant(axis.count) &&
           survey.program()[axis.count].bits == survey.size_of(solver);
  };
  if (loop.order != Loop::Order::kIndependent || loop.axes.size() != 2 ||
      !std::ranges::all_of(loop.axes, is_whole) || survey.path(loop.body, 1) > parts * kMostCost) {
    return {};
  }
  std::vector<Place> places;
  for (const Statement& statement : loop.body) {
    if (std::holds_alternative<Define>(statement.what)) continue;
    const auto* const store = std::get_if<Store>(&statement.what);
    if (store == nullptr || store->place.variable != solver.a) return {};
    places.push_back(store->place);
  }
  if (std::ssize(places) != parts) return {};
  const std::vector<ValueId>& subscripts = places.front().subscripts;
  if (!std::ranges::is_permutation(subscripts, std::array{loop.axes[0].trip, loop.axes[1].trip}) ||
      places.back().subscripts != subscripts ||
      (parts == 2 && places.front().is_imaginary == places.back().is_imaginary)) {
    return {};
  }
  return Feeder{
      &solver, &loop, subscripts[0], subscripts[1], all_uses(survey.program(), loop.body).reads,
      {}};
}

// `before` is the statements of the solver's block up to it.
std::optional<Feeder> feeder_of(const Survey& survey, const Solver& solver,
                                std::span<const Statement> before, bool is_repeated) {
  const bool factors = solver.kind == Solver::Kind::kFactor || solver.kind == Solver::Kind::kSolve;
  if (!factors || survey.size_of(solver) > kMaxSmallSize) return {};
  std::vector<VariableId> written;
  for (std::size_t i = before.size(); i-- > 0;) {
    const Uses uses = all_uses(survey.program(), before.subspan(i, 1));
    if (!has(uses.reads, solver.a) && !has(uses.writes, solver.a)) {
      written.insert(written.end(), uses.writes.begin(), uses.writes.end());
      continue;
    }
    const auto* const loop = std::get_if<Loop>(&before[i].what);
    std::optional<Feeder> feeder =
        loop != nullptr ? as_feeder(survey, *loop, solver) : std::nullopt;
    const auto changes = [&](VariableId id) { return id == solver.a || has(written, id); };
    if (!feeder || std::ranges::any_of(feeder->reads, changes)) return {};
    const Survey::Span span = survey.span_of(before[i]);
    if (is_repeated || survey.span_of(solver.a).first < span.first) return feeder;
    std::ranges::copy_if(feeder->reads, std::back_inserter(feeder->spent), [&](VariableId id) {
      const Variable& variable = survey.variable(id);
      return survey.span_of(id).last <= span.last &&
             (variable.storage == Storage::kLocal || !variable.is_written);
    });
    return feeder;
  }
  return {};
}

void find_in(const Survey& survey, const Block& block, bool is_repeated,
             std::vector<Feeder>& found) {
  for (std::size_t i = 0; i < block.size(); ++i) {
    if (const auto* const branch = std::get_if<Branch>(&block[i].what)) {
      find_in(survey, branch->then, is_repeated, found);
      find_in(survey, branch->otherwise, is_repeated, found);
    } else if (const auto* const loop = std::get_if<Loop>(&block[i].what)) {
      find_in(survey, loop->body, true, found);
    } else if (const auto* const solver = std::get_if<Solver>(&block[i].what)) {
      const auto feeder = feeder_of(survey, *solver, std::span(block).first(i), is_repeated);
      if (feeder) found.push_back(*feeder);
    }
  }
}

}  // namespace

std::vector<Feeder> find_feeders(const Survey& survey) {
  std::vector<Feeder> found;
  find_in(survey, survey.program().body, false, found);
  return found;
}

}  // namespace ream::cuda
