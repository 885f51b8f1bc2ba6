// Solves with L L^H, where L is the lower triangle of a well conditioned matrix.
#include "definite_matrices.hpp"
#include "libraries/nvidia.hpp"
#include "libraries/openblas.hpp"
#include "operation.hpp"

namespace ream::bench::cholesky_solve {
namespace {

using api::CholeskySolve;

// The peers report a bad argument here.
constexpr int kStatus = CholeskySolve::kOperands.size();

void adjust(const Problem& /*problem*/, Operands& operands) {
  operands[CholeskySolve::kA].make_with(definite_matrix);
  operands[kStatus] = {.use = Use::kScratch};
}

void check(const Member& member) {
  const int n = member.n();
  const Values lower = lower_triangle(n, member.before(CholeskySolve::kA));
  const Product y = multiply(n, adjoint(n, lower), exact(member.after(CholeskySolve::kB)));
  require_close("|b - LL'x|", member.before(CholeskySolve::kB), multiply(n, lower, y),
                2 * member.gamma());
}

void by_cusolver_single(const Cusolver& cusolver, const Call& call) {
  cusolver.call(call.type(), "potrs", kCudaLower, call.n(), call.sides(),
                call.at(CholeskySolve::kA), call.n(), call.at(CholeskySolve::kB), call.n(),
                call.at(kStatus));
}

// This routine takes one right-hand side only.
void by_cusolver(const Cusolver& cusolver, const Call& call) {
  cusolver.call(call.type(), "potrsBatched", kCudaLower, call.n(), 1,
                cusolver.table(call, CholeskySolve::kA), call.n(),
                cusolver.table(call, CholeskySolve::kB), call.n(), call.at(kStatus),
                call.members());
}

Run by_openblas(const OpenBlas& blas, const Call& whole) {
  return blas.on_threads([potrs = blas.fortran(whole.type(), "potrs")](const Call& call) {
    const int n = call.n();
    const int sides = call.sides();
    const auto [a, b] = call.arrays(CholeskySolve::kA, CholeskySolve::kB);
    // This routine is LAPACK's own, in Fortran, so the length of its string comes last.
    std::byte* status = call.at(kStatus);
    for (int64_t i = 0; i < call.count; ++i)
      potrs("L", &n, &sides, a[i], &n, b[i], &n, status, size_t{1});
  });
}

void describe(Operation& op) {
  op.adjust = adjust;
  op.arithmetic = {0, 1};
  op.check = check;
  op.peers = {{by_cusolver_single, is_one_member}, {by_cusolver, is_plain_batch}, by_openblas};
}

const Registration kRegistration(CholeskySolve::kOperation, describe);

}  // namespace
}  // namespace ream::bench::cholesky_solve
