// det and slogdet.
#include "cpu/backend.hpp"
#include "ops/solver_arguments.hpp"

namespace ream {
namespace {

// With `logabs`, the value is the sign.
void det(const Operand& a, const Operand& value, const Operand* logabs, const Options& options) {
  DeterminantProblem problem;
  set_squares(problem.a, a, options.order);
  require_same_type(value, a);
  set_matrices(problem.value, value, Holds::kScalars, options.order);
  if (logabs != nullptr) {
    require_type(*logabs, real_type_of(a.type));
    set_matrices(problem.logabs, *logabs, Holds::kScalars, options.order);
  }
  MemberNames names;
  run_solver(problem, names, options, {cpu::det, cuda::det},
             Argument{&value, Holds::kScalars, Access::kWrite, &problem.value},
             Argument{&a, Holds::kMatrices, Access::kRead, &problem.a},
             Argument{logabs, Holds::kScalars, Access::kWrite, &problem.logabs});
}

}  // namespace
}  // namespace ream

ream_status ream_det(const ream_view* a, const ream_view* d, const ream_options* options) {
  using namespace ream;
  const Signature signature{.views = {{"a", a}, {"d", d}}, .options = options};
  return traced("ream_det", signature, [&] {
    det(check_view("a", a), check_view("d", d), nullptr, check_options_with_mask(options));
  });
}

ream_status ream_slogdet(const ream_view* a, const ream_view* sign, const ream_view* logabs,
                         const ream_options* options) {
  using namespace ream;
  const Signature signature{.views = {{"a", a}, {"sign", sign}, {"logabs", logabs}},
                            .options = options};
  return traced("ream_slogdet", signature, [&] {
    const Operand logarithms = check_view("logabs", logabs);
    det(check_view("a", a), check_view("sign", sign), &logarithms,
        check_options_with_mask(options));
  });
}
