// Appends steps to a plan, with their handlers, their jumps and a guess at their time.
#pragma once

#include "cpu/routine/plan.hpp"

namespace ream::cpu::interpreter {

// Says whether the chosen instruction set has such a step.
bool has_step(const StepKind& kind);

// A label is a number under the count that the writer is given.
class StepWriter {
 public:
  StepWriter(Plan& plan, std::size_t labels) : plan_(plan), marks_(labels) {}

  void add(const StepKind& kind, const std::array<Operand, 3>& operands = {},
           std::int64_t number = 0);
  // The cycles are for one member.
  void add_task(Task task, double cycles);

  void mark(std::int64_t label) { marks_[label] = std::ssize(plan_.steps[0]); }
  void add_jump(Action action, const std::array<Operand, 3>& operands, std::int64_t label);

  // These three may pause, and so lose what is held.
  void start_loop(std::int64_t label, double trips);
  void pause_if_due();
  void pause();
  // Says whether a pause must come now, even at the cost of saving what is held.
  bool needs_pause() const;

  void repeat(Operand trip, Operand count, std::int64_t label);
  void finish();

 private:
  Plan& plan_;
  std::vector<std::int64_t> marks_;                           // This has each label's step.
  std::vector<std::pair<std::int64_t, std::int64_t>> jumps_;  // Each is from a step to a label.
  std::vector<double> trips_{1};  // The steps in each open loop are taken about so many times.
  int steps_since_pause_ = 0;
  int cycles_since_pause_ = 0;
};

}  // namespace ream::cpu::interpreter
