// Compiles each family of kernels with NVRTC, which needs no GPU.
#include <gtest/gtest.h>

#include <set>
#include <vector>

#include "core/process.hpp"
#include "cuda/runtime/compiler.hpp"
#include "cuda/runtime/library.hpp"
#include "cuda/tuning/general_plan.hpp"
#include "cuda/tuning/mid_plan.hpp"
#include "cuda/tuning/source.hpp"
#include "internal/kernel_cases.hpp"
#include "internal/vector_cases.hpp"

namespace ream::test {
namespace {

using cuda::Family;

class Nvrtc : public testing::Test {
 protected:
  void SetUp() override {
    try {
      RecordProperty("nvrtc", cuda::Compiler(kHopper.sm, cuda::kCuda13).describe());
    } catch (const Failure& absent) {
      ASSERT_NE(environment("REAM_REQUIRE_NVRTC"), "1") << absent.what();
      GTEST_SKIP() << absent.what();
    }
  }

  static void expect_compiles(const cuda::KernelPlan& plan, cuda::Architecture architecture) {
    const cuda::Compiler compiler(architecture.sm, cuda::kCuda13);
    const std::string cubin = compiler.compile(plan.name, plan.source);
    EXPECT_TRUE(cubin.starts_with("\177ELF")) << plan.name << " is not machine code";
    EXPECT_NE(cubin.find(".text." + plan.name + '\0'), std::string::npos)
        << "there is no entry point " << plan.name;
  }
};

struct Compilation {
  KernelCase call;
  cuda::Architecture architecture = kHopper;
};

std::ostream& operator<<(std::ostream& stream, const Compilation& compilation) {
  return stream << describe(compilation.call) << "_sm" << compilation.architecture.sm;
}

// Every routine in every storage, with types and sizes taking turns so that the list stays short.
std::vector<Compilation> each_storage() {
  constexpr std::array kSizes{2, 12, 5, 8, 3, 9, 4};
  std::vector<Compilation> all;
  for (std::size_t i = 0; i < kStorageNames.size(); ++i) {
    std::size_t turn = i;
    const auto add = [&](Routine routine, int sides) {
      const Dtype type = kFloatingTypes.at(turn++ % kFloatingTypes.size());
      const int n = kSizes.at(all.size() % kSizes.size());
      all.push_back({{routine, type, n, n, sides > 0 ? sides : n, static_cast<Storage>(i)}});
    };
    add(Routine::kGemm, 0);
    add(Routine::kLu, 0);
    add(Routine::kSolve, 1);
    add(Routine::kSolve, 3);
    add(Routine::kLuSolve, i % 2 == 0 ? 1 : 4);
  }
  return all;
}

std::vector<Compilation> compilations() {
  using enum Dtype;
  using enum Routine;
  using enum Storage;
  std::vector<Compilation> all = each_storage();
  all.insert(all.end(), {{{kGemm, kFloat64, 32, 32, 32}},
                         {{kGemm, kComplex128, 23, 19, 26, kRowMajor, kShared, kPadded}},
                         {{kGemm, kFloat32, 31, 7, 1, kShared, kPacked}},
                         {{kGemm, kComplex64, 1, 0, 1}},  // which only scales c
                         {{kLu, kFloat32, 32, 32, 0}},
                         {{kLu, kFloat64, 3, 17, 0}},
                         {{kLu, kComplex64, 17, 3, 0}},
                         {{kSolve, kFloat64, 1, 1, 1}},
                         {{kSolve, kFloat64, 24, 24, 1}},
                         {{kSolve, kFloat32, 6, 6, 1000}},
                         {{kLuSolve, kComplex128, 4, 4, 40, kShared, kRowMajor}},
                         {{kGemm, kFloat32, 56, 21, 9, kShared, kPadded}},
                         {{kScaledGemm, kComplex64, 9, 20, 1}},
                         {{kInv, kFloat64, 11, 11, 0}},
                         {{kInv, kComplex64, 3, 3, 0, kBatchFirst, kPacked, kPacked, true}},
                         {{kDet, kComplex128, 4, 4, 0, kRowMajor}, {75}},
                         {{kCholesky, kFloat32, 13, 13, 0}},
                         {{kCholesky, kComplex128, 3, 3, 0, kPadded, kPacked, kPacked, true}, {80}},
                         {{kTrsm, kFloat64, 10, 10, 1}},
                         {{kTrsm, kComplex64, 5, 5, 3, kRowMajor, kPacked, kPacked, true}},
                         {{kGemm, kFloat64, 16, 16, 16}, {75}},
                         {{kLu, kFloat32, 12, 12, 0}, {75}},
                         {{kSolve, kComplex64, 5, 5, 1, kBatchFirst}, {75}},
                         {{kGemm, kComplex128, 9, 9, 9, kPacked, kShared}, {80}},
                         {{kSolve, kFloat64, 12, 12, 2}, {80}},
                         {{kLuSolve, kFloat32, 7, 7, 1, kPadded}, {80}}});
  return all;
}

// NOLINTNEXTLINE(misc-multiple-inheritance): how GoogleTest gives a fixture parameters.
class Kernels : public Nvrtc, public testing::WithParamInterface<Compilation> {};

INSTANTIATE_TEST_SUITE_P(, Kernels, testing::ValuesIn(compilations()),
                         testing::PrintToStringParamName());

TEST_P(Kernels, Compile) {
  const auto& [call, architecture] = GetParam();
  expect_compiles(plan_for(call, architecture), architecture);
}

std::vector<cuda::KernelShape> staging_shapes() {
  std::vector<cuda::KernelShape> shapes;
  for (const Family family : {Family::kFillPointers, Family::kExportPivots, Family::kImportPivots,
                              Family::kInspectPattern, Family::kCutTiles, Family::kCountDigits,
                              Family::kSumCounts, Family::kMoveByDigit, Family::kIndexColumns}) {
    shapes.push_back({.family = family, .type = Dtype::kInt32});
  }
  for (const Family family :
       {Family::kCopy, Family::kFindNans, Family::kRepairFactors, Family::kRepairSolutions}) {
    for (const Dtype type : kFloatingTypes) shapes.push_back({.family = family, .type = type});
  }
  return shapes;
}

TEST_F(Nvrtc, CompilesTheStagingKernels) {
  for (const cuda::KernelShape& shape : staging_shapes()) {
    expect_compiles(cuda::plan_staging(shape, kHopper), kHopper);
  }
}

std::vector<std::pair<cuda::MidShape, cuda::Architecture>> mid_compilations() {
  return {
      {{.family = Family::kMidLu, .type = Dtype::kComplex64, .size = 33, .aligned = false}, {75}},
      {{.family = Family::kMidSolve, .size = 54}, kHopper},
      {{.family = Family::kMidLuSolve,
        .type = Dtype::kComplex128,
        .size = 40,
        .several_sides = true,
        .transposed = true,
        .conjugate = true},
       {80}}};
}

TEST_F(Nvrtc, CompilesTheMidSizeKernels) {
  for (const auto& [shape, gpu] : mid_compilations())
    expect_compiles(cuda::plan_mid(shape, gpu), gpu);
}

std::vector<cuda::GeneralShape> general_shapes() {
  using enum Dtype;
  using enum Family;
  return {{kGeneralGemm, kFloat64, 16},
          {kSumPieces, kComplex64, 32},
          {kGeneralLu, kComplex128, 64},
          {kGeneralSolve, kFloat32, 32},
          {kGeneralSubstitute, kComplex64, 64, 0},
          {kGeneralInverse, kFloat64, 64},
          {kGeneralDet, kFloat32, 64},
          {kGeneralCholesky, kFloat64, 64}};
}

TEST_F(Nvrtc, CompilesTheGeneralKernels) {
  for (const cuda::GeneralShape& shape : general_shapes()) {
    expect_compiles(cuda::plan_general(shape, kHopper), kHopper);
  }
}

TEST_F(Nvrtc, CompilesTheVectorAndSparseKernels) {
  for (const auto& [family, plan] : vector_plans()) expect_compiles(plan, kHopper);
}

TEST_F(Nvrtc, CompilesEachFamilyOfThoseForTuring) {
  std::set<Family> families;
  for (const auto& [family, plan] : vector_plans()) {
    if (families.insert(family).second) expect_compiles(plan, {75});
  }
}

TEST_F(Nvrtc, AnErrorNamesTheKernelAndQuotesTheCompiler) {
  try {
    cuda::Compiler(kHopper.sm, cuda::kCuda13).compile("broken", "int x = undeclared_name;");
    FAIL() << "it compiled";
  } catch (const Failure& failure) {
    const std::string message = failure.what();
    EXPECT_EQ(failure.status(), REAM_ERROR_DEVICE);
    EXPECT_NE(message.find("broken for sm_90"), std::string::npos) << message;
    EXPECT_NE(message.find("undeclared_name"), std::string::npos) << message;
  }
}

TEST_F(Nvrtc, AGpuBeforeVoltaIsRefused) {
  try {
    const cuda::Compiler compiler(61, cuda::kCuda13);
    FAIL() << "it was accepted";
  } catch (const Failure& failure) {
    EXPECT_STREQ(failure.what(), "the GPU is sm_61, but Ream's kernels need sm_70 or later");
  }
}

TEST_F(Nvrtc, EachArchitectureHasItsOwnFingerprint) {
  EXPECT_NE(cuda::Compiler(80, cuda::kCuda13).fingerprint(),
            cuda::Compiler(90, cuda::kCuda13).fingerprint());
}

TEST_F(Nvrtc, IsGivenEveryFamily) {
  std::set<Family> families;
  for (const Compilation& each : compilations()) families.insert(shape_for(each.call).family);
  for (const cuda::KernelShape& shape : staging_shapes()) families.insert(shape.family);
  for (const auto& [family, plan] : vector_plans()) families.insert(family);
  for (const auto& [shape, gpu] : mid_compilations()) families.insert(shape.family);
  for (const cuda::GeneralShape& shape : general_shapes()) families.insert(shape.family);
  // A family that is added after the last one of these has a name, and so a plan.
  const auto next = static_cast<Family>(families.size());
  EXPECT_LT(*families.rbegin(), next) << "one is left out";
  EXPECT_ANY_THROW(cuda::plan_staging({.family = next, .type = Dtype::kInt32}, kHopper));
}

TEST_F(Nvrtc, IsGivenProductsWithAndWithoutTensorCores) {
  std::set<bool> kinds;
  for (const auto& [call, architecture] : compilations()) {
    if (call.routine != Routine::kGemm) continue;
    const bool tensor = plan_for(call, architecture).source.find("tensor") != std::string::npos;
    EXPECT_TRUE(!tensor || architecture.has_exact_tensor_cores()) << describe(call);
    kinds.insert(tensor);
  }
  EXPECT_EQ(kinds.size(), 2U);
}

}  // namespace
}  // namespace ream::test
