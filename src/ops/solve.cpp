#include "cpu/backend.hpp"
#include "ops/solver_arguments.hpp"

namespace ream {
namespace {

constexpr const char* kSolveName = "ream_solve";

void solve(Transpose op, const Operand& a, const ream_view* b, const ream_view* x,
           const OptionalOperand& info, const Options& options) {
  SolveProblem problem;
  set_squares(problem.a, a, options.order, op);
  set_info(problem.info, info);
  const RightHandSides sides(a, problem.a, b, x, options);
  set_site(problem.site, kSolveName, FaultKind::kSingular, options, problem.a.rows);
  run_solver(problem, problem.site.names, options, {cpu::solve, cuda::solve},
             sides.output(problem.x), sides.input(problem.b),
             Argument{&a, Holds::kMatrices, Access::kRead, &problem.a},
             Argument{info.get(), Holds::kScalars, Access::kResult, &problem.info});
}

}  // namespace
}  // namespace ream

ream_status ream_solve(ream_transpose trans, const ream_view* a, const ream_view* b,
                       const ream_view* x, const ream_view* info, const ream_options* options) {
  using namespace ream;
  const Signature signature{
      {{"a", a}, {"b", b}, {"x", x}, {"info", info}}, {{"trans", trans}}, options};
  return traced(kSolveName, signature, [&] {
    const Options checked = check_options_with_mask(options);
    solve(check_transpose("trans", trans), check_view_or_batch("a", a, checked.order), b, x,
          {"info", info}, checked);
  });
}
