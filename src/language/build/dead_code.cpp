#include <algorithm>
#include <ranges>

#include "core/routine/uses.hpp"
#include "language/build/passes.hpp"

namespace ream::language {
namespace {

using namespace routine;

class Liveness {
 public:
  explicit Liveness(const Program& program)
      : program_(program), values_(program.values.size()), variables_(program.variables.size()) {
    std::fill_n(variables_.begin(), program.argument_count, true);
    do {
      has_grown_ = false;
      mark(program.body);
    } while (has_grown_);
  }

  // A loop or a branch is needed only for the statements inside it.
  bool is_needed(const Statement& statement) const {
    if (const auto* const define = std::get_if<Define>(&statement.what))
      return values_[define->value];
    return std::holds_alternative<Require>(statement.what) ||
           std::ranges::any_of(uses_of(program_, statement).writes,
                               [&](VariableId id) { return variables_[id]; });
  }

 private:
  // Returns whether the block has a statement that is needed.
  bool mark(const Block& block) {
    bool has_any = false;
    for (const Statement& statement : std::views::reverse(block)) {
      bool needed = is_needed(statement);
      if (const auto* const branch = std::get_if<Branch>(&statement.what)) {
        needed = mark(branch->then);
        needed = mark(branch->otherwise) || needed;
      } else if (const auto* const loop = std::get_if<Loop>(&statement.what)) {
        needed = mark(loop->body);
      }
      if (needed) mark(uses_of(program_, statement));
      has_any = has_any || needed;
    }
    return has_any;
  }

  void mark(Uses uses) {
    for (const VariableId id : uses.reads) {
      has_grown_ = has_grown_ || !variables_[id];
      variables_[id] = true;
    }
    while (!uses.values.empty()) {
      const ValueId id = uses.values.back();
      uses.values.pop_back();
      if (values_[id]) continue;
      values_[id] = has_grown_ = true;
      std::ranges::copy(inputs_of(program_[id]), std::back_inserter(uses.values));
    }
  }

  const Program& program_;
  std::vector<bool> values_, variables_;
  bool has_grown_ = false;
};

}  // namespace

void drop_dead_code(Program& program) {
  const Liveness liveness(program);
  for_each_block(program.body, [&](Block& block) {
    std::erase_if(block, [&](const Statement& statement) {
      if (const auto* const branch = std::get_if<Branch>(&statement.what))
        return branch->then.empty() && branch->otherwise.empty();
      if (const auto* const loop = std::get_if<Loop>(&statement.what)) return loop->body.empty();
      return !liveness.is_needed(statement);
    });
  });
}

}  // namespace ream::language
