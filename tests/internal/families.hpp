// A family is the kernels that instantiate one function template of src/cuda/kernels.
#pragma once

#include <gtest/gtest.h>

#include "cuda/runtime/compiler.hpp"
#include "internal/kernel_cases.hpp"

namespace ream::test {

std::string family_of(const cuda::KernelPlan& plan);

// Drops every plan but the first of its family.
std::vector<cuda::KernelPlan> first_of_each_family(std::vector<cuda::KernelPlan> plans);

// Returns a plan of every family, with `type` and `small_size` where the family has them. The calls
// come from the table of operations, so a new operation on matrices is among them.
std::vector<cuda::KernelPlan> plan_of_each_family(cuda::Architecture gpu, Dtype type,
                                                  int small_size);

// Returns the plans of the kernels that copy, index sparse matrices, add up the pieces of a long
// product and surround the vendor's calls.
std::vector<cuda::KernelPlan> staging_plans(cuda::Architecture gpu, Dtype type);

// Returns the plan of one of the cases in support/kernel_routines.hpp.
cuda::KernelPlan routine_plan(cuda::Architecture gpu, const std::string& name);

// A driver of CUDA 12 makes Ream take that release's NVRTC, even if it finds 13's too.
int driver_version();

// Its tests are skipped if NVRTC is absent, unless REAM_REQUIRE_NVRTC is 1.
class Nvrtc : public testing::Test {
 protected:
  void SetUp() override;
};

}  // namespace ream::test
