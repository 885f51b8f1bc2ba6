// The plan, arguments and paths of cholesky.
#include "cuda/mid_path.hpp"
#include "cuda/tuning/measured.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {
namespace {

constexpr EntryPoint kMidCholesky{"mid_cholesky", "mid_cholesky", "GeneralArguments"};
constexpr EntryPoint kGeneralCholesky{"general_cholesky", "general_cholesky", "GeneralArguments"};

KernelPlan plan_small_cholesky(const KernelShape& shape, Architecture architecture) {
  SolverTuning tuning = measured_cholesky(shape);
  if (architecture.sm != 90 || shape.masked) tuning.resident = 0;
  return plan_to_fit(plan_tuned_cholesky, shape, tuning, architecture);
}

MidShape mid_cholesky_shape(const CholeskyProblem& problem) {
  MidShape shape = mid_shape_of(kMidCholesky, problem);
  shape.factors = Factors::kCholesky;
  return shape;
}

}  // namespace

KernelPlan plan_tuned_cholesky(const KernelShape& shape, const SolverTuning& tuning) {
  SolverWriter source({"cholesky", "cholesky", "SolverArguments"}, shape, tuning);
  // The store takes single elements, since a vector could reach into the other triangle.
  TilePlan lower = source.a();
  lower.shape.vector = 1;
  lower.shape.part = triangle_of(shape);
  source.declare("Lower", lower);
  // The diagonal's sectors are written in part. If the L2 cache has dropped them since the load, it
  // must read them again, so unused shared memory keeps the blocks few and their lives short.
  constexpr int kMultiprocessorKib = 228;  // Each block takes one more than it asks for.
  if (tuning.resident > 0) {
    source.memory().extend_to((kMultiprocessorKib / tuning.resident - 1) << 10);
  }
  return source.finish(tuning.blocks);
}

template <>
void set_arguments(kernel::GeneralArguments& arguments, Session& session,
                   const CholeskyProblem& problem) {
  set_info(arguments, session, problem);
}

void launch(Session& session, const Kernel& kernel, const CholeskyProblem& problem, Span span) {
  launch_specialised(session, kernel, arguments_of(session, problem, span));
}

Outcome run(const CholeskyProblem& problem, const Target& target) {
  static constexpr std::array kPaths{
      small_path<CholeskyProblem, shape_of, plan_small_cholesky>(is_small),
      triangle_path<CholeskyProblem>(), mid_size_path<CholeskyProblem, mid_cholesky_shape>(),
      Path<CholeskyProblem>{"vendor", suits_vendors_cholesky, vendor::prepare_cholesky,
                            vendor::cholesky},
      general_path<CholeskyProblem, kGeneralCholesky, Work::kFactorsInPlace>()};
  return run_paths(kPaths, problem, target);
}

}  // namespace ream::cuda
