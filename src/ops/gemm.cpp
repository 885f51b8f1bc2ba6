// gemm, and gemv as a product with one column.
#include "cpu/backend.hpp"
#include "ops/dispatch.hpp"
#include "ops/scalars.hpp"

namespace ream {
namespace {

struct Product {
  const Operand& a;
  const Operand& b;
  const Operand& c;
  Holds holds;  // of b and c
};

// alpha or beta, if it is not one value on the host.
struct FactorArray {
  Operand operand;
  Matrices matrices;
};

// Sets `value` or `array`.
void read_factor(const char* name, const ream_view* view, const Product& product, Scalar& value,
                 std::optional<FactorArray>& array, const Options& options) {
  const Operand& c = product.c;
  const Operand scalars = check_scalars(name, view, c);
  if (scalars.rank != 0 && scalars.rank != c.rank - static_cast<int>(product.holds)) {
    fail(REAM_ERROR_SHAPE, describe(scalars), " must be one value, or one for each member of ",
         describe(c));
  }
  const std::optional<Scalar> found =
      c.count != 0 ? value_on_host(scalars, c.type, options) : std::nullopt;
  if (found) {
    if (trace::is_on && *found != value) trace_setting(name, *found);
    value = *found;
  } else {
    if (trace::is_on) trace_operand(name, view);
    array = {scalars, matrices_of(scalars, Holds::kScalars, options.order)};
  }
}

std::string factor_text(const Operand& operand, const Matrices& matrices) {
  return concat("op(", operand.name, ") is ", matrices.rows, 'x', matrices.cols, " from ",
                describe(operand));
}

[[noreturn]] void refuse_sizes(const GemmProblem& problem, const Product& product) {
  const auto& [a, b, c, holds] = product;
  if (holds == Holds::kVectors) {
    const bool input = problem.a.cols != problem.b.rows;
    fail(REAM_ERROR_SHAPE, describe(input ? b : c), " holds vectors of length ",
         (input ? problem.b : problem.c).rows, ", but ", factor_text(a, problem.a));
  }
  if (problem.a.cols != problem.b.rows) {
    fail(REAM_ERROR_SHAPE, "the inner sizes differ: ", factor_text(a, problem.a), ", and ",
         factor_text(b, problem.b));
  }
  fail(REAM_ERROR_SHAPE, describe(c), " holds ", problem.c.rows, 'x', problem.c.cols,
       " matrices, but ", factor_text(a, problem.a), ", and ", factor_text(b, problem.b));
}

void check_each_size(const GemmProblem& problem, int base) {
  const auto& [a, b, c] = std::tie(problem.a, problem.b, problem.c);
  require_same_sizes(cols_of(a), rows_of(b), "the columns of op(a) and the rows of op(b)", base);
  require_same_sizes(rows_of(a), rows_of(c), "the rows of op(a) and c", base);
  require_same_sizes(cols_of(b), cols_of(c), "the columns of op(b) and c", base);
}

void check_sizes(const GemmProblem& problem, const Product& product, int base) {
  if (problem.varies()) check_each_size(problem, base);
  if (problem.a.cols != problem.b.rows || problem.c.rows != problem.a.rows ||
      problem.c.cols != problem.b.cols) {
    refuse_sizes(problem, product);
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

void multiply(Transpose transa, Transpose transb, const ream_view* alpha, const ream_view* beta,
              const Product& product, const Options& options) {
  const auto& [a, b, c, holds] = product;
  require_floating(a);
  require_same_type(b, a);
  require_same_type(c, a);
  GemmProblem problem;
  set_matrices(problem.a, a, Holds::kMatrices, options.order, transa);
  set_matrices(problem.b, b, holds, options.order, transb);
  set_matrices(problem.c, c, holds, options.order);
  if (!lists_nothing(a) && !lists_nothing(b) && !lists_nothing(c)) {
    check_sizes(problem, product, options.index_base);
  }
  std::optional<FactorArray> alphas;
  std::optional<FactorArray> betas;
  if (alpha != nullptr) read_factor("alpha", alpha, product, problem.alpha, alphas, options);
  if (beta != nullptr) read_factor("beta", beta, product, problem.beta, betas, options);

  std::array<Argument, 5> all{Argument{&c, holds, Access::kWrite, &problem.c},
                              Argument{&a, Holds::kMatrices, Access::kRead, &problem.a},
                              Argument{&b, holds, Access::kRead, &problem.b}};
  std::size_t count = 3;
  const auto add = [&](FactorArray& array) {
    all[count++] = {&array.operand, Holds::kScalars, Access::kRead, &array.matrices};
    return &array.matrices;
  };
  if (alphas) problem.alphas = add(*alphas);
  if (betas) problem.betas = add(*betas);
  const std::span arguments(all.data(), count);
  MemberNames names;
  broadcast(arguments, options.order, problem.batch, names);
  if (problem.batch.count == 0) return;

  // A batch object without elements is on no device, so no backend may look into it.
  if (a.count == 0 || b.count == 0) {
    problem.a = {.type = c.type, .rows = problem.c.rows, .cols = 0};
    problem.b = {.type = c.type, .rows = 0, .cols = problem.c.cols};
  }
  const bool only_scales = !problem.has_factor_arrays() && c.table == nullptr &&
                           (problem.alpha == 0.0 || problem.a.cols == 0);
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
    const Options checked = check_options(options);
    multiply(
        check_transpose("transa", transa), check_transpose("transb", transb), alpha, beta,
        {check_view_or_batch("a", a, checked.order), check_view_or_batch("b", b, checked.order),
         check_view_or_batch("c", c, checked.order), Holds::kMatrices},
        checked);
  });
}

ream_status ream_gemv(ream_transpose trans, const ream_view* alpha, const ream_view* a,
                      const ream_view* x, const ream_view* beta, const ream_view* y,
                      const ream_options* options) {
  using namespace ream;
  const Signature signature{{{"a", a}, {"x", x}, {"y", y}}, {{"trans", trans}}, options};
  return traced("ream_gemv", signature, [&] {
    multiply(check_transpose("trans", trans), Transpose::kNone, alpha, beta,
             {check_view("a", a), check_view("x", x), check_view("y", y), Holds::kVectors},
             check_options(options));
  });
}
