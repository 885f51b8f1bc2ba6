// Finds how long the nodes' values and the variables are needed, and so where the variables lie.
#pragma once

#include "cpu/routine/nodes.hpp"

namespace ream::cpu::interpreter {

struct Lifetimes {
  Lifetimes(const routine::Program& program, const FlatProgram& flat);

  // This is the position after which a node's value is not needed, on any trip of any loop.
  std::vector<NodeId> last_use;
  // This says of a load or a store whether the element keeps its value until that is last used. The
  // value then needs no place of its own.
  std::vector<bool> stays;
  // A variable is needed from the first of these positions to the second, or never if they descend.
  std::vector<std::pair<NodeId, NodeId>> spans;
};

}  // namespace ream::cpu::interpreter
