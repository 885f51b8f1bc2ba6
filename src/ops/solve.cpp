#include "cpu/backend.hpp"
#include "ops/solver_arguments.hpp"

namespace ream {
namespace {

constexpr const char* kRoutine = "ream_solve";

void solve(Transpose op, const Operand& a, const ream_view* b, const ream_view* x,
           const OptionalOperand& info, const Options& options) {
  SolveProblem problem;
  set_squares(problem.a, a, options.order, op);
  set_info(problem.info, info);
  const RightHandSides sides(a, problem.a.rows, b, x, options.order);
  std::array arguments{sides.output(problem.x), sides.input(problem.b),
                       Argument{&a, Holds::kMatrices, Access::kRead, &problem.a},
                       Argument{info.get(), Holds::kScalars, Access::kResult, &problem.info}};
  broadcast(arguments, options.order, problem.batch, problem.site.names);
  if (problem.batch.count == 0) return;

  sides.drop_if_in_place(arguments[1]);
  set_site(problem.site, kRoutine, FaultKind::kSingular, options, problem.a.rows);
  dispatch(problem, arguments, options, {cpu::solve, cuda::solve});
}

}  // namespace
}  // namespace ream

ream_status ream_solve(ream_transpose trans, const ream_view* a, const ream_view* b,
                       const ream_view* x, const ream_view* info, const ream_options* options) {
  using namespace ream;
  const Signature signature{
      {{"a", a}, {"b", b}, {"x", x}, {"info", info}}, {{"trans", trans}}, options};
  return traced(kRoutine, signature, [&] {
    solve(check_transpose("trans", trans), check_view("a", a), b, x, {"info", info},
          check_options(options));
  });
}
