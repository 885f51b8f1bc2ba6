#include "language/build/emitter.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/routine/uses.hpp"

namespace ream::language {

using routine::Loop;
using routine::Storage;

VariableId Emitter::add_variable(routine::Variable variable, Facts facts) {
  const auto id = static_cast<VariableId>(program_.variables.size());
  if (variable.storage == Storage::kLocal) {
    frames_.back().created.push_back(id);
    facts.depth = depth();
  }
  program_.variables.push_back(std::move(variable));
  contents_.push_back(facts);
  return id;
}

void Emitter::describe_argument(VariableId id, routine::Variable variable) {
  contents_[static_cast<std::size_t>(id)] = {.range = Range::of(variable.type),
                                             .sources = kFromData};
  program_.variables[static_cast<std::size_t>(id)] = std::move(variable);
}

void Emitter::clear(VariableId variable) {
  const Type type = (*this)[variable].type;
  const ValueId zero = values_.pinned(values_[values_.number(0, type)], {});
  clearings_.insert(zero);
  LoopShape shape{.order = Loop::Order::kIndependent, .counts = {}, .written = {variable}};
  for (const std::int32_t extent : (*this)[variable].extents)
    shape.counts.push_back(values_.integer(extent));
  std::ignore = loop(shape, [&](const Indices& indices) {
    store({variable, indices, false}, zero);
    if ((*this)[variable].is_complex) store({variable, indices, true}, zero);
  });
}

// Returns false if the variable has no elements.
bool Emitter::confine(Place& place) {
  const routine::Variable& variable = (*this)[place.variable];
  for (std::size_t axis = 0; axis < variable.extents.size(); ++axis) {
    if (variable.extents[axis] == 0) return false;
    const Range axis_range{0, variable.extents[axis] - 1};
    ValueId& subscript = place.subscripts[axis];
    if (!values_.range(subscript).is_within(axis_range))
      subscript = values_.clamp(subscript, axis_range);
  }
  return true;
}

bool Emitter::is_fixed(const Place& place) const {
  return std::ranges::all_of(place.subscripts, [&](ValueId id) { return values_.is_constant(id); });
}

std::optional<ValueId> Emitter::recall(const Place& place) {
  const routine::Variable& variable = (*this)[place.variable];
  if (variable.storage == Storage::kTable && is_fixed(place)) {
    std::int64_t index = 0;
    for (std::size_t axis = variable.extents.size(); axis-- > 0;) {
      index = index * variable.extents[axis] + values_[place.subscripts[axis]].bits;
    }
    return values_.constant(
        variable.type,
        variable.table.at(variable.is_complex ? 2 * index + (place.is_imaginary ? 1 : 0) : index));
  }
  if (forgotten_.contains(place.variable)) return {};
  for (auto frame = frames_.rbegin(); frame != frames_.rend(); ++frame) {
    const auto known = frame->known.find(place.variable);
    if (known == frame->known.end()) continue;
    const auto& elements = is_fixed(place) ? known->second.fixed : known->second.moving;
    if (const auto found = elements.find(place); found != elements.end()) {
      for (auto inner = frames_.rbegin(); inner != frame; ++inner)
        inner->borrowed.insert(place.variable);
      return found->second;
    }
    if (known->second.hides_outer) break;
  }
  return {};
}

ValueId Emitter::new_load(const Place& place, int level) {
  const routine::Variable& variable = (*this)[place.variable];
  routine::Value value;
  value.op = Op::kLoad;
  value.type = variable.type;
  value.place = place;
  value.varies = variable.storage == Storage::kMember || variable.storage == Storage::kLocal;
  Facts facts = contents_[static_cast<std::size_t>(place.variable)];
  facts.depth = level;
  for (const ValueId subscript : place.subscripts) {
    value.varies |= values_[subscript].varies;
    facts.sources |= values_.facts(subscript).sources;
  }
  return values_.pinned(value, facts);
}

ValueId Emitter::load(Place place) {
  const Type type = (*this)[place.variable].type;
  if (!trials_.empty()) trials_.back().loads.push_back(place);
  if (!confine(place)) return values_.number(0, type);
  if (const std::optional known = recall(place))
    return is_clearing(*known) ? values_.number(0, type) : *known;
  const ValueId id = new_load(place, depth());
  frames_.back().statements.push_back({routine::Define{id}});
  assume(place, id);
  return id;
}

void Emitter::assume(const Place& place, ValueId value) {
  Knowledge& known = frames_.back().known[place.variable];
  (is_fixed(place) ? known.fixed : known.moving)[place] = value;
}

void Emitter::note_write(VariableId variable, Sources sources) {
  frames_.back().written.insert(variable);
  frames_.back().known[variable] = {.hides_outer = true, .fixed = {}, .moving = {}, .factors = {}};
  contents_[static_cast<std::size_t>(variable)].sources |= sources | frames_.back().sources;
}

void Emitter::store(Place place, ValueId value) {
  ever_written_.insert(place.variable);
  if (!confine(place)) return;
  // Only the same element has the same constant subscripts, and a real part is not its imaginary.
  std::map<Place, ValueId> others;
  if (is_fixed(place)) others = std::move(frames_.back().known[place.variable].fixed);
  note_write(place.variable, values_.facts(value).sources);
  frames_.back().known[place.variable].fixed = std::move(others);
  assume(place, value);
  frames_.back().statements.push_back({routine::Store{std::move(place), value}});
}

void Emitter::accumulate(const Place& place, Op op, ValueId value) {
  note_write(place.variable, values_.facts(value).sources);
  frames_.back().statements.push_back({routine::Accumulate{place, op, value}});
}

void Emitter::require(ValueId condition, const routine::FailureSite& site) {
  if (values_.integer_of(condition) == 1) return;
  const auto [entry, is_new] = failures_.emplace(site, failures_.size());
  if (is_new) program_.failures.push_back(site);
  frames_.back().lines.insert(site.line);
  frames_.back().statements.push_back({routine::Require{condition, entry->second}});
}

ValueId Emitter::has_failed() {
  routine::Value value;
  value.op = Op::kHasFailed;
  value.type = Type::kBool;
  value.varies = true;
  const ValueId id =
      values_.pinned(value, {.range = {0, 1}, .sources = kFromData, .depth = depth()});
  frames_.back().statements.push_back({routine::Define{id}});
  return id;
}

void Emitter::add_step(routine::Statement statement) {
  const routine::Uses uses = uses_of(program_, statement);
  for (const VariableId written : uses.writes) note_write(written, kFromData);
  if (!trials_.empty()) trials_.back().whole_reads.insert(uses.reads.begin(), uses.reads.end());
  frames_.back().has_steps = true;
  frames_.back().statements.push_back(std::move(statement));
}

void Emitter::add(const routine::Product& product) {
  add_step({product});
}

void Emitter::add(const routine::Solver& solver) {
  add_step({solver});
}

void Emitter::open(Sources sources, bool is_loop) {
  const Sources outer = frames_.back().sources;
  frames_.emplace_back().sources = outer | sources;
  frames_.back().is_loop = is_loop;
}

// Hands what the block did on to the one around it, except for its statements.
Emitter::Frame Emitter::close() {
  Frame frame = std::move(frames_.back());
  frames_.pop_back();
  for (const VariableId own : frame.created) frame.written.erase(own);
  Frame& outer = frames_.back();
  if (!frame.is_loop)
    outer.created.insert(outer.created.end(), frame.created.begin(), frame.created.end());
  outer.lines.insert(frame.lines.begin(), frame.lines.end());
  outer.has_steps |= frame.has_steps;
  return frame;
}

void Emitter::branch(ValueId condition, const Action& then, const Action& otherwise) {
  if (const std::optional known = values_.integer_of(condition)) {
    if (const Action& taken = *known != 0 ? then : otherwise) taken();
    return;
  }
  VariableSet written;
  const auto block_of = [&](const Action& action) {
    open(values_.facts(condition).sources, false);
    if (action) action();
    Frame frame = close();
    written.merge(frame.written);
    return std::move(frame.statements);
  };
  routine::Branch made{
      .condition = condition, .then = block_of(then), .otherwise = block_of(otherwise)};
  for (const VariableId variable : written) note_write(variable, 0);
  frames_.back().statements.push_back({std::move(made)});
}

void Emitter::unroll(const LoopShape& shape, const Body& body, Indices& indices, std::size_t axes) {
  if (axes == 0) {
    body(indices);
    return;
  }
  for (std::int64_t trip = 0; trip < values_[shape.counts[axes - 1]].bits; ++trip) {
    indices[axes - 1] = values_.integer(trip);
    unroll(shape, body, indices, axes - 1);
  }
}

Indices Emitter::open_loop(const Indices& counts, Loop& loop) {
  open(kFromTrips, true);
  Indices indices;
  for (const ValueId count : counts) {
    frames_.back().sources |= values_.facts(count).sources;
    const bool is_single = values_.integer_of(count) == 1 && loop.order != Loop::Order::kSerial;
    indices.push_back(is_single ? values_.integer(0) : values_.trip(count, depth()));
    const auto most = static_cast<std::int32_t>(values_.range(count).most);
    if (!is_single) loop.axes.push_back({indices.back(), count, most});
  }
  return indices;
}

void Emitter::spell_out_accumulations(routine::Block& body) {
  for (auto statement = body.begin(); statement != body.end(); ++statement) {
    const auto* const found = std::get_if<routine::Accumulate>(&statement->what);
    if (found == nullptr) continue;
    const auto [place, op, value] = routine::Accumulate(*found);
    const ValueId old = new_load(place, depth() + 1);
    statement->what = routine::Store{
        place, op == Op::kAdd ? values_.add(old, value) : values_.apply(op, old, value)};
    statement = body.insert(statement, {routine::Define{old}});
  }
}

bool Emitter::loop(const LoopShape& shape, const Body& body) {
  const auto all_counts = [&](const auto& test) { return std::ranges::all_of(shape.counts, test); };
  if (!all_counts([&](ValueId count) { return values_.integer_of(count).value_or(1) > 0; }))
    return true;
  const bool is_single = all_counts([&](ValueId count) { return values_.integer_of(count) == 1; });
  const bool is_constant = all_counts([&](ValueId count) { return values_.is_constant(count); });
  if ((is_single && shape.order == Loop::Order::kIndependent) || (is_folding_ && is_constant)) {
    Indices indices = shape.counts;
    unroll(shape, body, indices, indices.size());
    return true;
  }
  Loop made;
  made.order = shape.order;
  const Indices indices = open_loop(shape.counts, made);
  for (const VariableId variable : shape.written) {
    frames_.back().known[variable].hides_outer = true;
    contents_[static_cast<std::size_t>(variable)].sources |= kFromTrips;
  }
  body(indices);
  Frame frame = close();
  bool is_sound = true;
  for (const VariableId variable : frame.written) {
    note_write(variable, 0);
    if (shape.written.contains(variable)) continue;
    made.order = Loop::Order::kSerial;
    is_sound = is_sound && !frame.borrowed.contains(variable);
  }
  if (frame.has_steps || frame.lines.size() > 1) made.order = Loop::Order::kSerial;
  if (frame.written.contains(shape.proceeds)) made.proceeds = shape.proceeds;
  made.privates = std::move(frame.created);
  made.body = std::move(frame.statements);
  if (made.order == Loop::Order::kSerial) spell_out_accumulations(made.body);
  frames_.back().statements.push_back({std::move(made)});
  return is_sound;
}

Trial Emitter::trial(const Indices& counts, const Body& body) {
  const std::size_t outer_depth = frames_.size();
  Loop unused;
  unused.order = Loop::Order::kIndependent;
  trials_.emplace_back();
  body(open_loop(counts, unused));
  frames_.resize(outer_depth);
  Trial seen = std::move(trials_.back());
  trials_.pop_back();
  return seen;
}

void Emitter::fold(const Action& body) {
  const bool was_folding = std::exchange(is_folding_, true);
  open(0, false);
  body();
  frames_.pop_back();
  is_folding_ = was_folding;
}

void Emitter::drop_blocks_since(Mark mark) {
  frames_.resize(mark.frames);
  trials_.resize(mark.trials);
  is_folding_ = mark.is_folding;
}

void Emitter::at_depth(int level, const Action& body) {
  std::vector<Frame> inner(std::make_move_iterator(frames_.begin() + level + 1),
                           std::make_move_iterator(frames_.end()));
  frames_.resize(static_cast<std::size_t>(level) + 1);
  const bool was_folding = std::exchange(is_folding_, false);
  body();
  is_folding_ = was_folding;
  std::ranges::move(inner, std::back_inserter(frames_));
}

Factored Emitter::factors_of(VariableId variable, const Indices& key,
                             const std::function<Factored()>& factor) {
  if (!trials_.empty()) return factor();
  int lowest = contents_[static_cast<std::size_t>(variable)].depth;
  for (const ValueId part : key) lowest = std::max(lowest, values_.facts(part).depth);
  int chosen = depth();
  for (int level = depth(); level >= lowest; --level) {
    const Frame& frame = frames_[static_cast<std::size_t>(level)];
    if (const auto known = frame.known.find(variable); known != frame.known.end()) {
      const auto found = known->second.factors.find(key);
      if (found != known->second.factors.end()) {
        for (Frame& inner : frames_ | std::views::drop(level + 1)) inner.borrowed.insert(variable);
        return found->second;
      }
      if (known->second.hides_outer) break;
    }
    if (frame.is_loop && level > lowest) chosen = level - 1;
  }
  Factored made{};
  at_depth(chosen, [&] {
    made = factor();
    frames_.back().known[variable].factors[key] = made;
  });
  for (Frame& inner : frames_ | std::views::drop(chosen + 1)) inner.borrowed.insert(variable);
  return made;
}

}  // namespace ream::language
