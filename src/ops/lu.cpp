#include "cpu/backend.hpp"
#include "ops/solver_arguments.hpp"

namespace ream {
namespace {

constexpr const char* kLuName = "ream_lu";

void lu(const Operand& a, const Operand& ipiv, const OptionalOperand& info,
        const Options& options) {
  LuProblem problem;
  set_factors(problem.a, a, options.order);
  const std::int64_t steps =
      a.table != nullptr ? a.table->longest_diagonal : std::min(problem.a.rows, problem.a.cols);
  set_pivots(problem.ipiv, ipiv, a, steps, options.order);
  set_info(problem.info, info);
  set_site(problem.site, kLuName, FaultKind::kSingular, options, problem.a.rows);
  run_solver(problem, problem.site.names, options, {cpu::lu, cuda::lu},
             Argument{&a, Holds::kMatrices, Access::kWrite, &problem.a},
             Argument{&ipiv, Holds::kVectors, Access::kWrite, &problem.ipiv},
             Argument{info.get(), Holds::kScalars, Access::kResult, &problem.info});
}

}  // namespace
}  // namespace ream

ream_status ream_lu(const ream_view* a, const ream_view* ipiv, const ream_view* info,
                    const ream_options* options) {
  using namespace ream;
  const Signature signature{.views = {{"a", a}, {"ipiv", ipiv}, {"info", info}},
                            .options = options};
  return traced(kLuName, signature, [&] {
    const Options checked = check_options_with_mask(options);
    lu(check_view_or_batch("a", a, checked.order), check_view("ipiv", ipiv), {"info", info},
       checked);
  });
}
