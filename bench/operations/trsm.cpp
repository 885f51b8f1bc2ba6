// Solves with a lower triangle from the left.
#include "definite_matrices.hpp"
#include "libraries/magma.hpp"
#include "libraries/nvidia.hpp"
#include "libraries/openblas.hpp"
#include "operation.hpp"

namespace ream::bench::trsm {
namespace {

using api::Trsm;

void adjust(const Problem& /*problem*/, Operands& operands) {
  operands[Trsm::kA].make_with(definite_matrix);
}

void check(const Member& member) {
  const int n = member.n();
  const Values lower = lower_triangle(n, member.before(Trsm::kA));
  const Values triangle = transposed(n, lower, member.call.problem.variant.transa);
  require_close("|b - Lx|", member.before(Trsm::kB),
                multiply(n, triangle, exact(member.after(Trsm::kB))), member.gamma());
}

void by_magma(const Magma& magma, const Call& call) {
  const int n = call.n();
  with_one_and_zero(call.type(), [&](auto one, auto /*zero*/) {
    magma.call_blas(call.type(), "magmablas_?trsm_batched", kMagmaLeft, kMagmaLower,
                    magma_transpose(call.problem.variant.transa), kMagmaNonUnit, n, call.sides(),
                    one, magma.table(call, Trsm::kA), n, magma.table(call, Trsm::kB), n,
                    call.members());
  });
}

void start_cublas(const Cublas& cublas, const char* stem, const Call& call, auto... rest) {
  cublas.call(call.type(), stem, kCudaLeft, kCudaLower, cuda_transpose(call.problem.variant.transa),
              kCudaNonUnit, call.n(), call.sides(), one_of(call.type()), rest...);
}

void by_cublas(const Cublas& cublas, const Call& call) {
  start_cublas(cublas, "trsmBatched", call, cublas.table(call, Trsm::kA), call.n(),
               cublas.table(call, Trsm::kB), call.n(), call.members());
}

void by_cublas_single(const Cublas& cublas, const Call& call) {
  start_cublas(cublas, "trsm_v2", call, call.at(Trsm::kA), call.n(), call.at(Trsm::kB), call.n());
}

Run by_openblas(const OpenBlas& blas, const Call& whole) {
  return blas.on_threads([trsv = blas.fortran(whole.type(), "trsv"),
                          trsm = blas.fortran(whole.type(), "trsm")](const Call& call) {
    const int n = call.n();
    const int sides = call.sides();
    const char* trans = &call.problem.variant.transa;
    const auto [a, b] = call.arrays(Trsm::kA, Trsm::kB);
    for (int64_t i = 0; i < call.count; ++i) {
      sides == 1 ? trsv("L", trans, "N", &n, a[i], &n, b[i], &OpenBlas::kOne)
                 : trsm("L", "L", trans, "N", &n, &sides, one_of(call.type()), a[i], &n, b[i], &n);
    }
  });
}

void describe(Operation& op) {
  op.adjust = adjust;
  op.check = check;
  op.arithmetic = {0, 0.5};
  op.peers = {{by_magma, is_packed_batch},
              {by_cublas, is_packed_batch},
              {by_cublas_single, is_one_member},
              by_openblas};
}

const Registration kRegistration(Trsm::kOperation, describe);

}  // namespace
}  // namespace ream::bench::trsm
