// The plan, arguments and paths of inv.
#include "cuda/mid_path.hpp"
#include "cuda/tuning/measured.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {
namespace {

constexpr EntryPoint kMidInverse{"mid_inverse", "mid_inverse", "GeneralArguments"};
constexpr EntryPoint kGeneralInverse{"general_solvers", "general_inverse", "GeneralArguments"};

KernelPlan plan_small_inverse(const KernelShape& shape, Architecture architecture) {
  return plan_to_fit(plan_tuned_inverse, shape, measured_inverse(shape), architecture);
}

MidShape mid_inverse_shape(const InvProblem& problem) {
  return mid_shape_of(kMidInverse, problem, kernel::kLeaf);
}

}  // namespace

KernelPlan plan_tuned_inverse(const KernelShape& shape, const SolverTuning& tuning) {
  SolverWriter source({"inverse", "inverse", "SolverArguments"}, shape, tuning);
  source.place_pivots(false);
  source.place_over("X", source.a(), shape.result);
  source.constant("kInverseLanes", std::max(tuning.inverse_lanes, tuning.lanes));
  return source.finish(tuning.blocks);
}

// The general kernel finds the inverse's rows, by solving with the transposed factors.
template <>
void set_arguments(kernel::GeneralArguments& arguments, Session& session,
                   const InvProblem& problem) {
  arguments.b = arguments.a;  // A singular member's input may have to be read again.
  arguments.x = array_of(problem.x);
  arguments.x_sizes = sizes_of(problem.x);
  arguments.in_place = problem.is_in_place();
  set_sweeps(arguments, sweeps_of(Factors::kLu, true, false, false));
  set_info(arguments, session, problem);
}

void launch(Session& session, const Kernel& kernel, const InvProblem& problem, Span span) {
  launch_specialised(session, kernel, arguments_of(session, problem, span));
}

Outcome run(const InvProblem& problem, const Target& target) {
  static constexpr std::array kPaths{
      small_path<InvProblem, shape_of, plan_small_inverse>(is_small),
      bordered_path<InvProblem, shape_of, plan_bordered<plan_bordered_inverse>>(),
      mid_size_path<InvProblem, mid_inverse_shape>(),
      Path<InvProblem>{"vendor", suits_vendor, vendor::prepare_inv, vendor::inv},
      general_path<InvProblem, kGeneralInverse, Work::kFactorsACopy>()};
  return run_paths(kPaths, problem, target);
}

}  // namespace ream::cuda
