// y = op(a) x.
#include "libraries/magma.hpp"
#include "libraries/nvidia.hpp"
#include "libraries/openblas.hpp"
#include "operation.hpp"

namespace ream::bench::gemv {
namespace {

using api::Gemv;

// y starts as random values and not as NaNs, since a peer may multiply it by its beta of 0.
void adjust(const Problem& /*problem*/, Operands& operands) {
  operands[Gemv::kA].source = Source::kRandom;
  operands[Gemv::kY].use = Use::kWritten;
  operands[Gemv::kY].pool = operands[Gemv::kA].pool;
}

void check(const Member& member) {
  check_product(member.call.type(), member.n(),
                member.transposed(Gemv::kA, member.call.problem.variant.transa),
                member.before(Gemv::kX), member.after(Gemv::kY));
}

// The peers take the rows and columns of a as it is stored.
std::array<int, 2> stored_shape(const Call& call) {
  const auto& extents = call.operands[Gemv::kA].extents;
  return {static_cast<int>(extents[0]), static_cast<int>(extents[1])};
}

void by_magma(const Magma& magma, const Call& call) {
  const std::array shape = stored_shape(call);
  with_one_and_zero(call.type(), [&](auto one, auto zero) {
    magma.call_blas(call.type(), "magmablas_?gemv_batched",
                    magma_transpose(call.problem.variant.transa), shape[0], shape[1], one,
                    magma.table(call, Gemv::kA), shape[0], magma.table(call, Gemv::kX), 1, zero,
                    magma.table(call, Gemv::kY), 1, call.members());
  });
}

void by_cublas(const Cublas& cublas, const Call& call) {
  const auto [m, n] = stored_shape(call);
  cublas.call(call.type(), "gemvStridedBatched", cuda_transpose(call.problem.variant.transa), m, n,
              one_of(call.type()), call.at(Gemv::kA), m, call.step(Gemv::kA), call.at(Gemv::kX), 1,
              call.step(Gemv::kX), &kZero, call.at(Gemv::kY), 1, call.step(Gemv::kY),
              call.members());
}

Run by_openblas(const OpenBlas& blas, const Call& whole) {
  return blas.on_threads([gemv = blas.fortran(whole.type(), "gemv")](const Call& call) {
    const auto [m, n] = stored_shape(call);
    const void* one = one_of(call.type());
    const auto [a, x, y] = call.arrays(Gemv::kA, Gemv::kX, Gemv::kY);
    for (int64_t i = 0; i < call.count; ++i) {
      gemv(&call.problem.variant.transa, &m, &n, one, a[i], &m, x[i], &OpenBlas::kOne, &kZero, y[i],
           &OpenBlas::kOne);
    }
  });
}

void describe(Operation& op) {
  op.adjust = adjust;
  op.arithmetic = {0, 1};
  op.check = check;
  op.peers = {by_magma, by_cublas, by_openblas};
}

const Registration kRegistration(Gemv::kOperation, describe);

}  // namespace
}  // namespace ream::bench::gemv
