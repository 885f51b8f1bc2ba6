#pragma once

#include "core/vector_problems.hpp"
#include "cuda/kernels/vector_arguments.cuh"
#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

// With its formula, what an elementwise kernel is specialised on.
struct ElementwiseShape {
  struct Stream {
    kernel::Flow flow{};
    char alignment = 0;
  };

  Family family = Family::kElementwise;
  std::int8_t rank = 1;    // of the elements, if some operand is strided
  std::int8_t vector = 1;  // neighbouring elements that a thread takes at a time
  Stream out;
  std::array<Stream, formula::kMaxInputs> inputs{};
};

ElementwiseShape shape_of(const ElementwiseProblem& problem);

KernelPlan plan_elementwise(const ElementwiseShape& shape, formula::Formula formula);

}  // namespace ream::cuda
