#include "cpu/backend.hpp"
#include "ops/solver_arguments.hpp"

namespace ream {
namespace {

constexpr const char* kRoutine = "ream_lu_solve";

void lu_solve(Transpose op, const Operand& a, const Operand& ipiv, const ream_view* b,
              const ream_view* x, const Options& options) {
  LuSolveProblem problem;
  set_squares(problem.a, a, options.order);
  problem.op = op == Transpose::kConjugate && !is_complex(a.type) ? Transpose::kPlain : op;
  const std::int64_t n = problem.a.rows;
  set_pivots(problem.ipiv, ipiv, a, n, options.order);
  const RightHandSides sides(a, n, b, x, options.order);
  std::array arguments{sides.output(problem.x), sides.input(problem.b),
                       Argument{&a, Holds::kMatrices, Access::kRead, &problem.a},
                       Argument{&ipiv, Holds::kVectors, Access::kRead, &problem.ipiv}};
  broadcast(arguments, options.order, problem.batch, problem.site.names);
  if (problem.batch.count == 0) return;

  sides.drop_if_in_place(arguments[1]);
  set_site(problem.site, kRoutine, FaultKind::kBadPivot, options, n);
  dispatch(problem, arguments, options, {cpu::lu_solve, cuda::lu_solve});
}

}  // namespace
}  // namespace ream

ream_status ream_lu_solve(ream_transpose trans, const ream_view* a, const ream_view* ipiv,
                          const ream_view* b, const ream_view* x, const ream_options* options) {
  using namespace ream;
  const Signature signature{
      {{"a", a}, {"ipiv", ipiv}, {"b", b}, {"x", x}}, {{"trans", trans}}, options};
  return traced(kRoutine, signature, [&] {
    lu_solve(check_transpose("trans", trans), check_view("a", a), check_view("ipiv", ipiv), b, x,
             check_options(options));
  });
}
