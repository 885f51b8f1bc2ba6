// Writes a routine's values and places as device code. Value 7 is named v7, variable 3 is x3, and
// the Operand of argument 3 is o3.
#pragma once

#include <set>

#include "cuda/tuning/routine/strategy.hpp"

namespace ream::cuda {

// Returns the name in device code of a value's type, and of a variable's elements.
const char* value_type(routine::Type type);
const char* element_type(const routine::Variable& variable);

// Returns a op b, for an operation that has two arguments.
std::string combine(routine::Op op, routine::Type type, const std::string& a, const std::string& b);

class Expressions {
 public:
  using Subscripts = std::vector<std::string>;

  Expressions(const Survey& survey, const RoutineShape& shape, const Strategy& strategy);

  // Returns a value's name, or a constant itself.
  std::string name(routine::ValueId id) const;
  std::string definition(routine::ValueId id) const;

  std::string load(const routine::Place& place) const;
  std::string store(const routine::Place& place, const std::string& value) const;

  // Returns a function of a row and a column that reads the section.
  std::string reader(const routine::Section& section) const;

  // Returns a TileView of a local.
  std::string view(routine::VariableId id, int rows, int cols) const;

  // A program that has many mathematical functions calls one copy of each. These define them.
  const std::set<std::string>& called_functions() const { return called_; }

 private:
  Subscripts names(const std::vector<routine::ValueId>& ids) const;
  std::string operation(const routine::Value& value) const;
  std::string linear(const routine::Value& value) const;
  std::string unary(const routine::Value& value) const;
  std::string index(routine::VariableId id, const Subscripts& subscripts) const;
  std::string address(routine::VariableId id, const Subscripts& subscripts) const;
  std::string part(routine::VariableId id, const Subscripts& subscripts, bool is_imaginary) const;

  const Survey& survey_;
  const routine::Program& program_;
  const RoutineShape& shape_;
  const Strategy& strategy_;
  std::set<std::string> called_;
  std::set<routine::ValueId> choices_;  // A kSelect chooses between these.
};

}  // namespace ream::cuda
