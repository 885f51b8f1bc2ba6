#pragma once

#include "core/formula/formula.hpp"

namespace ream::formula {

// Puts a formula together node by node. A formula of over kQuickNodes nodes moves from the stack to
// memory that the thread reuses, so a thread can build only one such formula at a time.
class Builder {
 public:
  Builder() = default;
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  ~Builder() = default;

  const Node& operator[](NodeId id) const { return nodes_[id]; }

  // Returns the node that reads the caller's operand number `index`.
  NodeId input(int index, Dtype type);
  // The value is rounded to `type`, which must be real.
  NodeId constant(double value, Dtype type);
  NodeId convert(NodeId id, Dtype type);
  NodeId add(Op op, Dtype type, NodeId first, NodeId second = 0, NodeId third = 0);
  NodeId call(Function function, Dtype type, NodeId first, NodeId second);

  // Drops what the result does not depend on, and numbers the inputs that remain from 0.
  Formula finish(NodeId result);

  // After finish(), this gives for each input the index of the caller's operand that it reads.
  std::span<const int> operands() const { return {operands_.data(), input_count_}; }

 private:
  static constexpr std::size_t kQuickNodes = 128;

  NodeId push(const Node& node);
  void grow();

  alignas(Node) std::array<std::byte, kQuickNodes * sizeof(Node)> room_;
  std::span<Node> nodes_{reinterpret_cast<Node*>(room_.data()), kQuickNodes};
  NodeId count_ = 0;
  std::array<int, kMaxInputs> operands_{};
  std::size_t input_count_ = 0;
};

}  // namespace ream::formula
