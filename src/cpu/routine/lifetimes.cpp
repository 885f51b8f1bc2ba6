#include "cpu/routine/lifetimes.hpp"

#include <algorithm>

#include "core/routine/uses.hpp"

namespace ream::cpu::interpreter {
namespace {

// Calls body(id, heads) for each node, with the positions of the loops around it.
template <class Body>
void walk_loops(const Nodes& nodes, const Body& body) {
  std::vector<NodeId> heads;
  for (NodeId id = 0; id < std::ssize(nodes); ++id) {
    if (nodes[id].kind == Node::Kind::kLoop) heads.push_back(id);
    body(id, heads);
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

Lifetimes::Lifetimes(const routine::Program& program, const FlatProgram& flat)
    : last_use(flat.nodes.size(), kNone) {
  const Nodes& nodes = flat.nodes;
  const auto extend = [](NodeId& end, std::int64_t later) {
    end = std::max(end, static_cast<NodeId>(later));
  };
  walk_loops(nodes, [&](NodeId id, const std::vector<NodeId>& heads) {
    nodes[id].for_each_input([&](NodeId input) {
      // A value lasts through every loop that has started since it was computed.
      const auto head = std::ranges::upper_bound(heads, input);
      extend(last_use[input], head == heads.end() ? id : nodes[*head].number);
    });
  });
  stays = find_staying(program, nodes, last_use);

  const auto end = static_cast<NodeId>(nodes.size());
  spans.assign(program.variables.size(), {end, kNone});
  for (VariableId i = 0; i < program.argument_count; ++i) {
    if (program.variables[i].is_read) spans[i] = {kNone, kNone};
    if (program.variables[i].is_written) spans[i].second = end;
  }
  walk_loops(nodes, [&](NodeId id, const std::vector<NodeId>& heads) {
    const Node& node = nodes[id];
    const auto touch = [&](VariableId variable) {
      const int depth = flat.home_depths[variable];
      const NodeId first = depth < std::ssize(heads) ? heads[depth] : id;
      spans[variable].first = std::min(spans[variable].first, first);
      extend(spans[variable].second, first == id ? id : nodes[first].number);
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
}

}  // namespace ream::cpu::interpreter
