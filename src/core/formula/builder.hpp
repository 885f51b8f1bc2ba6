#pragma once

#include <memory_resource>
#include <vector>

#include "core/formula/formula.hpp"

namespace ream::formula {

// Puts a formula together node by node. Only one of over kQuickNodes nodes allocates.
class Builder {
 public:
  Builder() { nodes_.reserve(kQuickNodes); }

  const Node& operator[](NodeId id) const { return nodes_[id]; }

  // Operand number `index` of the caller's.
  NodeId input(int index, Dtype type);
  // Rounded to `type`, which is real.
  NodeId constant(double value, Dtype type);
  NodeId convert(NodeId id, Dtype type);
  NodeId add(Op op, Dtype type, NodeId first, NodeId second = 0, NodeId third = 0);

  // Drops what the result does not depend on, and numbers the inputs that remain from 0.
  Formula finish(NodeId result);

  // After finish(): which of the caller's operands each input is.
  std::span<const int> operands() const { return {operands_.data(), input_count_}; }

 private:
  static constexpr std::size_t kQuickNodes = 128;

  NodeId push(const Node& node);

  alignas(Node) std::array<std::byte, kQuickNodes * sizeof(Node)> room_;
  std::pmr::monotonic_buffer_resource memory_{room_.data(), room_.size(),
                                              std::pmr::new_delete_resource()};
  std::pmr::vector<Node> nodes_{&memory_};
  std::array<int, kMaxInputs> operands_{};
  std::size_t input_count_ = 0;
};

}  // namespace ream::formula
