#include "cpu/backend.hpp"
#include "ops/csr.hpp"
#include "ops/dispatch.hpp"
#include "ops/scalars.hpp"

namespace ream {
namespace {

// The matrix's values, with the axis of entries where this call's axis order has it.
Operand values_in(AxisOrder order, const ream_csr& m) {
  Operand values = m.values;
  if (order == m.order) return values;
  const int first = order == AxisOrder::kBatchFirst ? 1 : values.rank - 1;
  for (Axes* axes : {&values.extent, &values.stride}) {
    std::rotate(axes->begin(), axes->begin() + first, axes->begin() + values.rank);
  }
  return values;
}

Matrices check_length(const Operand& vectors, std::int64_t length, const char* counted,
                      AxisOrder order) {
  const Matrices matrices = matrices_of(vectors, Holds::kVectors, order);
  if (matrices.rows != length) {
    fail(REAM_ERROR_SHAPE, describe(vectors), " holds vectors of length ", matrices.rows,
         ", but op(m) has ", length, ' ', counted);
  }
  return matrices;
}

// alpha or beta.
class Factor {
 public:
  Factor(const char* name, const ream_view* view, const Operand& y) {
    if (view == nullptr) return;
    const Operand& scalars = operand_.emplace(check_scalars(name, view, y));
    if (scalars.rank != 0 && scalars.rank != y.rank - 1) {
      fail(REAM_ERROR_SHAPE, describe(scalars), " must be one value, or one for each vector of ",
           describe(y));
    }
  }

  Argument argument(Input& input, Dtype type, Scalar fallback) const {
    input = {.array = {.type = type}, .value = fallback};
    if (operand_) input.array = {.data = operand_->data, .type = operand_->type};
    return {operand_ ? &*operand_ : nullptr, Holds::kScalars, Access::kRead, &input.array};
  }

 private:
  std::optional<Operand> operand_;
};

void trace_matrix(const ream_csr& m, const Operand& values) {
  for (const Operand* operand : {&m.row_start, &m.columns, &values}) {
    ream_view view{operand->data, static_cast<ream_type>(operand->type), operand->rank, {}, {}};
    std::ranges::copy(operand->extent, view.extent);
    std::ranges::copy(operand->stride, view.stride);
    trace_operand(operand->name, &view);
  }
  trace_setting("ncols", concat(m.pattern.cols));
}

void spmv(Transpose op, const ream_view* alpha_view, const ream_csr& m, const Operand& x,
          const ream_view* beta_view, const Operand& y, const Options& options) {
  const Operand values = values_in(options.order, m);
  if (trace::is_on) trace_matrix(m, values);
  if (!m.is_checked && warmup_of(options.queue) == nullptr) {
    fail(REAM_ERROR_ARGUMENT, "the matrix was made on a warm-up queue, and is for such alone");
  }
  require_same_type(x, values);
  require_same_type(y, values);
  const bool transposed = op != Transpose::kNone;
  cuda::IndexedSpmv problem;
  problem.indexes = m.indexes.get();
  problem.pattern = m.pattern;
  problem.op = op == Transpose::kConjugate && !is_complex(y.type) ? Transpose::kPlain : op;
  problem.values = matrices_of(values, Holds::kVectors, options.order);
  problem.values.rows = m.pattern.entries;
  problem.x =
      check_length(x, transposed ? m.pattern.rows : m.pattern.cols, "columns", options.order);
  problem.y = check_length(y, transposed ? m.pattern.cols : m.pattern.rows, "rows", options.order);
  const Factor alpha("alpha", alpha_view, y);
  const Factor beta("beta", beta_view, y);
  std::array arguments{
      Argument{&y, Holds::kVectors, Access::kWrite, &problem.y},
      alpha.argument(problem.alpha, y.type, 1),
      beta.argument(problem.beta, y.type, 0),
      Argument{&x, Holds::kVectors, Access::kRead, &problem.x},
      Argument{&values, Holds::kVectors, Access::kRead, &problem.values},
      Argument{&m.row_start, Holds::kVectors, Access::kRead, &problem.pattern.row_start},
      Argument{&m.columns, Holds::kVectors, Access::kRead, &problem.pattern.columns}};
  problem.batch = broadcast(arguments, options.order).batch;
  if (problem.batch.count == 0) return;

  if (alpha_view != nullptr) take_if_value(arguments[1], problem.alpha, options);
  if (beta_view != nullptr) take_if_value(arguments[2], problem.beta, options);
  dispatch(problem, arguments, options,
           {[](const cuda::IndexedSpmv& product) { return cpu::spmv(product); }, cuda::spmv});
}

}  // namespace
}  // namespace ream

ream_status ream_spmv(ream_transpose trans, const ream_view* alpha, const ream_csr* m,
                      const ream_view* x, const ream_view* beta, const ream_view* y,
                      const ream_options* options) {
  using namespace ream;
  const Signature signature{
      {{"y", y}, {"x", x}, {"alpha", alpha}, {"beta", beta}}, {{"trans", trans}}, options};
  return traced("ream_spmv", signature, [&] {
    spmv(check_transpose("trans", trans), alpha, *check_csr(m), check_view("x", x), beta,
         check_view("y", y), check_options(options));
  });
}
