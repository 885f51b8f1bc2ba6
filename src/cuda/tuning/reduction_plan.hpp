#pragma once

#include "core/vector_problems.hpp"
#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

struct ReductionShape {
  Dtype type = Dtype::kFloat64;
  Reduction kind = Reduction::kDot;
  std::int32_t lanes = 1;  // A team has this many, unless it is chunked and each launch chooses.
  std::int8_t batch_rank = 1;
  std::int8_t rank = 1;    // A member has this many axes.
  std::int8_t vector = 1;  // A group has this many elements.
  std::int8_t loads = 1;   // A lane loads this many groups of one member at a time.
  std::int8_t alignment = 0;
  bool dense = false;    // each member's elements are neighbours
  bool across = false;   // vectors are long, and their neighbours closer than their own elements
  bool chunked = false;  // a member may take several warps, or several blocks
};

ReductionShape shape_of(const ReductionProblem& problem);

// A plan's `members` are those of one team of lanes.
KernelPlan plan_reduction(const ReductionShape& shape, Architecture architecture);

// This says how a launch spreads over the GPU. It decides the order of the sums, so it follows from
// the problem's shapes and strides alone.
struct ReductionGrid {
  static constexpr int kMostBlocks = 1024;  // This limit holds if there are several chunks.

  int lane_bits = 0;
  std::int64_t members = 1;  // A block takes this many members.
  std::int64_t chunks = 1;   // A member takes this many blocks.
  bool streams = false;
};

ReductionGrid grid_for(const ReductionProblem& problem, const ReductionShape& shape);

}  // namespace ream::cuda
