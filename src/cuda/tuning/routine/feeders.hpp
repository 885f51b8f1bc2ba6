// A lane group factors a matrix in its registers. If a loop only fills that matrix beforehand, the
// group can compute the entries as it takes them. That saves a pass through shared memory, and the
// factors can often take the place of the array that the entries came from.
#pragma once

#include "cuda/tuning/routine/survey.hpp"

namespace ream::cuda {

struct Feeder {
  const routine::Solver* solver;
  const routine::Loop* loop;
  routine::ValueId row, col;               // These are the loop's trips.
  std::vector<routine::VariableId> reads;  // These must last until the solver.
  std::vector<routine::VariableId> spent;  // Nothing uses these of them afterwards.
};

std::vector<Feeder> find_feeders(const Survey& survey);

}  // namespace ream::cuda
