// The plan, arguments and paths of cholesky.
#include "cuda/mid_path.hpp"
#include "cuda/tuning/measured.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {
namespace {

constexpr EntryPoint kMidCholesky{"mid_cholesky", "mid_cholesky", "GeneralArguments"};
constexpr EntryPoint kGeneralCholesky{"general_cholesky", "general_cholesky", "GeneralArguments"};

KernelShape cholesky_shape(const CholeskyProblem& problem) {
  KernelShape shape = shape_with_a(problem);
  shape.factors = Factors::kCholesky;
  return shape;
}

KernelPlan plan_tuned_cholesky(const KernelShape& shape, const SolverTuning& tuning) {
  SolverWriter source({"cholesky", "cholesky", "SolverArguments"}, shape, tuning);
  // The store takes single elements, since a vector could reach into the other triangle.
  TilePlan lower = source.a();
  lower.shape.vector = 1;
  lower.shape.part = triangle_of(shape);
  source.declare("Lower", lower);
  return source.finish(tuning.blocks);
}

KernelPlan plan_small_cholesky(const KernelShape& shape, Architecture architecture) {
  return plan_to_fit(plan_tuned_cholesky, shape, measured_lu(shape), architecture);
}

MidShape mid_cholesky_shape(const CholeskyProblem& problem) {
  MidShape shape = mid_shape_of(kMidCholesky, problem);
  shape.factors = Factors::kCholesky;
  return shape;
}

}  // namespace

template <>
void set_arguments(kernel::GeneralArguments& arguments, Session& session,
                   const CholeskyProblem& problem) {
  set_info(arguments, session, problem);
}

Outcome run(const CholeskyProblem& problem, const Target& target) {
  static constexpr std::array kPaths{
      small_path<CholeskyProblem, cholesky_shape, plan_small_cholesky>(is_small),
      triangle_path<CholeskyProblem>(), mid_size_path<CholeskyProblem, mid_cholesky_shape>(),
      Path<CholeskyProblem>{"vendor", suits_vendors_cholesky, vendor::prepare_cholesky,
                            vendor::cholesky},
      general_path<CholeskyProblem, kGeneralCholesky, Work::kFactorsInPlace>()};
  return run_paths(kPaths, problem, target);
}

}  // namespace ream::cuda
