// Turns exit, cycle and return into logicals. A jump makes `flows` false, the statements after it
// run only while that is true, and the jump's target makes it true again.
#pragma once

#include "language/lower/arrays.hpp"
#include "language/syntax/statements.hpp"

namespace ream::language {

class Jumps {
 public:
  explicit Jumps(Context& context);

  ValueId flows() { return flows_.scalar().re; }
  // Says that the statements which follow run only if no jump is under way, or that they never run.
  void assume_flow(bool flows);

  // Lowers a construct that an exit may leave.
  void construct(const Statement& statement, const Emitter::Action& body);
  // Lowers one trip of the innermost construct, which is a loop that goes on while `proceeds`.
  void trip(VariableId proceeds, const Emitter::Action& body);
  // Returns the logicals that a jump from here may write.
  VariableSet variables() const;

  void jump(const Statement& statement);

 private:
  struct Target {
    const Statement* statement;
    bool is_cycle;  // It is the end of a trip, and not of its construct.
    VariableId proceeds;
    Array is_taken;
    bool is_pending = false;
  };

  void arrive(Target target, const Emitter::Action& body);
  std::size_t find_target(const Statement& statement) const;
  void set(VariableId logical, bool value);

  Context& context_;
  Array flows_;
  std::vector<Target> targets_;  // The first stands for the end of the procedure.
};

}  // namespace ream::language
