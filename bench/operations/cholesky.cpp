// The Cholesky factor, in place in the lower triangle.
#include "definite_matrices.hpp"
#include "libraries/cusolverdx.hpp"
#include "libraries/eigen.hpp"
#include "libraries/magma.hpp"
#include "libraries/nvidia.hpp"
#include "libraries/openblas.hpp"
#include "operation.hpp"

namespace ream::bench::cholesky {
namespace {

using api::Cholesky;

constexpr Positions kAt{Cholesky::kA, api::kNone, api::kNone, Cholesky::kInfo};

void adjust(const Problem& /*problem*/, Operands& operands) {
  operands[Cholesky::kA].make_with(definite_matrix);
}

void check(const Member& member) {
  const int n = member.n();
  const Values lower = lower_triangle(n, member.after(Cholesky::kA));
  for (int i = 0; i < n; ++i) {
    const Wide diagonal = lower[i + i * n];
    if (std::abs(diagonal.imag()) > member.gamma() * diagonal.real()) {
      throw std::runtime_error("L's diagonal is not real and positive");
    }
  }
  require_close("|A - LL'|", checked_columns(n, member.before(Cholesky::kA)),
                multiply(n, lower, exact(checked_columns(n, adjoint(n, lower)))), member.gamma());
}

void by_magma(const Magma& magma, const Call& call) {
  magma.call(call.type(), "magma_?potrf_batched", kMagmaLower, call.n(),
             magma.table(call, Cholesky::kA), call.n(), call.at(Cholesky::kInfo), call.members());
}

void by_cusolver(const Cusolver& cusolver, const Call& call) {
  cusolver.call(call.type(), "potrfBatched", kCudaLower, call.n(),
                cusolver.table(call, Cholesky::kA), call.n(), call.at(Cholesky::kInfo),
                call.members());
}

Run by_cusolver_single(const Cusolver& cusolver, const Call& whole) {
  const int n = whole.n();
  return [&cusolver, n,
          work = cusolver.workspace(whole.type(), "potrf", kCudaLower, n, whole.at(Cholesky::kA),
                                    n)](const Call& call) {
    cusolver.call(call.type(), "potrf", kCudaLower, n, call.at(Cholesky::kA), n, work.first.get(),
                  work.second, call.at(Cholesky::kInfo));
  };
}

Run by_openblas(const OpenBlas& blas, const Call& whole) {
  return blas.on_threads([potrf = blas.fortran(whole.type(), "potrf")](const Call& call) {
    const int n = call.n();
    const auto [a, info] = call.arrays(Cholesky::kA, Cholesky::kInfo);
    for (int64_t i = 0; i < call.count; ++i) potrf("L", &n, a[i], &n, info[i]);
  });
}

Run by_eigen(const EigenDense& eigen, const Call& call) {
  return eigen.on_threads(call, &EigenKernels::cholesky,
                          {.matrices = Cholesky::kA, .info = Cholesky::kInfo});
}

void describe(Operation& op) {
  op.adjust = adjust;
  op.check = check;
  op.arithmetic = {1.0 / 6, 0};
  op.peers = {{by_magma, is_packed_batch},
              {by_cusolver, is_packed_batch},
              {by_cusolver_single, is_one_member},
              by_cusolverdx<kAt, false>,
              by_cusolverdx<kAt, true>,
              by_openblas,
              by_eigen};
}

const Registration kRegistration(Cholesky::kOperation, describe);

}  // namespace
}  // namespace ream::bench::cholesky
