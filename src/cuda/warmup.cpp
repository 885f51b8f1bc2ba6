// Puts the kernels that a problem would launch into the disk cache.
#include "cuda/backend.hpp"
#include "cuda/runtime/compiler.hpp"
#include "cuda/runtime/cubins.hpp"
#include "cuda/runtime/disk_cache.hpp"
#include "cuda/runtime/driver.hpp"
#include "cuda/tuning/gemm_plan.hpp"
#include "cuda/tuning/solver_plan.hpp"
#include "cuda/tuning/source.hpp"

namespace ream::cuda {
namespace {

// A machine without a driver stands in for one with the newest.
int driver_version() {
  constexpr int kNewest = 13000;
  static const int kVersion = [] {
    try {
      return driver().version > 0 ? driver().version : kNewest;
    } catch (const Failure&) {
      return kNewest;
    }
  }();
  return kVersion;
}

void prepare(const KernelShape& shape, KernelPlan (*plan)(const KernelShape&, Architecture),
             int sm) {
  if (!cubin_of(plan(shape, {sm}), {sm}, driver_version()).is_cached) {
    fail(REAM_ERROR_FILE, "the kernel cannot be kept in the disk cache: ", DiskCache().describe());
  }
}

void prepare_staging(Family family, Dtype type, int sm) {
  prepare({.family = family, .type = type}, plan_staging, sm);
}

// Which of these small kernels a call uses depends on its layout and its batch, so all are made.
void prepare_vendor(Dtype type, bool solver, int sm) {
  prepare_staging(Family::kCopy, type, sm);
  prepare_staging(Family::kFillPointers, Dtype::kInt64, sm);
  if (!solver) return;
  prepare_staging(Family::kExportPivots, Dtype::kInt32, sm);
  prepare_staging(Family::kImportPivots, Dtype::kInt32, sm);
  prepare_staging(Family::kRepairFactors, type, sm);
  prepare_staging(Family::kRepairSolutions, type, sm);
}

template <class Problem>
void prepare_solver(const Problem& problem, int sm) {
  if (!problem.is_small()) {
    prepare_vendor(problem.a.type, true, sm);
    return;
  }
  KernelShape shape = shape_of(problem);
  prepare(shape, plan_solver, sm);
  // An info on the host reaches the kernel packed, whatever its own layout.
  if (std::exchange(shape.nested_info, false)) prepare(shape, plan_solver, sm);
}

}  // namespace

void check_architecture(int sm) {
  Compiler(sm, driver_version()).compile("probe", "extern \"C\" __global__ void probe() {}");
}

void warm_up(const GemmProblem& problem, int sm) {
  problem.is_small() ? prepare(shape_of(problem), plan_gemm, sm)
                     : prepare_vendor(problem.c.type, false, sm);
}

void warm_up(const LuProblem& problem, int sm) {
  prepare_solver(problem, sm);
}

void warm_up(const LuSolveProblem& problem, int sm) {
  prepare_solver(problem, sm);
}

void warm_up(const SolveProblem& problem, int sm) {
  prepare_solver(problem, sm);
}

void warm_up(const CopyProblem& problem, int sm) {
  if (!problem.is_contiguous()) prepare_staging(Family::kCopy, problem.to.type, sm);
}

}  // namespace ream::cuda
