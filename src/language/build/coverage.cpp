// Runs through a program with known trips and unknown data, and notes which elements are surely
// set.
#include <algorithm>
#include <optional>
#include <set>

#include "core/routine/uses.hpp"
#include "language/build/passes.hpp"

namespace ream::language {
namespace {

using namespace routine;

class Coverage {
 public:
  Coverage(const Program& program, const IsClearing& is_clearing)
      : program_(program),
        is_clearing_(is_clearing),
        trips_(program.values.size()),
        states_(program.variables.size()) {
    for (std::size_t id = 0; id < states_.size(); ++id) {
      const Variable& variable = program.variables[id];
      if (variable.is_written)
        states_[id].is_set.resize(variable.elements() * (variable.is_complex ? 2 : 1));
    }
    run(program.body);
    for (VariableId id = 0; id < program.argument_count; ++id) {
      if (program.variables[id].is_written) read_all(id);
    }
  }

  std::vector<bool> unset_uses() const {
    std::vector<bool> found;
    found.reserve(states_.size());
    for (const State& state : states_) found.push_back(state.has_unset_use);
    return found;
  }

 private:
  // After this many statements, loops are taken to have unknown trips.
  static constexpr std::int64_t kPatience = 200'000;

  struct State {
    std::vector<bool> is_set;
    std::size_t count = 0;
    bool has_unset_use = false;
  };
  using Element = std::pair<VariableId, std::size_t>;

  std::optional<std::int64_t> known(ValueId id, int depth = 0) const {
    const Value& value = program_[id];
    if (value.op == Op::kConstant) return value.bits;
    if (value.op == Op::kTrip || value.type != Type::kInt32 || depth > 4) return trips_[id];
    if (value.op == Op::kMin || value.op == Op::kMax) {
      const std::optional x = known(value.arguments[0], depth + 1);
      const std::optional y = known(value.arguments[1], depth + 1);
      return x && y ? (value.op == Op::kMin ? std::min(x, y) : std::max(x, y)) : std::nullopt;
    }
    if (value.op != Op::kLinear) return {};
    std::int64_t sum = value.linear.constant;
    for (const Linear::Term& term : value.linear.terms) {
      const std::optional part = known(term.value, depth + 1);
      if (!part) return {};
      sum = static_cast<std::int32_t>(sum + term.factor * *part);
    }
    return sum;
  }

  std::optional<std::size_t> index_of(const Place& place) const {
    const Variable& variable = program_.variables[place.variable];
    std::size_t index = 0;
    for (std::size_t axis = variable.extents.size(); axis-- > 0;) {
      const std::optional subscript = known(place.subscripts[axis]);
      if (!subscript) return {};
      index = index * variable.extents[axis] + *subscript;
    }
    return variable.is_complex ? 2 * index + (place.is_imaginary ? 1 : 0) : index;
  }

  void read_all(VariableId id) {
    State& state = states_[id];
    state.has_unset_use |= !program_.variables[id].is_written || state.count < state.is_set.size();
  }

  void read(const Place& place) {
    const State& state = states_[place.variable];
    const std::optional index = state.is_set.empty() ? std::nullopt : index_of(place);
    if (!index || !state.is_set.at(*index)) read_all(place.variable);
  }

  void set(const Element& element) {
    State& state = states_[element.first];
    if (state.is_set.at(element.second)) return;
    state.is_set[element.second] = true;
    ++state.count;
    log_.push_back(element);
  }

  // Unsets what has been set since the log had this size, and returns it.
  std::set<Element> undo(std::size_t size) {
    std::set<Element> undone(log_.begin() + static_cast<std::ptrdiff_t>(size), log_.end());
    for (const auto& [id, index] : undone) {
      states_[id].is_set[index] = false;
      --states_[id].count;
    }
    log_.resize(size);
    return undone;
  }

  void run(const Block& block) {
    for (const Statement& statement : block) {
      ++steps_;
      std::visit(
          Overloaded{[&](const Define& define) {
                       if (program_[define.value].op == Op::kLoad)
                         read(program_[define.value].place);
                     },
                     [&](const Store& store) {
                       const std::optional index = index_of(store.place);
                       if (index && !is_clearing_(store.value)) set({store.place.variable, *index});
                     },
                     [&](const Branch& branch) { run(branch); },
                     [&](const Loop& loop) { run(loop, loop.axes.size()); },
                     [&](const auto& /*other*/) { use_whole(uses_of(program_, statement)); }},
          statement.what);
    }
  }

  void use_whole(const Uses& uses) {
    for (const VariableId id : uses.reads) read_all(id);
    for (const VariableId id : uses.writes) {
      for (std::size_t index = 0; states_[id].count < states_[id].is_set.size(); ++index, ++steps_)
        set({id, index});
    }
  }

  void run(const Branch& branch) {
    const std::size_t before = log_.size();
    run(branch.then);
    const std::set<Element> first = undo(before);
    run(branch.otherwise);
    for (const Element& element : undo(before)) {
      if (first.contains(element)) set(element);
    }
  }

  void run_trip(const Loop& loop) {
    const std::size_t before = log_.size();
    ++steps_;
    run(loop.body);
    if (loop.privates.empty()) return;
    for (const Element& element : undo(before)) {
      if (std::ranges::find(loop.privates, element.first) == loop.privates.end()) set(element);
    }
  }

  void run(const Loop& loop, std::size_t axes) {
    if (axes == 0) {
      run_trip(loop);
      return;
    }
    const Loop::Axis& axis = loop.axes[axes - 1];
    const std::optional count = loop.proceeds == kNone ? known(axis.count) : std::nullopt;
    std::int64_t trip = 0;
    for (; count && trip < *count && steps_ < kPatience; ++trip) {
      trips_[axis.trip] = trip;
      run(loop, axes - 1);
    }
    trips_[axis.trip].reset();
    if (count && trip >= *count) return;
    const std::size_t before = log_.size();
    run(loop, axes - 1);
    undo(before);
  }

  const Program& program_;
  const IsClearing& is_clearing_;
  std::vector<std::optional<std::int64_t>> trips_;
  std::vector<State> states_;
  std::vector<Element> log_;
  std::int64_t steps_ = 0;
};

}  // namespace

std::vector<bool> find_unset_uses(const Program& program, const IsClearing& is_clearing) {
  return Coverage(program, is_clearing).unset_uses();
}

}  // namespace ream::language
