#include "core/formula/builder.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/error.hpp"

namespace ream::formula {

void Builder::grow() {
  thread_local std::vector<Node> kept;
  const bool is_on_stack = nodes_.size() == kQuickNodes;
  kept.resize(std::max(kept.size(), 2 * nodes_.size()));
  if (is_on_stack) std::ranges::copy(nodes_, kept.begin());
  nodes_ = kept;
}

NodeId Builder::push(const Node& node) {
  if (count_ == std::ssize(nodes_)) grow();
  nodes_[count_] = node;
  return count_++;
}

NodeId Builder::input(int index, Dtype type) {
  for (NodeId id = 0; id < count_; ++id) {
    if (nodes_[id].op == Op::kInput && nodes_[id].input() == index) return id;
  }
  return push({.type = type, .op = Op::kInput, .payload = static_cast<std::uint64_t>(index)});
}

NodeId Builder::constant(double value, Dtype type) {
  if (type == Dtype::kFloat32) value = static_cast<float>(value);
  return push({.type = type, .op = Op::kConstant, .payload = std::bit_cast<std::uint64_t>(value)});
}

NodeId Builder::convert(NodeId id, Dtype type) {
  if (nodes_[id].type == type) return id;
  if (nodes_[id].op == Op::kConstant && !is_complex(type)) {
    return constant(nodes_[id].value(), type);
  }
  return add(Op::kConvert, type, id);
}

NodeId Builder::add(Op op, Dtype type, NodeId first, NodeId second, NodeId third) {
  if (op == Op::kNegate && nodes_[first].op == Op::kConstant) {
    return constant(-nodes_[first].value(), type);
  }
  return push({.type = type, .op = op, .arguments = {first, second, third}});
}

NodeId Builder::call(Function function, Dtype type, NodeId first, NodeId second) {
  if (arity_of(function) == 1)
    return push({.type = type, .op = Op::kFunction, .function = function, .arguments = {first}});
  return push(
      {.type = type, .op = Op::kFunctionOfTwo, .function = function, .arguments = {first, second}});
}

// A node's unused last argument serves as scratch: it first marks the node as needed, and then
// holds the node's new index.
Formula Builder::finish(NodeId result) {
  const auto spare = [&](NodeId id) -> NodeId& { return nodes_[id].arguments.back(); };
  const auto arguments = [&](NodeId id) {
    return std::span(nodes_[id].arguments).first(arity_of(nodes_[id].op));
  };
  spare(result) = 1;
  for (NodeId id = result; id >= 0; --id) {
    if (spare(id) == 0) continue;
    for (const NodeId argument : arguments(id)) spare(argument) = 1;
  }
  NodeId count = 0;
  for (NodeId id = 0; id <= result; ++id) {
    spare(id) = spare(id) != 0 ? count++ : -1;
    for (NodeId& argument : arguments(id)) argument = spare(argument);
  }
  for (NodeId id = 0; id <= result; ++id) {
    const NodeId place = std::exchange(spare(id), 0);
    if (place < 0) continue;
    Node& node = nodes_[place] = nodes_[id];
    if (node.op != Op::kInput) continue;
    if (input_count_ == operands_.size()) {
      fail(REAM_ERROR_LIMIT, "the formula has over ", kMaxInputs,
           " operands, since a number that meets both precisions counts twice");
    }
    operands_[input_count_] = node.input();
    node.payload = input_count_++;
  }
  return {nodes_.data(), static_cast<std::size_t>(count)};
}

}  // namespace ream::formula
