// The arguments and paths of solve, lu_solve, cholesky_solve and trsm.
#include "cuda/mid_path.hpp"
#include "cuda/tuning/warp_plan.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {
namespace {

constexpr EntryPoint kGeneralSolve{"general_solvers", "general_solve", "GeneralArguments"};
constexpr EntryPoint kGeneralSubstitute{"general_solvers", "general_substitute",
                                        "GeneralArguments"};
constexpr EntryPoint kMidSubstitute{"mid_solve", "mid_substitute", "GeneralArguments"};

// A warp takes each member, in a kernel for its size, if that has only a few right-hand sides.
template <class Problem>
constexpr Path<Problem> warp_path() {
  return {"warp",
          [](const Problem& problem, Architecture /*architecture*/) {
            return is_mid_size(problem) &&
                   columns_of_each_matrix(problem) <= most_rhs_of_a_warp(problem.a);
          },
          [](const Problem& problem, Warmup& warmup) {
            warmup.prepare(warp_shape_of(problem), plan_warp_substitution);
          },
          [](Session& session, const Problem& problem, Span span) {
            const Kernel& kernel =
                session.context().kernels.get(warp_shape_of(problem), plan_warp_substitution);
            launch_specialised(session, kernel, arguments_of(session, problem, span));
          }};
}

MidShape mid_substitution_shape(const LuSolveProblem& problem) {
  MidShape shape = mid_shape_of(kMidSubstitute, problem, columns_of_each_matrix(problem));
  shape.transposed = problem.op != Transpose::kNone;
  return shape;
}

MidShape mid_substitution_shape(const TriangularProblem& problem) {
  MidShape shape = mid_shape_of(kMidSubstitute, problem, columns_of_each_matrix(problem));
  shape.factors = problem.factors;
  shape.unit = problem.unit;
  return shape;
}

}  // namespace

template <>
void set_arguments(kernel::GeneralArguments& arguments, Session& session,
                   const SolveProblem& problem) {
  set_right_hand_sides(arguments, problem.b, problem.x);
  set_sweeps(arguments, sweeps_of(Factors::kLu, false, false, false));
  set_info(arguments, session, problem);
}

Outcome run(const SolveProblem& problem, const Target& target) {
  static constexpr std::array kPaths{
      small_path<SolveProblem, shape_of, plan_small_solve>(is_small_system),
      bordered_path<SolveProblem, shape_of, plan_bordered<plan_bordered_solve>>(),
      mid_size_path<SolveProblem, mid_solve_shape<SolveProblem, Factors::kLu>>(),
      Path<SolveProblem>{"vendor", suits_vendor, vendor::prepare_solve, vendor::solve},
      general_path<SolveProblem, kGeneralSolve, Work::kFactorsACopy>()};
  return run_paths(kPaths, problem, target);
}

void launch(Session& session, const Kernel& kernel, const SolveProblem& problem, Span span) {
  launch_specialised(session, kernel, arguments_of(session, problem, span));
}

template <>
void set_arguments(kernel::GeneralArguments& arguments, Session& session,
                   const LuSolveProblem& problem) {
  arguments.ipiv = array_of(problem.ipiv);
  set_right_hand_sides(arguments, problem.b, problem.x);
  set_sweeps(arguments, problem.sweeps());
  set_info(arguments, session, problem);
  // A bad pivot is an error even beside an info.
  if (problem.info.data != nullptr) arguments.latch = session.arm_latch(problem.site);
}

Outcome run(const LuSolveProblem& problem, const Target& target) {
  static constexpr std::array kPaths{
      small_path<LuSolveProblem, shape_of, plan_small_substitution>(is_small_system),
      warp_path<LuSolveProblem>(),
      bordered_path<LuSolveProblem, shape_of, plan_small_substitution>(),
      mid_size_path<LuSolveProblem, mid_substitution_shape>(),
      Path<LuSolveProblem>{"vendor", suits_vendor, vendor::prepare_lu_solve, vendor::lu_solve},
      general_path<LuSolveProblem, kGeneralSubstitute, Work::kSubstitutes>()};
  return run_paths(kPaths, problem, target);
}

template <>
void set_arguments(kernel::GeneralArguments& arguments, Session& session,
                   const TriangularProblem& problem) {
  arguments.alpha[0] = problem.alpha.real();
  arguments.alpha[1] = problem.alpha.imag();
  set_right_hand_sides(arguments, problem.b, problem.x);
  set_sweeps(arguments, problem.sweeps());
  set_info(arguments, session, problem);
}

constexpr Path<TriangularProblem> kGeneralSubstitution =
    general_path<TriangularProblem, kGeneralSubstitute, Work::kSubstitutes>();

const Path<TriangularProblem>& general_substitution() {
  return kGeneralSubstitution;
}

Outcome run(const TriangularProblem& problem, const Target& target) {
  static constexpr std::array kPaths{
      small_path<TriangularProblem, shape_of, plan_small_substitution>(is_small_system),
      warp_path<TriangularProblem>(),
      bordered_path<TriangularProblem, shape_of, plan_small_substitution>(),
      mid_size_path<TriangularProblem, mid_substitution_shape>(), kGeneralSubstitution};
  return run_paths(kPaths, problem, target);
}

}  // namespace ream::cuda
