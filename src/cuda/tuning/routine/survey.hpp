// Facts about a program, and estimates of its cost in instructions, from which its plan is chosen.
#pragma once

#include <map>

#include "core/dtype.hpp"
#include "core/routine/uses.hpp"

namespace ream::cuda {

// Returns the type of a variable's elements.
Dtype dtype_of(const routine::Variable& variable);

// Returns the most trips that a loop takes.
double most_trips(const routine::Loop& loop);

// Each lane sums rectangles of this size in a product.
struct Rectangle {
  int height, width;
  double cost;  // This is the whole product's, for one lane.
};

Rectangle rectangle_for(const routine::Product& product, Dtype type, int lanes);

class Survey {
 public:
  // Statements are numbered in the order of for_each_statement.
  struct Span {
    int first = -1, last = -1;
  };

  explicit Survey(const routine::Program& program);

  const routine::Program& program() const { return program_; }
  const routine::Variable& variable(routine::VariableId id) const { return program_.variables[id]; }
  const std::vector<const routine::Solver*>& solvers() const { return solvers_; }
  int size_of(const routine::Solver& solver) const { return variable(solver.a).extents.at(0); }
  int columns_of(const routine::Solver& solver) const;

  // These give the statements within one, and the first and last that use a variable.
  Span span_of(const routine::Statement& statement) const { return statements_.at(&statement); }
  Span span_of(routine::VariableId id) const;

  // Returns how many long loops use a variable, not counting those within another.
  int passes_through(routine::VariableId id) const;

  bool is_constant(routine::ValueId id) const { return program_[id].op == routine::Op::kConstant; }
  bool has_constant_counts(const routine::Loop& loop) const;

  // Returns whether a variable belongs to one trip of a loop whose trips may run at once.
  bool is_private(routine::VariableId id) const { return is_private_[id]; }

  // Returns whether an integer is made of constants and trips alone, and so is the same in all the
  // lanes that take a trip together.
  bool is_of_trips(routine::ValueId id) const;

  // Returns whether a linear form of trips is too small to wrap around.
  bool cannot_wrap(const routine::Linear& linear) const;

  double cost_of(const routine::Value& value) const;

  // A loop is unrolled if that makes subscripts constant, and takes at most `limit` instructions.
  bool is_unrolled(const routine::Loop& loop, double limit) const;
  bool is_unrolled(const routine::Product& product, double limit) const;
  double code_size(const routine::Block& block, double limit) const;

  // Returns for each variable whether all its subscripts are then constants.
  std::vector<bool> have_constant_subscripts(double limit) const;

  // Returns how many instructions a lane runs for a member that has so many lanes.
  double path(const routine::Block& block, int lanes) const;

 private:
  void walk(const routine::Block& block, bool may_be_spread);
  void walk(const routine::Loop& loop, int number, bool may_be_spread);
  void mark_subscript(routine::ValueId id);
  double work_of(const routine::Solver& solver) const;
  double work_of(const routine::Product& product) const;
  void find_variable_subscripts(const routine::Block& block, double limit,
                                std::vector<bool>& is_known, std::vector<bool>& result) const;

  const routine::Program& program_;
  std::map<const routine::Statement*, Span> statements_;
  std::vector<std::vector<int>> users_;  // These are the statements that use each variable.
  std::vector<Span> long_loops_;
  std::vector<bool> is_private_;
  std::vector<bool> is_in_subscript_;
  std::vector<std::int32_t> most_;  // A trip is less than this.
  std::vector<const routine::Solver*> solvers_;
  mutable std::map<std::pair<const routine::Block*, double>, double> code_sizes_;
};

}  // namespace ream::cuda
