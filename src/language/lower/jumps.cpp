#include "language/lower/jumps.hpp"

#include <algorithm>

#include "language/lower/arithmetic.hpp"

namespace ream::language {
namespace {

Array new_logical(Context& context, bool value) {
  return variable_holding(context, logical(context, context.values.truth(value)));
}

}  // namespace

Jumps::Jumps(Context& context) : context_(context), flows_(new_logical(context, true)) {
  targets_.push_back({nullptr, false, kNone, new_logical(context, false)});
}

void Jumps::set(VariableId logical, bool value) {
  context_.emitter.store({logical, {}}, context_.values.truth(value));
}

void Jumps::assume_flow(bool flows) {
  context_.emitter.assume({flows_.variable, {}}, context_.values.truth(flows));
}

void Jumps::arrive(Target target, const Emitter::Action& body) {
  // An outer jump that is pending here comes from another branch, or from before.
  std::vector<bool> were_pending;
  were_pending.reserve(targets_.size());
  for (Target& outer : targets_) were_pending.push_back(std::exchange(outer.is_pending, false));
  targets_.push_back(std::move(target));
  body();
  const Target own = std::move(targets_.back());
  targets_.pop_back();
  const bool escapes = std::ranges::any_of(targets_, &Target::is_pending);
  if (own.is_pending) {
    Values& v = context_.values;
    store(context_, flows_, {},
          logical(context_, escapes ? v.either(flows(), own.is_taken.scalar().re) : v.truth(true)));
  } else if (!escapes) {
    assume_flow(true);
  }
  for (std::size_t i = 0; i < targets_.size(); ++i) targets_[i].is_pending |= were_pending[i];
}

void Jumps::construct(const Statement& statement, const Emitter::Action& body) {
  arrive({&statement, false, kNone, new_logical(context_, false)}, body);
}

void Jumps::trip(VariableId proceeds, const Emitter::Action& body) {
  assume_flow(true);
  arrive({targets_.back().statement, true, proceeds, new_logical(context_, false)}, body);
}

VariableSet Jumps::variables() const {
  VariableSet all{flows_.variable};
  for (const Target& target : targets_) all.insert({target.is_taken.variable, target.proceeds});
  all.erase(kNone);
  return all;
}

std::size_t Jumps::find_target(const Statement& statement) const {
  using Kind = Statement::Kind;
  if (statement.kind == Kind::kReturn) return 0;
  const bool cycles = statement.kind == Kind::kCycle;
  const std::string_view name = statement.name.text;
  for (std::size_t i = targets_.size(); i-- > 1;) {
    const Statement& construct = *targets_[i].statement;
    const bool is_loop = construct.kind == Kind::kDo || construct.kind == Kind::kWhile;
    if (targets_[i].is_cycle == cycles && (name.empty() ? is_loop : construct.name.text == name))
      return i;
  }
  if (name.empty())
    refuse(statement.at, cycles ? "cycle" : "exit",
           " must be in a do loop; to leave the procedure, write return");
  refuse(statement.name, "no ", cycles ? "do loop" : "construct",
         " around this statement is named ", name);
}

void Jumps::jump(const Statement& statement) {
  const std::size_t found = find_target(statement);
  for (const Target& inner : std::span(targets_).subspan(found + 1)) {
    if (inner.is_cycle) set(inner.proceeds, false);
  }
  targets_[found].is_pending = true;
  set(targets_[found].is_taken.variable, true);
  set(flows_.variable, false);
}

}  // namespace ream::language
