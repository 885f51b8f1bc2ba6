// gemm, and gemv as a product with one column.
#include "ops/generated/runs.hpp"

namespace ream {
namespace {

// c = beta c as a batch of 1 x 0 x 1 products, so that no backend meets an empty large one.
GemmProblem scaling(const Operand& c, Scalar beta) {
  GemmProblem problem;
  problem.a = {.type = c.type, .cols = 0};
  problem.b = problem.a.transposed();
  problem.c = matrices_of(c, Holds::kScalars, AxisOrder::kBatchLast);
  problem.beta = beta;
  const Argument elements{&c, Holds::kScalars, Access::kWrite, &problem.c};
  problem.batch = broadcast({&elements, 1}, AxisOrder::kBatchLast);
  return problem;
}

// gemv has its operands at the positions of gemm's.
template <class Description>
[[gnu::always_inline]] inline void multiply(Call<Description>& call, Holds holds) {
  using api::Gemm;
  GemmProblem problem;
  call.bind({nullptr, &problem.a, &problem.b, nullptr, &problem.c});
  const Operand& c = call[Gemm::kC];
  const auto take = [&](int position, Scalar& value, const Matrices*& array) {
    const Operand* const scalars = call.find(position);
    if (scalars == nullptr) return;
    check_scalar_rank(*scalars, c, holds);
    if (c.count != 0 && read_value(*scalars, c.type, value, call.options())) return;
    array = call.bind_scalars(position);
  };
  take(Gemm::kAlpha, problem.alpha, problem.alphas);
  take(Gemm::kBeta, problem.beta, problem.betas);
  if (MemberNames names; !call.broadcast(problem.batch, names)) return;

  // A batch object without elements is on no device, so no backend may look into it.
  if (call[Gemm::kA].count == 0 || call[Gemm::kB].count == 0) {
    problem.a = {.type = c.type, .rows = problem.c.rows, .cols = 0};
    problem.b = {.type = c.type, .rows = 0, .cols = problem.c.cols};
  }
  const bool only_scales = !problem.has_scalar_arrays() && c.table == nullptr &&
                           (problem.alpha == 0.0 || problem.a.cols == 0);
  if (only_scales) problem = scaling(c, problem.beta);
  call.dispatch(problem, only_scales && problem.beta == 1.0);
}

}  // namespace

void run(Call<api::Gemm>& call) {
  multiply(call, Holds::kMatrices);
}

void run(Call<api::Gemv>& call) {
  multiply(call, Holds::kVectors);
}

}  // namespace ream
