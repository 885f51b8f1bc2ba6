#include "cuda/tuning/routine/group_writer.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace ream::cuda {

using namespace routine;

namespace {

template <class Kind>
std::vector<const Kind*> all_of_kind(const Block& block) {
  std::vector<const Kind*> found;
  for_each_statement(block, [&](const Statement& statement) {
    if (const auto* const what = std::get_if<Kind>(&statement.what)) found.push_back(what);
  });
  return found;
}

}  // namespace

bool GroupWriter::needs_warp(const Statement& statement) const {
  const auto any_in = [&](const Block& block) {
    return std::ranges::any_of(block, [&](const Statement& inner) { return needs_warp(inner); });
  };
  return std::visit(
      Overloaded{
          [&](const Store& store) { return is_in_tile(store.place.variable); },
          [&](const Branch& branch) { return any_in(branch.then) || any_in(branch.otherwise); },
          [&](const Loop& loop) { return any_in(loop.body) || is_worth_spreading(loop); },
          [](const Product& /*product*/) { return true; },
          [](const Solver& /*solver*/) { return true; },
          [](const auto& /*other*/) { return false; }},
      statement.what);
}

// A lane's own variable may be set in a trip only if no other lane will look for it.
bool GroupWriter::can_spread(const Loop& loop) const {
  if (loop.order == Loop::Order::kSerial || most_trips(loop) <= 1) return false;
  std::set<VariableId> privates(loop.privates.begin(), loop.privates.end());
  for (const Loop* const inner : all_of_kind<Loop>(loop.body)) {
    privates.insert(inner->privates.begin(), inner->privates.end());
  }
  return std::ranges::all_of(all_of_kind<Store>(loop.body), [&](const Store* store) {
    return is_in_tile(store->place.variable) || privates.contains(store->place.variable);
  });
}

// Every lane must still take all the terms in order, at a shuffle each.
bool GroupWriter::is_worth_spreading(const Loop& reduction) const {
  constexpr double kLeastCost = 12;
  return reduction.order == Loop::Order::kReduction && can_spread(reduction) &&
         survey_.path(reduction.body, 1) >= kLeastCost;
}

void GroupWriter::barrier() {
  if (!std::exchange(is_after_barrier_, true)) code_.line("__syncwarp();");
}

void GroupWriter::write(const Block& block, const std::string& active) {
  for (const Statement& statement : block) write(statement, active);
}

void GroupWriter::write(const Statement& statement, const std::string& active) {
  const auto* const loop = std::get_if<Loop>(&statement.what);
  if (loop != nullptr && std::ranges::count(strategy_.feeders, loop, &Feeder::loop) > 0) return;
  if (const auto* const define = std::get_if<Define>(&statement.what)) {
    write_define(define->value, active);
  } else if (!needs_warp(statement)) {
    code_.open("if (", active, ')');
    thread_.write(statement);
    code_.close();
    is_after_barrier_ = false;
  } else if (const auto* const branch = std::get_if<Branch>(&statement.what)) {
    write_branch(*branch, active);
  } else if (loop != nullptr && !can_spread(*loop)) {
    write_serial(*loop, active);
  } else {
    barrier();
    if (loop != nullptr) {
      write_spread(*loop, active);
    } else if (const auto* const product = std::get_if<Product>(&statement.what)) {
      thread_.write_product(*product, concat("first_trip(group, ", active, ')'));
    } else if (const auto* const solver = std::get_if<Solver>(&statement.what)) {
      write_solver(*solver, active);
    } else {
      code_.open("if (", active, " && group.lane() == 0)");
      thread_.write(statement);
      code_.close();
    }
    is_after_barrier_ = false;
    barrier();
  }
}

// A group that is not active may have any subscripts, unless they follow from the trips.
void GroupWriter::write_define(ValueId id, const std::string& active) {
  const Value& value = survey_.program()[id];
  const bool is_safe = std::ranges::all_of(
      value.place.subscripts, [&](ValueId subscript) { return survey_.is_of_trips(subscript); });
  const std::string definition = expressions_.definition(id);
  code_.line("const ", value_type(value.type), " v", id, " = ",
             is_safe ? definition : concat(active, " ? ", definition, " : 0"), ';');
  if (value.op == Op::kLoad && is_in_tile(value.place.variable)) is_after_barrier_ = false;
}

void GroupWriter::write_branch(const Branch& branch, const std::string& active) {
  for (const auto& [block, sign] : {std::pair(&branch.then, ""), {&branch.otherwise, "!"}}) {
    if (block->empty()) continue;
    const std::string flag = new_flag();
    code_.open("if (const bool ", flag, " = ", active, " && ", sign,
               expressions_.name(branch.condition), "; any_in_warp(", flag, "))");
    write(*block, flag);
    code_.close();
    is_after_barrier_ = false;
  }
}

