// The plan, arguments and paths of a solve with positive definite matrices.
#include "cuda/mid_path.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {
namespace {

constexpr EntryPoint kGeneralDefiniteSolve{"general_cholesky", "general_definite_solve",
                                           "GeneralArguments"};

KernelShape definite_shape(const DefiniteSolveProblem& problem) {
  KernelShape shape = shape_with_a(problem, {.may_share = problem.batch.mask == nullptr});
  shape.factors = Factors::kCholesky;
  add_right_hand_sides(shape, problem.batch, problem.b, problem.x);
  return shape;
}

KernelPlan plan_tuned_definite(const KernelShape& shape, const SolverTuning& tuning) {
  const bool by_columns = has_many_columns(shape);
  SolverWriter source({"definite_solve", by_columns ? "definite_solve" : "definite_solve_vector",
                       "SolverArguments"},
                      shape, tuning, by_columns ? Workers::kBoth : Workers::kLaneGroup);
  source.place_right_hand_sides(shape.a.conjugate);
  return source.finish(tuning.blocks);
}

KernelPlan plan_small_definite(const KernelShape& shape, Architecture architecture) {
  return plan_fused_solve(plan_tuned_definite, shape, architecture);
}

}  // namespace

template <>
void set_arguments(kernel::GeneralArguments& arguments, Session& session,
                   const DefiniteSolveProblem& problem) {
  set_right_hand_sides(arguments, problem.b, problem.x);
  set_sweeps(arguments, problem.sweeps());
  set_info(arguments, session, problem);
}

Outcome run(const DefiniteSolveProblem& problem, const Target& target) {
  using Problem = DefiniteSolveProblem;
  static constexpr std::array kPaths{
      small_path<Problem, definite_shape, plan_small_definite>(is_small_system),
      triangle_path<Problem>(),
      mid_size_path<Problem, mid_solve_shape<Problem, Factors::kCholesky>>(),
      Path<Problem>{"vendor", suits_vendors_cholesky, vendor::prepare_definite_solve,
                    vendor::definite_solve},
      general_path<Problem, kGeneralDefiniteSolve, Work::kFactorsACopy>()};
  return run_paths(kPaths, problem, target);
}

}  // namespace ream::cuda
