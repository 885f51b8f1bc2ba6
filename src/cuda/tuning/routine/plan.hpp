#pragma once

#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/routine/shape.hpp"

namespace ream::cuda {

KernelPlan plan_routine(const routine::Program& program, const RoutineShape& shape,
                        Architecture gpu);

}  // namespace ream::cuda