// The warp goes on until its last group leaves.
void GroupWriter::write_serial(const Loop& loop, const std::string& active) {
  std::string flag = active;
  code_.open();
  for (const Loop::Axis& axis : std::views::reverse(loop.axes)) {
    const std::string trip = expressions_.name(axis.trip);
    const std::string goes_on = concat(trip, " < ", expressions_.name(axis.count));
    const bool is_same_for_all = survey_.is_of_trips(axis.count) && loop.proceeds == kNone;
    if (!is_same_for_all) {
      const std::string outer = std::exchange(flag, new_flag());
      code_.line("bool ", flag, " = ", outer, ';');
    }
    code_.line("#pragma unroll 1");
    code_.open("for (int ", trip, " = 0; ", is_same_for_all ? goes_on : "", "; ++", trip, ')');
    if (is_same_for_all) continue;
    code_.line(flag, " = ", flag, " && ", goes_on,
               loop.proceeds == kNone ? "" : concat(" && x", loop.proceeds, "[0]"), ';');
    code_.line("if (!any_in_warp(", flag, ")) break;");
  }
  is_after_barrier_ = false;
  write(loop.body, flag);
  for (std::size_t i = 0; i <= loop.axes.size(); ++i) code_.close();
  is_after_barrier_ = false;
}

// In each pass the lanes take the trips from number `first` on, one each. A reduction's terms wait
// in term0, term1 and so on, until the pass hands them round.
void GroupWriter::write_spread(const Loop& loop, const std::string& active) {
  std::vector<const Accumulate*> sums;
  for (const Statement& statement : loop.body) {
    if (const auto* const sum = std::get_if<Accumulate>(&statement.what)) sums.push_back(sum);
  }
  code_.open();
  open_passes(loop, active, !sums.empty());
  for (std::size_t i = 0; i < sums.size(); ++i) {
    code_.line(value_type(survey_.program()[sums[i]->value].type), " term", i, " = 0;");
  }
  open_trip(loop, active);
  int terms = 0;
  for (const Statement& statement : loop.body) {
    if (const auto* const sum = std::get_if<Accumulate>(&statement.what)) {
      code_.line("term", terms++, " = ", expressions_.name(sum->value), ';');
    } else {
      thread_.write(statement);
    }
  }
  code_.close();
  if (!sums.empty()) write_terms(loop, sums, active);
  code_.close();
  code_.close();
  if (!all_of_kind<Require>(loop.body).empty()) code_.line("failure = group.largest(failure);");
}

void GroupWriter::open_passes(const Loop& loop, const std::string& active, bool shuffles) {
  std::string trips = "1";
  for (const Loop::Axis& axis : loop.axes) {
    const std::string count = expressions_.name(axis.count);
    code_.line("const unsigned count", axis.trip, " = ", count, " > 0 ? ", count, " : 0;");
    trips += concat(" * count", axis.trip);
  }
  code_.line("const unsigned trips = ", trips, ';');
  std::string goes_on = "first < trips";
  std::string unroll = " 1";
  if (survey_.has_constant_counts(loop)) {
    constexpr double kMostCode = 256;
    constexpr double kMostPartly = 4;
    const double fitting = kMostCode / (survey_.code_size(loop.body, strategy_.unroll_limit) + 4);
    unroll = std::ceil(most_trips(loop) / strategy_.lanes) <= fitting
                 ? ""
                 : concat(' ', static_cast<int>(std::clamp(fitting, 1.0, kMostPartly)));
  } else {
    goes_on = concat(shuffles ? "any_in_warp(" : "(", active, " && first < trips)");
  }
  code_.line("#pragma unroll", unroll);
  code_.open("for (unsigned first = 0; ", goes_on, "; first += kLanes)");
}

void GroupWriter::open_trip(const Loop& loop, const std::string& active) {
  code_.open("if (", active,
             " && !group.is_spare() && (first + kLanes <= trips || first + group.lane() < trips))");
  code_.line("unsigned number = first + group.lane();");
  for (const Loop::Axis& axis : loop.axes) {
    if (&axis == &loop.axes.back()) {
      code_.line("const int v", axis.trip, " = number;");
    } else {
      code_.line("const int v", axis.trip, " = number % count", axis.trip, ';');
      code_.line("number /= count", axis.trip, ';');
    }
  }
}

void GroupWriter::write_terms(const Loop& loop, const std::vector<const Accumulate*>& sums,
                              const std::string& active) {
  code_.line("#pragma unroll 8");
  code_.open("for (int lane = 0; lane < kLanes; ++lane)");
  if (survey_.has_constant_counts(loop)) code_.line("if (first + lane >= trips) break;");
  for (std::size_t i = 0; i < sums.size(); ++i) {
    code_.line("if (const auto term = group.from_lane(term", i, ", lane); ", active,
               " && first + lane < trips) ", thread_.accumulation(*sums[i], "term"));
  }
  code_.close();
}

void GroupWriter::write_solver(const Solver& solver, const std::string& active) {
  const auto feeder = std::ranges::find(strategy_.feeders, &solver, &Feeder::solver);
  if (feeder == strategy_.feeders.end()) {
    thread_.write_solver(solver, active);
    return;
  }
  const Variable& matrix = survey_.variable(solver.a);
  code_.open();
  code_.open("const auto source = [&](int v", feeder->row, ", int v", feeder->col, ')');
  code_.line(element_type(matrix), " entry;");
  for (const Statement& statement : feeder->loop->body) {
    if (const auto* const store = std::get_if<Store>(&statement.what)) {
      const char* const field = !matrix.is_complex ? "" : store->place.is_imaginary ? ".im" : ".re";
      code_.line("entry", field, " = ", expressions_.name(store->value), ';');
    } else {
      write(statement, active);
    }
  }
  code_.line("return entry;");
  code_.close("};");
  thread_.write_solver(solver, active, "source");
  code_.close();
}

}  // namespace ream::cuda
