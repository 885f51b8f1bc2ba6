#include "ops/csr.hpp"
#include "ops/generated/runs.hpp"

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

// For alpha or beta, which may have been left out.
Argument bind_input(const Operand* scalars, const Operand& y, Scalar usual, Input& input) {
  input = {.array = {.type = y.type}, .value = usual};
  if (scalars != nullptr) {
    check_scalar_rank(*scalars, y, Holds::kVectors);
    input.array = {.data = scalars->data, .type = scalars->type};
  }
  return {scalars, Holds::kScalars, Access::kRead, &input.array};
}

void multiply_sparse(const Call<api::Spmv>& call, const ream_csr& m) {
  using api::Spmv;
  const Options& options = call.options();
  const Operand& x = call[Spmv::kX];
  const Operand& y = call[Spmv::kY];
  const Operand values = values_in(options.order, m);
  if (trace::is_on) {
    for (const Operand* operand : {&m.row_start, &m.columns, &values}) trace_operand(*operand);
    trace_setting("ncols", concat(m.pattern.cols));
  }
  if (!m.is_checked && warmup_of(options.queue) == nullptr) {
    fail(REAM_ERROR_ARGUMENT, "the matrix was made on a warm-up queue, and is for such alone");
  }
  require_same_type(x, values);
  const bool transposed = call.letter(Spmv::kTrans) != 'N';
  cuda::IndexedSpmv problem;
  problem.indexes = m.indexes.get();
  problem.pattern = m.pattern;
  problem.op = transpose_for(call.letter(Spmv::kTrans), y.type);
  problem.values = matrices_of(values, Holds::kVectors, options.order);
  problem.values.rows = m.pattern.entries;
  problem.x =
      check_length(x, transposed ? m.pattern.rows : m.pattern.cols, "columns", options.order);
  problem.y = check_length(y, transposed ? m.pattern.cols : m.pattern.rows, "rows", options.order);
  std::array arguments{
      Argument{&y, Holds::kVectors, Access::kWrite, &problem.y},
      bind_input(call.find(Spmv::kAlpha), y, 1, problem.alpha),
      bind_input(call.find(Spmv::kBeta), y, 0, problem.beta),
      Argument{&x, Holds::kVectors, Access::kRead, &problem.x},
      Argument{&values, Holds::kVectors, Access::kRead, &problem.values},
      Argument{&m.row_start, Holds::kVectors, Access::kRead, &problem.pattern.row_start},
      Argument{&m.columns, Holds::kVectors, Access::kRead, &problem.pattern.columns}};
  problem.batch = broadcast(arguments, options.order);
  if (problem.batch.count == 0) return;

  if (arguments[1].operand != nullptr) take_if_value(arguments[1], problem.alpha, options);
  if (arguments[2].operand != nullptr) take_if_value(arguments[2], problem.beta, options);
  dispatch(problem, arguments, options);
}

}  // namespace

void run(Call<api::Spmv>& call, const ream_csr* m) {
  multiply_sparse(call, *LiveMatrices::find(m, "the matrix", kNotAlive));
}

}  // namespace ream
