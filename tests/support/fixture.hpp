// Tests that run once for each device and type, named like Gemm.Transposes/gpu_z.
#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <vector>

#include "support/checks.hpp"

namespace ream::test {

struct Target {
  Place place;
  ream_type type;
  int variant;  // a size or a layout, in suites that have them
  std::string name;
};

std::ostream& operator<<(std::ostream& stream, const Target& target);

// In double precision.
std::vector<Target> gpu_only();
std::vector<Target> each_device();

// On each device and in each type.
std::vector<Target> each_type();
std::vector<Target> each_size(const std::vector<int>& sizes);
std::vector<Target> each_size_up_to(int largest);
std::vector<Target> each_layout();

// A batch count that fills several of the GPU's blocks and leaves a remainder.
int64_t several_blocks(int64_t n);

class OnTarget : public testing::TestWithParam<Target> {
 protected:
  // Skips without the GPU, or without the instruction set that REAM_CPU names.
  void SetUp() override;

  static Place place() { return GetParam().place; }
  static bool on_gpu() { return place() == Place::kGpu; }
  static int32_t device() { return on_gpu() ? 0 : REAM_HOST; }
  static ream_type type() { return GetParam().type; }
  static int64_t size() { return GetParam().variant; }
  static Layout layout() { return static_cast<Layout>(GetParam().variant); }
  static Arrangement packed() { return {.place = place(), .type = type()}; }

  // All the cases on the CPU. Each costs a compile on the GPU, where the four types share them out.
  template <class Case>
  static std::vector<Case> share_of(const std::vector<Case>& cases) {
    std::vector<Case> share;
    for (size_t i = 0; i < cases.size(); ++i) {
      // The i / 4 keeps a case's type from following the position in nested lists of four.
      if (!on_gpu() || (i + i / 4 + type() + GetParam().variant) % 4 == 0)
        share.push_back(cases[i]);
    }
    return share;
  }

  Values uniform(const Shape& batch, const Shape& core) { return random_.uniform(batch, core); }
  Values special(const Shape& batch, const Shape& core) { return random_.special(batch, core); }

  // With an alpha and a beta that are neither 0 nor 1, and complex if the type is.
  Product random_product(const Shape& batch, int64_t m, int64_t n, int64_t k,
                         ream_transpose transa = REAM_NO_TRANS,
                         ream_transpose transb = REAM_NO_TRANS);

  Random random_{type()};
};

}  // namespace ream::test

// Declares the suite `name`, whose TEST_Ps run on each of `targets`.
#define REAM_SUITE(name, targets)                              \
  using name = ::ream::test::OnTarget; /* NOLINT(*-macro-*) */ \
  INSTANTIATE_TEST_SUITE_P(, name, testing::ValuesIn(targets), testing::PrintToStringParamName())
