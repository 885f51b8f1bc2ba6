// Products, LU and solves up to size 32 have plans that the GPU can launch, and reductions keep
// their partial sums small. Type, storage and architecture are drawn at random.
#include <gtest/gtest.h>

#include <random>

#include "cuda/kernels/vector_arguments.cuh"
#include "cuda/tuning/reduction_plan.hpp"
#include "internal/kernel_cases.hpp"

namespace ream::test {
namespace {

testing::AssertionResult fits(const KernelCase& call, cuda::Architecture architecture) {
  constexpr int kMostThreads = 1024;
  const cuda::KernelPlan plan = plan_for(call, architecture);
  const int bytes = plan.shared_bytes + plan.optional_bytes;
  if (plan.threads >= 1 && plan.threads <= kMostThreads && plan.members >= 1 &&
      plan.shared_bytes >= 0 && plan.optional_bytes >= 0 && bytes <= architecture.shared_limit()) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << describe(call) << " on sm_" << architecture.sm << " has " << plan.threads
         << " threads, " << plan.members << " members and " << bytes << " bytes of shared memory";
}

constexpr std::array<cuda::Architecture, 4> kArchitectures{{{70}, {75}, {80}, {90}}};

class Plans : public testing::Test {
 protected:
  testing::AssertionResult a_draw_fits(Routine routine, int rows, int cols, int sides) {
    const Dtype type = kFloatingTypes.at(random_() % kFloatingTypes.size());
    const KernelCase call{routine, type, rows, cols, sides, storage(), storage(), storage()};
    return fits(call, kArchitectures.at(random_() % kArchitectures.size()));
  }

 private:
  Storage storage() { return static_cast<Storage>(random_() % kStorageNames.size()); }

  std::mt19937 random_{1};
};

TEST_F(Plans, OfEveryProductFit) {
  for (int m = 1; m <= kMaxSmallSize; ++m) {
    for (int k = 1; k <= kMaxSmallSize; ++k) {
      for (int n = 1; n <= kMaxSmallSize; ++n) ASSERT_TRUE(a_draw_fits(Routine::kGemm, m, k, n));
    }
  }
}

TEST_F(Plans, OfEveryFactorisationFit) {
  for (int m = 1; m <= kMaxSmallSize; ++m) {
    for (int n = 1; n <= kMaxSmallSize; ++n) ASSERT_TRUE(a_draw_fits(Routine::kLu, m, n, 0));
  }
}

TEST_F(Plans, OfEverySolveFit) {
  for (const Routine routine : {Routine::kSolve, Routine::kLuSolve}) {
    for (int n = 1; n <= kMaxSmallSize; ++n) {
      for (int sides = 1; sides <= kMaxSmallSize + 1; ++sides) {
        ASSERT_TRUE(a_draw_fits(routine, n, n, sides));
      }
      ASSERT_TRUE(a_draw_fits(routine, n, n, 1000));
    }
  }
}

// Where a plan is likeliest not to fit, nothing is left to chance.
TEST_F(Plans, OfTheLargestMatricesFitInEveryStorage) {
  for (const cuda::Architecture architecture : kArchitectures) {
    for (std::size_t i = 0; i < kStorageNames.size(); ++i) {
      for (const auto& [routine, sides] : {std::pair{Routine::kGemm, 32},
                                           {Routine::kLu, 0},
                                           {Routine::kSolve, 1},
                                           {Routine::kSolve, 32},
                                           {Routine::kSolve, 1000},
                                           {Routine::kLuSolve, 32},
                                           {Routine::kLuSolve, 1000}}) {
        EXPECT_TRUE(fits({routine, Dtype::kComplex128, 32, 32, sides, static_cast<Storage>(i)},
                         architecture));
      }
    }
  }
}

Batch along_one_axis(std::int64_t count) {
  Batch batch;
  batch.rank = 1;
  batch.count = batch.extent[0] = count;
  return batch;
}

TEST(ReductionPlans, OfBatchFirstVectorsKeepUnder8MiBOfPartialSums) {
  for (const Dtype type : kFloatingTypes) {
    for (std::int64_t members = 2; members < (1 << 24); members += (members + 3) / 4) {
      for (std::int64_t length = 2; length < (1 << 24); length *= 2) {
        ReductionProblem problem;
        problem.kind = Reduction::kNorm;
        problem.batch = along_one_axis(members);
        problem.elements = along_one_axis(length);
        problem.x = {.type = type, .batch_stride = {size_of(type)}};
        problem.x_stride = {members * size_of(type)};
        const std::int64_t chunks = cuda::grid_for(problem, cuda::shape_of(problem)).chunks;
        const std::int64_t bytes = chunks > 1 ? members * chunks * kernel::kMostSums * 8 : 0;
        ASSERT_LE(bytes, 8 << 20) << members << " members of " << length;
      }
    }
  }
}

}  // namespace
}  // namespace ream::test
