// The passes that finish a program, in the order in which finish() takes them.
#pragma once

#include <functional>

#include "core/routine/program.hpp"

namespace ream::language {

using IsClearing = std::function<bool(routine::ValueId)>;

// Drops the statements that neither an argument nor a failure depends on.
void drop_dead_code(routine::Program& program);

// Returns for each variable whether the program may use an element that it has not set, apart from
// storing a clearing value. The end of the program uses all of an argument that it has written.
std::vector<bool> find_unset_uses(const routine::Program& program, const IsClearing& is_clearing);

// Gives every value that is used its Define, as late as it can be and in as few loops.
void schedule(routine::Program& program);

void finish(routine::Program& program, const IsClearing& is_clearing);

// Returns the most elements that a member has at one time, in its arguments and locals.
std::int64_t live_elements(const routine::Program& program);

// Calls body(block) for a block, after it has done so for all those inside it.
template <class Body>
void for_each_block(routine::Block& block, const Body& body) {
  for (routine::Statement& statement : block) {
    if (auto* const branch = std::get_if<routine::Branch>(&statement.what)) {
      for_each_block(branch->then, body);
      for_each_block(branch->otherwise, body);
    } else if (auto* const loop = std::get_if<routine::Loop>(&statement.what)) {
      for_each_block(loop->body, body);
    }
  }
  body(block);
}

}  // namespace ream::language
