#include <algorithm>
#include <set>

#include "core/routine/uses.hpp"
#include "cpu/routine/nodes.hpp"

namespace ream::cpu::interpreter {
namespace {

// Walks the nodes backwards, and knows what those after the present one need.
class Pruner {
  using Kind = Node::Kind;

 public:
  Pruner(const routine::Program& program, Nodes& nodes)
      : program_(program),
        nodes_(nodes),
        is_used_(nodes.size()),
        is_read_(program.variables.size()) {
    for (VariableId i = 0; i < program.argument_count; ++i)
      is_read_[i] = program.variables[i].is_written;
  }

  void run() {
    for (auto id = static_cast<NodeId>(nodes_.size()); id-- > 0;) {
      Node& node = nodes_[id];
      if (node.is_value() ? !is_used_[id] : node.kind == Kind::kStore && !is_needed(node)) {
        node = {};
        continue;
      }
      node.for_each_input([&](NodeId input) { is_used_[input] = true; });
      note_reads(node);
      if (node.ends_stretch()) overwritten_.clear();
      // The next trip comes after this one too.
      if (node.kind == Kind::kRepeat) {
        for (auto inner = node.number; inner < id; ++inner) note_reads(nodes_[inner]);
      }
    }
  }

 private:
  // The stores of one stretch have one mask, but for those that follow a product or a solver.
  bool is_needed(const Node& store) {
    if (!is_read_[store.address.variable]) return false;
    return overwritten_.emplace(store.address, store.mask).second;
  }

  void note_read(VariableId variable, const Address* address) {
    is_read_[variable] = true;
    const auto from = [&](VariableId id, NodeId cursor,
                          std::int32_t offset = std::numeric_limits<std::int32_t>::min()) {
      return overwritten_.lower_bound({{id, cursor, offset}, kNone});
    };
    if (address == nullptr) {
      overwritten_.erase(from(variable, kNone), from(variable + 1, kNone));
      return;
    }
    const auto [unused, cursor, offset] = *address;
    overwritten_.erase(from(variable, kNone), from(variable, cursor));
    overwritten_.erase(from(variable, cursor, offset), from(variable, cursor, offset + 1));
    overwritten_.erase(from(variable, cursor + 1), from(variable + 1, kNone));
  }

  void note_reads(const Node& node) {
    if (node.kind == Kind::kLoad) note_read(node.address.variable, &node.address);
    if (node.kind == Kind::kGather) note_read(node.address.variable, nullptr);
    if (node.statement == nullptr) return;
    for (const VariableId variable : uses_of(program_, *node.statement).reads)
      note_read(variable, nullptr);
  }

  const routine::Program& program_;
  Nodes& nodes_;
  std::vector<bool> is_used_;  // by node
  std::vector<bool> is_read_;  // by variable
  // These are stored with this mask later in the stretch, and not read before that.
  std::set<std::pair<Address, NodeId>> overwritten_;
};

}  // namespace

void prune(const routine::Program& program, Nodes& nodes) {
  Pruner(program, nodes).run();
}

void join_products(Nodes& nodes) {
  std::vector<int> uses(nodes.size());
  for (const Node& node : nodes) node.for_each_input([&](NodeId input) { ++uses[input]; });
  // A product is better left alone if a factor is in the registers.
  std::vector<bool> may_join(nodes.size());
  NodeId held = kNone;
  NodeId start = 0;
  for (NodeId id = 0; id < std::ssize(nodes); ++id) {
    Node& node = nodes[id];
    if (node.ends_stretch()) start = id;
    if (node.kind != Node::Kind::kCompute || !node.has_cells() || !is_real(node.type)) continue;
    const auto [a, b, unused] = node.arguments;
    may_join[id] = node.op == Op::kMultiply && uses[id] == 1 && a != held && b != held;
    held = id;
    if (node.op != Op::kAdd && node.op != Op::kSubtract) continue;
    const NodeId product = b > start && may_join[b] ? b : node.op == Op::kAdd ? a : kNone;
    if (product <= start || !may_join[product]) continue;
    node.kind = Node::Kind::kAddProduct;
    node.arguments = {product == b ? a : b, nodes[product].arguments[0],
                      nodes[product].arguments[1]};
    nodes[product] = {};
  }
}

}  // namespace ream::cpu::interpreter
