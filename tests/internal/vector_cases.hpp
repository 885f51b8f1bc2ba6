// Plans of the vector and sparse kernels that between them reach each branch of their templates.
#pragma once

#include <vector>

#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::test {

struct VectorPlan {
  cuda::Family family;
  cuda::KernelPlan plan;
};

std::vector<VectorPlan> vector_plans();

}  // namespace ream::test
