#include "cpu/routine/lifetimes.hpp"

#include <algorithm>

#include "core/routine/uses.hpp"

namespace ream::cpu::interpreter {
namespace {

// Calls body(id, reach) for each node. What was set at position p and is used by this node must
// last until reach(p), which is the end of the outermost loop that has started since.
template <class Body>
void walk_loops(const Nodes& nodes, const Body& body) {
  std::vector<NodeId> heads;
  for (NodeId id = 0; id < std::ssize(nodes); ++id) {
    if (nodes[id].kind == Node::Kind::kLoop) heads.push_back(id);
    body(id, [&](NodeId set) {
      const auto head = std::ranges::upper_bound(heads, set);
      return head == heads.end() ? id : static_cast<NodeId>(nodes[*head].number);
    });
    if (nodes[id].kind == Node::Kind::kRepeat) heads.pop_back();
  }
}

// Returns the value that a load or an unmasked store leaves in its element, or else kNone.
NodeId content_of(const Nodes& nodes, NodeId id) {
  const Node& node = nodes[id];
  if (node.kind == Node::Kind::kLoad) return id;
  const bool is_whole = node.kind == Node::Kind::kStore && node.mask == kNone;
  return is_whole && nodes[node.arguments[0]].has_cells() ? node.arguments[0] : kNone;
}

std::vector<bool> find_staying(const routine::Program& program, const Nodes& nodes,
                               const std::vector<NodeId>& last_use) {
  std::vector<bool> stays(nodes.size());
  std::vector<std::vector<NodeId>> waiting(program.variables.size());
  for (NodeId id = 0; id < std::ssize(nodes); ++id) {
    const Node& node = nodes[id];
    const auto overwrite = [&](VariableId variable, bool is_anywhere) {
      std::erase_if(waiting[variable], [&](NodeId earlier) {
        if (last_use[content_of(nodes, earlier)] <= id) return true;
        if (!is_anywhere && !node.address.may_be(nodes[earlier].address)) return false;
        stays[earlier] = false;
        return true;
      });
    };
    if (node.kind == Node::Kind::kStore || node.kind == Node::Kind::kScatter) {
      overwrite(node.address.variable, node.kind == Node::Kind::kScatter);
    } else if (node.statement != nullptr) {
      for (const VariableId variable : uses_of(program, *node.statement).writes)
        overwrite(variable, true);
    }
    const NodeId content = content_of(nodes, id);
    stays[id] = content != kNone && last_use[content] > id;
    if (stays[id]) waiting[node.address.variable].push_back(id);
  }
  return stays;
}

}  // namespace

Lifetimes::Lifetimes(const routine::Program& program, const Nodes& nodes)
    : last_use(nodes.size(), kNone) {
  const auto extend = [](NodeId& end, NodeId later) { end = std::max(end, later); };
  walk_loops(nodes, [&](NodeId id, const auto& reach) {
    nodes[id].for_each_input([&](NodeId input) { extend(last_use[input], reach(input)); });
  });
  stays = find_staying(program, nodes, last_use);

  const auto end = static_cast<NodeId>(nodes.size());
  spans.assign(program.variables.size(), {end, kNone});
  for (VariableId i = 0; i < program.argument_count; ++i) {
    const routine::Variable& argument = program.variables[i];
    if (argument.is_read) spans[i] = {kNone, kNone};
    if (argument.is_written) spans[i].second = end;
  }
  // A local that is used only inside a loop is set there before it is read, on every trip.
  walk_loops(nodes, [&](NodeId id, const auto& reach) {
    const Node& node = nodes[id];
    const auto touch = [&](VariableId variable) {
      auto& [from, to] = spans[variable];
      // An output may get one element on each trip.
      from = std::min(from, variable < program.argument_count ? kNone : id);
      extend(to, reach(from));
    };
    if (node.address.variable != kNone) touch(node.address.variable);
    if (node.statement != nullptr) {
      const routine::Uses uses = uses_of(program, *node.statement);
      std::ranges::for_each(uses.reads, touch);
      std::ranges::for_each(uses.writes, touch);
    }
    if (!stays[id]) return;
    const NodeId last = last_use[content_of(nodes, id)];
    extend(spans[node.address.variable].second, last);
    if (node.address.cursor != kNone) extend(last_use[node.address.cursor], last);
  });
  // One that is first set in a loop and read after it has gathered its elements over the trips.
  for (NodeId id = end; id-- > 0;) {
    if (nodes[id].kind != Node::Kind::kLoop) continue;
    for (auto& [from, to] : spans) {
      if (from > id && from < nodes[id].number && to > nodes[id].number) from = id;
    }
  }
}

}  // namespace ream::cpu::interpreter
