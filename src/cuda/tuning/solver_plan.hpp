// Plans of the factorisations and solves up to size 32.
#pragma once

#include "cuda/tuning/source.hpp"

namespace ream::cuda {

struct SolverTuning {
  int lanes = 1;             // This many lanes hold one matrix.
  int band = kMaxSmallSize;  // Steps this far apart share their code.
  int panel = 0;             // Unless this is 0, so many columns are in registers at a time.
  int inverse_lanes = 0;     // Unless this is 0, so many lanes turn the factors into the inverse.
  int warps = 1;
  int members = 1;             // A block takes this many members.
  int blocks = 1;              // A multiprocessor must have registers for this many blocks.
  bool widest_copies = false;  // Padding must keep the copies as wide as they can be.
  bool via_registers = false;  // Interleaved matrices are loaded through registers.
  int resident = 0;  // Unless this is 0, an H100's multiprocessor takes at most so many blocks.

  bool operator==(const SolverTuning&) const = default;
};

// Fills in a block of `warps` warps or a few more, each of which factors `rounds` times.
SolverTuning with_block(const KernelShape& shape, SolverTuning tuning, int warps, int rounds);

// This says who takes a member through the kernel's steps, which decides the padding of its tiles.
enum class Workers {
  kLaneGroup,
  kThreadPerColumn,
  kBoth,  // A lane group factors the matrix, and then a thread takes each right-hand side.
};

// Starts a small solver's plan with its constants and the tile A. The planner adds its other tiles.
class SolverWriter : public SourceWriter {
 public:
  SolverWriter(const EntryPoint& entry, const KernelShape& shape, const SolverTuning& tuning,
               Workers workers = Workers::kLaneGroup);

  const TilePlan& a() const { return a_; }

  // Places the tile Pivots. Unless it `is_operand`, it is never loaded or stored.
  void place_pivots(bool is_operand);

  // Places the tiles X and B, and declares the sweeps, which may `conjugate` what they read of A.
  void place_right_hand_sides(bool conjugate);

 private:
  TilePlan plan(Dtype type, LayoutClass layout, int rows, int cols, bool ragged,
                const std::function<double(const TilePlan&)>& cycles) const;

  KernelShape shape_;
  SolverTuning tuning_;
  bool by_columns_;
  TilePlan a_;
};

// Returns whether a solve gives a thread to each right-hand side. A block loads or
// factors a shared matrix once, and its members' right-hand sides then count as that matrix's.
inline bool has_many_columns(const KernelShape& shape) {
  return shape.rhs > 1 || shape.a.spacing == Spacing::kShared;
}

// Returns the part of a's tile that holds the triangle which shape.factors names.
kernel::Part triangle_of(const KernelShape& shape);

using SolverPlanner = KernelPlan (*)(const KernelShape&, const SolverTuning&);

// Plans with the tuning, or with fewer members if the GPU's shared memory needs that.
KernelPlan plan_to_fit(SolverPlanner planner, const KernelShape& shape, SolverTuning tuning,
                       Architecture architecture);

// Plans a solve that factors its matrices.
KernelPlan plan_fused_solve(SolverPlanner planner, const KernelShape& shape,
                            Architecture architecture);

// ream-tune tries its tunings with these.
KernelPlan plan_tuned_lu(const KernelShape& shape, const SolverTuning& tuning);
KernelPlan plan_tuned_solve(const KernelShape& shape, const SolverTuning& tuning);
KernelPlan plan_tuned_inverse(const KernelShape& shape, const SolverTuning& tuning);
KernelPlan plan_tuned_cholesky(const KernelShape& shape, const SolverTuning& tuning);

KernelPlan plan_small_lu(const KernelShape& shape, Architecture architecture);
KernelPlan plan_small_solve(const KernelShape& shape, Architecture architecture);

// This serves lu_solve, cholesky_solve and trsm.
KernelPlan plan_small_substitution(const KernelShape& shape, Architecture architecture);

}  // namespace ream::cuda
