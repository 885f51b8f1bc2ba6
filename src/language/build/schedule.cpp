#include <algorithm>
#include <map>
#include <optional>
#include <ranges>

#include "core/routine/uses.hpp"
#include "language/build/passes.hpp"

namespace ream::language {
namespace {

using namespace routine;

class Scheduler {
 public:
  explicit Scheduler(Program& program)
      : program_(program), homes_(program.values.size()), needs_(program.values.size()) {
    survey(program.body, {}, 0);
  }

  void run() {
    // A value's inputs come before it, so it is placed after all that use it have been.
    for (std::size_t id = 0; id < homes_.size(); ++id) {
      for (const ValueId input : inputs_of(program_.values[id])) {
        if (nodes_[homes_[input]].depth > nodes_[homes_[id]].depth) homes_[id] = homes_[input];
      }
    }
    for (auto id = static_cast<ValueId>(homes_.size()); id-- > 0;) place(id);
    // Inner blocks come later, and must be changed before the vectors that hold them.
    for (Node& node : std::views::reverse(nodes_)) insert_definitions(node);
  }

 private:
  // This is just before a statement of a block.
  struct Position {
    std::size_t node = 0;
    std::size_t index = 0;
  };

  struct Node {
    Block* block;
    Position in_outer;
    int depth, loops;
    std::map<std::size_t, std::vector<ValueId>> definitions;  // Each list descends.
  };

  void survey(Block& block, Position in_outer, int loops) {
    const std::size_t node = nodes_.size();
    nodes_.push_back(
        {&block, in_outer, node == 0 ? 0 : nodes_[in_outer.node].depth + 1, loops, {}});
    for (std::size_t index = 0; index < block.size(); ++index) {
      const Position here{node, index};
      for (const ValueId id : uses_of(program_, block[index]).values) need(id, here);
      if (const auto* const define = std::get_if<Define>(&block[index].what)) {
        homes_[define->value] = node;
      } else if (auto* const branch = std::get_if<Branch>(&block[index].what)) {
        survey(branch->then, here, loops);
        survey(branch->otherwise, here, loops);
      } else if (auto* const loop = std::get_if<Loop>(&block[index].what)) {
        for (const Loop::Axis& axis : loop->axes) homes_[axis.trip] = nodes_.size();
        survey(loop->body, here, loops + 1);
      }
    }
  }

  // Finds the latest position that comes before this one and every earlier need.
  void need(ValueId id, Position position) {
    Position other = needs_[id].value_or(position);
    while (other.node != position.node) {
      Position& deeper = nodes_[other.node].depth > nodes_[position.node].depth ? other : position;
      deeper = nodes_[deeper.node].in_outer;
    }
    needs_[id] = Position{other.node, std::min(other.index, position.index)};
  }

  void place(ValueId id) {
    const Op op = program_[id].op;
    const std::optional<Position> needed = needs_[id];
    if (!needed || op == Op::kConstant || op == Op::kTrip || op == Op::kLoad ||
        op == Op::kHasFailed)
      return;
    Position best = *needed;
    for (Position outer = best; nodes_[outer.node].depth > nodes_[homes_[id]].depth;) {
      outer = nodes_[outer.node].in_outer;
      if (nodes_[outer.node].loops < nodes_[best.node].loops) best = outer;
    }
    nodes_[best.node].definitions[best.index].push_back(id);
    for (const ValueId input : inputs_of(program_[id])) need(input, best);
  }

  static void insert_definitions(Node& node) {
    Block merged;
    for (std::size_t index = 0; index < node.block->size(); ++index) {
      const std::vector<ValueId>& ids = node.definitions[index];
      for (const ValueId id : std::views::reverse(ids)) merged.push_back({Define{id}});
      merged.push_back(std::move((*node.block)[index]));
    }
    *node.block = std::move(merged);
  }

  Program& program_;
  std::vector<Node> nodes_;
  std::vector<std::size_t> homes_;  // This is the outermost block in which a value can be defined.
  std::vector<std::optional<Position>> needs_;
};

}  // namespace

void schedule(Program& program) {
  Scheduler(program).run();
}

}  // namespace ream::language
