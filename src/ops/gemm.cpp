#include "cpu/backend.hpp"
#include "ops/dispatch.hpp"
#include "ops/scalars.hpp"

namespace ream {
namespace {

// A host scalar, rounded to the type of c.
Scalar read_scalar(const char* name, const ream_view* view, const Operand& c,
                   const Options& options) {
  const Operand scalar = check_scalars(name, view, c);
  if (scalar.rank != 0) {
    fail(REAM_ERROR_UNSUPPORTED, describe(scalar), " must be one value, of rank 0");
  }
  check_address(scalar);
  const Location location = cuda::Locator().locate(name, scalar.data);
  if (location.memory == Memory::kDevice) {
    fail(REAM_ERROR_UNSUPPORTED, name, " is on ", device_name(location.device),
         ", but must be a value on the host");
  }
  const Scalar value = read_value(scalar, location, options);
  return with_floating_type(c.type, [&]<class T>() { return Scalar(narrow<T>(value)); });
}

std::string factor_text(const Operand& operand, const Matrices& matrices) {
  return concat("op(", operand.name, ") is ", matrices.rows, 'x', matrices.cols, " from ",
                describe(operand));
}

void check_sizes(const GemmProblem& problem, const Operand& a, const Operand& b, const Operand& c) {
  if (problem.a.cols != problem.b.rows) {
    fail(REAM_ERROR_SHAPE, "the inner sizes differ: ", factor_text(a, problem.a), ", and ",
         factor_text(b, problem.b));
  }
  if (problem.c.rows != problem.a.rows || problem.c.cols != problem.b.cols) {
    fail(REAM_ERROR_SHAPE, describe(c), " holds ", problem.c.rows, 'x', problem.c.cols,
         " matrices, but ", factor_text(a, problem.a), ", and ", factor_text(b, problem.b));
  }
}

// c = beta c as a batch of 1 x 0 x 1 products, so that no backend meets an empty large one.
GemmProblem scaling(const Operand& c, Scalar beta) {
  GemmProblem problem;
  problem.a = {.type = c.type, .cols = 0};
  problem.b = problem.a.transposed();
  problem.c = matrices_of(c, Holds::kScalars, AxisOrder::kBatchLast);
  problem.beta = beta;
  const Argument elements{&c, Holds::kScalars, Access::kWrite, &problem.c};
  problem.batch = broadcast({&elements, 1}, AxisOrder::kBatchLast).batch;
  return problem;
}

void gemm(Transpose transa, Transpose transb, const ream_view* alpha, const Operand& a,
          const Operand& b, const ream_view* beta, const Operand& c, const Options& options) {
  require_floating(a);
  require_same_type(b, a);
  require_same_type(c, a);
  GemmProblem problem;
  set_matrices(problem.a, a, Holds::kMatrices, options.order, transa);
  set_matrices(problem.b, b, Holds::kMatrices, options.order, transb);
  set_matrices(problem.c, c, Holds::kMatrices, options.order);
  check_sizes(problem, a, b, c);
  const std::array arguments{Argument{&c, Holds::kMatrices, Access::kWrite, &problem.c},
                             Argument{&a, Holds::kMatrices, Access::kRead, &problem.a},
                             Argument{&b, Holds::kMatrices, Access::kRead, &problem.b}};
  MemberNames names;
  broadcast(arguments, options.order, problem.batch, names);
  if (problem.batch.count == 0) return;

  if (alpha != nullptr) problem.alpha = read_scalar("alpha", alpha, c, options);
  if (beta != nullptr) problem.beta = read_scalar("beta", beta, c, options);
  if (trace::is_on && problem.alpha != 1.0) trace_setting("alpha", problem.alpha);
  if (trace::is_on && problem.beta != 0.0) trace_setting("beta", problem.beta);
  const bool only_scales = problem.alpha == 0.0 || problem.a.cols == 0;
  if (only_scales) problem = scaling(c, problem.beta);
  dispatch(problem, arguments, options, {cpu::gemm, cuda::gemm},
           only_scales && problem.beta == 1.0);
}

}  // namespace
}  // namespace ream

ream_status ream_gemm(ream_transpose transa, ream_transpose transb, const ream_view* alpha,
                      const ream_view* a, const ream_view* b, const ream_view* beta,
                      const ream_view* c, const ream_options* options) {
  using namespace ream;
  const Signature signature{
      {{"a", a}, {"b", b}, {"c", c}}, {{"transa", transa}, {"transb", transb}}, options};
  return traced("ream_gemm", signature, [&] {
    gemm(check_transpose("transa", transa), check_transpose("transb", transb), alpha,
         check_view("a", a), check_view("b", b), beta, check_view("c", c), check_options(options));
  });
}
