// The plan, arguments and paths of det and slogdet.
#include "cuda/mid_path.hpp"
#include "cuda/tuning/measured.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {
namespace {

constexpr EntryPoint kMidDet{"mid_lu", "mid_det", "GeneralArguments"};
constexpr EntryPoint kGeneralDet{"general_solvers", "general_det", "GeneralArguments"};

KernelShape det_shape(const DeterminantProblem& problem) {
  return shape_with_a(problem);
}

KernelPlan plan_tuned_det(const KernelShape& shape, const SolverTuning& tuning) {
  SolverWriter source({"det", "det", "SolverArguments"}, shape, tuning);
  source.place_pivots(false);
  return source.finish(tuning.blocks);
}

KernelPlan plan_small_det(const KernelShape& shape, Architecture architecture) {
  return plan_to_fit(plan_tuned_det, shape, measured_lu(shape), architecture);
}

MidShape mid_det_shape(const DeterminantProblem& problem) {
  return mid_shape_of(kMidDet, problem);
}

}  // namespace

template <>
void set_arguments(kernel::GeneralArguments& arguments, Session& /*session*/,
                   const DeterminantProblem& problem) {
  arguments.x = array_of(problem.value);
  arguments.b = array_of(problem.logabs);
}

Outcome run(const DeterminantProblem& problem, const Target& target) {
  static constexpr std::array kPaths{
      small_path<DeterminantProblem, det_shape, plan_small_det>(is_small),
      bordered_path<DeterminantProblem, det_shape, plan_bordered<plan_tuned_det>>(),
      mid_size_path<DeterminantProblem, mid_det_shape>(),
      Path<DeterminantProblem>{"vendor", suits_vendor, vendor::prepare_det, vendor::det},
      general_path<DeterminantProblem, kGeneralDet, Work::kFactorsACopy>()};
  return run_paths(kPaths, problem, target);
}

}  // namespace ream::cuda
