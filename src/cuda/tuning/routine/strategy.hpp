// Chooses how many lanes a routine's member gets, and where each of its variables is kept.
#pragma once

#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/routine/feeders.hpp"
#include "cuda/tuning/routine/shape.hpp"

namespace ream::cuda {

enum class Home {
  kThread,  // Each lane has a copy, in registers if all the subscripts are constants.
  kTile,    // The member's lanes share it, in shared memory or else in scratch.
  kMemory,  // An argument is used where it is.
  kTable,
};

struct Residence {
  Home home = Home::kThread;
  int offset = 0;  // These two are those of kernel::OperandShape.
  int pitch = 0;
};

struct Strategy {
  int members() const { return warps * (kernel::kWarp / lanes); }

  int lanes = 1;
  int warps = 1;
  int blocks = 1;  // A multiprocessor must have registers for so many.
  double unroll_limit = 0;
  bool is_on_chip = true;
  // Few warps fit a multiprocessor, so each must start the loads of streamed arguments early.
  bool has_few_warps = false;
  int tile_bytes = 0;  // These are a whole block's.
  std::vector<Residence> variables;
  Residence spare_pivots;  // A group's solve needs these, though the program has none for it.
  std::vector<Feeder> feeders;
};

Strategy choose_strategy(const Survey& survey, const RoutineShape& shape, Architecture gpu);

// This is how a solver eliminates.
struct Eliminating {
  int band = 0;   // Steps that share their code are so many apart.
  int panel = 0;  // Unless this is 0, it takes so many columns at a time.
  int run = 1;    // So many entries of a column are aligned to be read together.
};

Eliminating way_of(const Survey& survey, const Strategy& strategy, const routine::Solver& solver);

}  // namespace ream::cuda
