#pragma once

#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

struct SolverTuning {
  int lanes = 1;             // that hold one matrix during the elimination
  int band = kMaxSmallSize;  // steps this far apart share their code
  int warps = 1;
  int members = 1;  // per block
  int blocks = 1;   // that a multiprocessor must have registers for
  bool widest_copies = false;
  bool via_registers = false;  // for interleaved matrices

  bool operator==(const SolverTuning&) const = default;
};

// Fills in a block of `warps` warps or a few more, each of which factors `rounds` times.
SolverTuning with_block(const KernelShape& shape, SolverTuning tuning, int warps, int rounds);

// Of any factorisation or solve up to size 32.
KernelPlan plan_solver(const KernelShape& shape, const SolverTuning& tuning);

// With the tuning that the measured tables give.
KernelPlan plan_small_solver(const KernelShape& shape, Architecture architecture);

}  // namespace ream::cuda
