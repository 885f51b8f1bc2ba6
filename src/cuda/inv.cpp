// The plan, arguments and paths of inv.
#include "cuda/mid_path.hpp"
#include "cuda/tuning/measured.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {
namespace {

constexpr EntryPoint kMidInverse{"mid_inverse", "mid_inverse", "GeneralArguments"};
constexpr EntryPoint kGeneralInverse{"general_solvers", "general_inverse", "GeneralArguments"};

// x is stored from the tile that a is loaded into.
KernelShape inverse_shape(const InvProblem& problem) {
  KernelShape shape = shape_with_a(problem);
  shape.result = classify(problem.batch, problem.x, {.row_major = shape.a.row_major});
  return shape;
}

// Unrolled in full, the largest inverses outgrow an H100's instruction cache. Bands of 4 are the
// quickest there, but only where they divide the size.
int inverse_band(const KernelShape& shape) {
  const int n = shape.rows;
  if (shape.type != Dtype::kComplex128) return n == 32 && shape.type != Dtype::kFloat64 ? 4 : n;
  if (n > 20 && n % 4 == 0) return 4;
  return n > 28 ? 8 : n;
}

KernelPlan plan_tuned_inverse(const KernelShape& shape, const SolverTuning& tuning) {
  SolverWriter source({"inverse", "inverse", "SolverArguments"}, shape, tuning);
  source.place_pivots(false);
  source.place_over("X", source.a(), shape.result);
  source.constant("kInverseBand", inverse_band(shape));
  return source.finish(tuning.blocks);
}

KernelPlan plan_small_inverse(const KernelShape& shape, Architecture architecture) {
  return plan_to_fit(plan_tuned_inverse, shape, measured_lu(shape), architecture);
}

MidShape mid_inverse_shape(const InvProblem& problem) {
  return mid_shape_of(kMidInverse, problem, kernel::kLeaf);
}

}  // namespace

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

Outcome run(const InvProblem& problem, const Target& target) {
  static constexpr std::array kPaths{
      small_path<InvProblem, inverse_shape, plan_small_inverse>(is_small),
      bordered_path<InvProblem, inverse_shape, plan_bordered<plan_bordered_inverse>>(),
      mid_size_path<InvProblem, mid_inverse_shape>(),
      Path<InvProblem>{"vendor", suits_vendor, vendor::prepare_inv, vendor::inv},
      general_path<InvProblem, kGeneralInverse, Work::kFactorsACopy>()};
  return run_paths(kPaths, problem, target);
}

}  // namespace ream::cuda
