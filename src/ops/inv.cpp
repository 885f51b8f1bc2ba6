#include "core/overlap.hpp"
#include "cpu/backend.hpp"
#include "ops/solver_arguments.hpp"

namespace ream {
namespace {

constexpr const char* kInvName = "ream_inv";

void inv(const Operand& a, const OptionalOperand& given, const OptionalOperand& info,
         const Options& options) {
  InverseProblem problem;
  set_squares(problem.a, a, options.order);
  if (given.get() != nullptr) require_same_type(*given.get(), a);
  const Operand& x = given.get() == nullptr || same_elements(*given.get(), a) ? a : *given.get();
  set_matrices(problem.x, x, Holds::kMatrices, options.order);
  if (problem.x.rows != problem.a.rows || problem.x.cols != problem.a.rows) {
    fail(REAM_ERROR_SHAPE, "the matrices of ", describe(x), " and ", describe(a),
         " differ in size");
  }
  set_info(problem.info, info);
  set_site(problem.site, kInvName, FaultKind::kSingular, options, problem.a.rows);
  run_solver(problem, problem.site.names, options, {cpu::inv, cuda::inv},
             Argument{&x, Holds::kMatrices, Access::kWrite, &problem.x},
             Argument{&a, Holds::kMatrices, Access::kRead, &problem.a},
             Argument{info.get(), Holds::kScalars, Access::kResult, &problem.info});
}

}  // namespace
}  // namespace ream

ream_status ream_inv(const ream_view* a, const ream_view* x, const ream_view* info,
                     const ream_options* options) {
  using namespace ream;
  const Signature signature{.views = {{"a", a}, {"x", x}, {"info", info}}, .options = options};
  return traced(kInvName, signature, [&] {
    inv(check_view("a", a), {"x", x}, {"info", info}, check_options_with_mask(options));
  });
}
