// x = the inverse of a, out of place. MAGMA is no peer here, since it allocates a workspace of many
// times the batch's size.
#include <cstring>

#include "libraries/eigen.hpp"
#include "lu_peers.hpp"

namespace ream::bench::inv {
namespace {

using api::Inv;

constexpr int kPivots = Inv::kOperands.size();

void adjust(const Problem& problem, Operands& operands) {
  operands[Inv::kA].use = Use::kRead;
  operands[Inv::kX].use = Use::kWritten;
  operands[kPivots] = scratch_pivots(problem);
}

// A method of inversion keeps one of the two residuals small, and which one depends on the method.
void check(const Member& member) {
  const size_t n = member.n();
  const Values a = member.before(Inv::kA);
  const Values x = member.after(Inv::kX);
  Values identity(n * n);
  for (size_t i = 0; i < n; ++i) identity[i + i * n] = 1;
  const auto require_identity = [&](const char* what, const Values& left, const Values& right) {
    Product product = multiply(n, left, exact(checked_columns(n, right)));
    std::ranges::fill(product.scale, row_norm(n, a) * row_norm(n, x));
    require_close(what, checked_columns(n, identity), product, 8 * member.gamma());
  };
  try {
    require_identity("|I - XA|", x, a);
  } catch (const std::runtime_error&) {
    require_identity("|I - AX|", a, x);
  }
}

void by_cublas_getri(const Cublas& cublas, const Call& call) {
  const int n = call.n();
  void* a = cublas.table(call, Inv::kA);
  cublas.call(call.type(), "getrfBatched", n, a, n, call.at(kPivots), call.at(Inv::kInfo),
              call.members());
  cublas.call(call.type(), "getriBatched", n, a, n, call.at(kPivots), cublas.table(call, Inv::kX),
              n, call.at(Inv::kInfo), call.members());
}

void by_cublas_matinv(const Cublas& cublas, const Call& call) {
  cublas.call(call.type(), "matinvBatched", call.n(), cublas.table(call, Inv::kA), call.n(),
              cublas.table(call, Inv::kX), call.n(), call.at(Inv::kInfo), call.members());
}

std::vector<std::byte> identity_of(const Call& call) {
  const int64_t n = call.n();
  const int64_t size = element_bytes(call.type());
  std::vector<std::byte> identity(n * n * size);
  for (int64_t i = 0; i < n; ++i)
    std::memcpy(&identity[i * (n + 1) * size], one_of(call.type()), size);
  return identity;
}

// One matrix is inverted as CuPy does it, by solving for the columns of the identity.
Run by_cusolver(const Cusolver& cusolver, const Call& whole) {
  static constexpr Positions kAt{Inv::kA, kPivots, Inv::kX, Inv::kInfo};
  Device& device = cusolver.libraries.device;
  return [&device, solve = lu::by_cusolver<kAt>(cusolver, whole),
          identity =
              std::shared_ptr<std::byte>(copy_to(device, identity_of(whole)))](const Call& call) {
    device.copy(call.at(Inv::kX), identity.get(), call.operands[Inv::kX].member_bytes());
    solve(call);
  };
}

bool suits_matinv(const Problem& problem) {
  return lies_packed(problem) && problem.n <= 32;
}

// LAPACK inverts in place, so each matrix is first copied to where its inverse belongs.
Run by_openblas_getri(const OpenBlas& blas, const Call& whole) {
  return blas.on_threads([getrf = blas.fortran(whole.type(), "getrf"),
                          getri = blas.fortran(whole.type(), "getri")](const Call& call) {
    constexpr int kBlock = 64;  // the size of block that LAPACK chooses
    const int n = call.n();
    const int work_size = n * kBlock;
    std::vector<std::byte> work(work_size * element_bytes(call.type()));
    std::byte* pivots = call.at(kPivots);
    const auto [a, x, info] = call.arrays(Inv::kA, Inv::kX, Inv::kInfo);
    for (int64_t i = 0; i < call.count; ++i) {
      std::memcpy(x[i], a[i], a.step);
      getrf(&n, &n, x[i], &n, pivots, info[i]);
      getri(&n, x[i], &n, pivots, work.data(), &work_size, info[i]);
    }
  });
}

// This way solves for the columns of the identity.
Run by_openblas_getrs(const OpenBlas& blas, const Call& whole) {
  return blas.on_threads([getrf = blas.fortran(whole.type(), "getrf"),
                          getrs = blas.fortran(whole.type(), "getrs")](const Call& call) {
    const int n = call.n();
    std::byte* pivots = call.at(kPivots);
    const auto [a, x, info] = call.arrays(Inv::kA, Inv::kX, Inv::kInfo);
    const std::vector<std::byte> identity = identity_of(call);
    for (int64_t i = 0; i < call.count; ++i) {
      int bad_argument = 0;
      std::memcpy(x[i], identity.data(), x.step);
      getrf(&n, &n, a[i], &n, pivots, info[i]);
      getrs("N", &n, &n, a[i], &n, pivots, x[i], &n, &bad_argument);
    }
  });
}

Run by_eigen(const EigenDense& eigen, const Call& call) {
  return eigen.on_threads(call, &EigenKernels::inverse,
                          {.matrices = Inv::kA, .info = Inv::kInfo, .inverses = Inv::kX});
}

void describe(Operation& op) {
  op.adjust = adjust;
  op.arithmetic = {1, 0};
  op.check = check;
  op.peers = {{by_cublas_getri, is_packed_batch},
              {by_cusolver, is_one_member},
              {by_cublas_matinv, suits_matinv},
              by_openblas_getri,
              by_openblas_getrs,
              by_eigen};
}

const Registration kRegistration(Inv::kOperation, describe);

}  // namespace
}  // namespace ream::bench::inv
