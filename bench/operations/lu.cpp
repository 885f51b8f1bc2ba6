// lu, lu_solve and solve, for which the peers all call their getrf and getrs.
#include "libraries/eigen.hpp"
#include "libraries/magma.hpp"
#include "libraries/nvidia.hpp"
#include "libraries/openblas.hpp"
#include "operation.hpp"

namespace ream::bench::lu {
namespace {

using api::Lu;
using api::LuSolve;
using api::Solve;

// The positions of an operation's operands. It factors if it has an info, and solves if it has a b.
struct Positions {
  int a, pivots, b, info;
};

constexpr Positions kOfLu{Lu::kA, Lu::kIpiv, api::kNone, Lu::kInfo};
constexpr Positions kOfLuSolve{LuSolve::kA, LuSolve::kIpiv, LuSolve::kB, api::kNone};
constexpr Positions kOfSolve{Solve::kA, Solve::kOperands.size(), Solve::kB, Solve::kInfo};

struct Triangles {
  Values lower;
  Values upper;
};

Triangles split(size_t n, const Values& factors) {
  Triangles triangles{Values(n * n), Values(n * n)};
  for (size_t j = 0; j < n; ++j) {
    for (size_t i = 0; i < n; ++i) {
      (i > j ? triangles.lower : triangles.upper)[i + j * n] = factors[i + j * n];
    }
    triangles.lower[j + j * n] = 1;
  }
  return triangles;
}

Values with_rows_swapped(const Pivots& pivots, Values values) {
  const size_t n = pivots.size();
  for (size_t row = 0; row < n; ++row) {
    const size_t other = static_cast<size_t>(pivots[row]) - 1;
    if (other < row || other >= n) {
      throw std::runtime_error("pivot " + std::to_string(row + 1) + " is " +
                               std::to_string(pivots[row]));
    }
    for (size_t column = 0; column < values.size(); column += n) {
      std::swap(values[column + row], values[column + other]);
    }
  }
  return values;
}

void check_lu(const Member& member) {
  const auto [lower, upper] = split(member.n(), member.after(Lu::kA));
  require_close("|PA - LU|", with_rows_swapped(member.indices(Lu::kIpiv), member.before(Lu::kA)),
                multiply(member.n(), lower, exact(upper)), member.gamma());
  // Choosing complex pivots by |re| + |im| lets a multiplier's modulus reach the root of 2.
  const long double limit = (is_complex(member.call.type()) ? 2 : 1) * (1 + 2 * member.gamma());
  if (std::ranges::any_of(lower, [limit](Wide value) { return std::norm(value) > limit; })) {
    throw std::runtime_error("a pivot is not the largest in its column");
  }
}

void check_lu_solve(const Member& member) {
  const auto [lower, upper] = split(member.n(), member.after(LuSolve::kA));
  const Values b = with_rows_swapped(member.indices(LuSolve::kIpiv), member.before(LuSolve::kB));
  const Product ux = multiply(member.n(), upper, exact(member.after(LuSolve::kB)));
  require_close("|Pb - LUx|", b, multiply(member.n(), lower, ux), 2 * member.gamma());
}

// The factors are not at hand, so the norm of A times that of x stands in for |L||U||x|: random
// matrices grow little under partial pivoting.
void check_solve(const Member& member) {
  const Values a = member.before(Solve::kA);
  const Product x = exact(member.after(Solve::kB));
  Product product = multiply(member.n(), a, x);
  const size_t n = member.n();
  const long double norm = row_norm(n, a);
  for (size_t column = 0; column < x.scale.size(); column += n) {
    const long double largest = std::ranges::max(std::span(x.scale).subspan(column, n));
    std::fill_n(&product.scale[column], n, norm * largest);
  }
  require_close("|b - Ax|", member.before(Solve::kB), product, 3 * member.gamma());
}

template <const Positions& At>
void by_magma(const Magma& magma, const Call& call) {
  const int n = call.n();
  void* a = magma.table(call, At.a);
  void* pivots = magma.table(call, At.pivots);
  if constexpr (At.info != api::kNone) {
    magma.call(call.type(), "magma_?getrf_batched", n, n, a, n, pivots, call.at(At.info),
               call.members());
  }
  if constexpr (At.b != api::kNone) {
    magma.call(call.type(), "magma_?getrs_batched", kMagmaNoTrans, n, 1, a, n, pivots,
               magma.table(call, At.b), n, call.members());
  }
}

// Up to size 32, getrf_batched goes straight to its kernel smallsq_noshfl, with no allocation and
// no wait. So of the kernels for small sizes, only this one is worth calling directly.
Run by_magma_shuffles(const Magma& magma, const Call& whole) {
  static constexpr const char* kRoutine = "magma_?getrf_batched_smallsq_shfl";
  if (whole.n() > 32 || !magma.has(whole.type(), kRoutine)) return {};
  return [&magma](const Call& call) {
    magma.call(call.type(), kRoutine, call.n(), magma.table(call, Lu::kA), call.n(),
               magma.table(call, Lu::kIpiv), call.at(Lu::kInfo), call.members());
  };
}

template <const Positions& At>
void by_cublas(const Cublas& cublas, const Call& call) {
  const int n = call.n();
  void* a = cublas.table(call, At.a);
  if constexpr (At.info != api::kNone) {
    cublas.call(call.type(), "getrfBatched", n, a, n, call.at(At.pivots), call.at(At.info),
                call.members());
  }
  if constexpr (At.b != api::kNone) {
    int info = 0;
    cublas.call(call.type(), "getrsBatched", kCudaNoTrans, n, 1, a, n, call.at(At.pivots),
                cublas.table(call, At.b), n, &info, call.members());
    if (info != 0) throw std::runtime_error("getrsBatched gave info " + std::to_string(info));
  }
}

template <const Positions& At>
Run by_openblas(const OpenBlas& blas, const Call& whole) {
  return blas.on_threads([getrf = blas.fortran(whole.type(), "getrf"),
                          getrs = blas.fortran(whole.type(), "getrs")](const Call& call) {
    constexpr bool kFactors = At.info != api::kNone;
    constexpr bool kSolves = At.b != api::kNone;
    const int n = call.n();
    auto [a, pivots, b, info] =
        call.arrays(At.a, At.pivots, kSolves ? At.b : At.a, kFactors ? At.info : At.a);
    // solve has no use for its pivots afterwards, so one member's room serves them all.
    if (kFactors && kSolves) pivots.step = 0;
    for (int64_t i = 0; i < call.count; ++i) {
      const int64_t member = call.active_member(i);
      int bad_argument = 0;
      if (kFactors) getrf(&n, &n, a[member], &n, pivots[i], info[i]);
      if (kSolves) {
        getrs("N", &n, &OpenBlas::kOne, a[member], &n, pivots[i], b[member], &n, &bad_argument);
      }
    }
  });
}

template <const Positions& At, EigenKernel EigenKernels::* Kernel>
Run by_eigen(const EigenDense& eigen, const Call& call) {
  return eigen.on_threads(
      call, Kernel, {.matrices = At.a, .vectors = At.b, .pivots = At.pivots, .info = At.info});
}

void describe_lu(Operation& op) {
  op.check = check_lu;
  op.peers = {by_magma<kOfLu>, by_magma_shuffles, by_cublas<kOfLu>, by_openblas<kOfLu>,
              by_eigen<kOfLu, &EigenKernels::lu>};
}

void describe_lu_solve(Operation& op) {
  op.earlier = "lu";
  op.adjust = [](const Problem& /*problem*/, Operands& operands) {
    operands[LuSolve::kA].source = Source::kEarlier;
    operands[LuSolve::kIpiv].source = Source::kEarlier;
  };
  op.check = check_lu_solve;
  op.peers = {by_magma<kOfLuSolve>, by_cublas<kOfLuSolve>, by_openblas<kOfLuSolve>};
}

void describe_solve(Operation& op) {
  op.adjust = [](const Problem& problem, Operands& operands) {
    operands[kOfSolve.pivots] = scratch_pivots(problem);
  };
  op.check = check_solve;
  op.peers = {by_magma<kOfSolve>, by_cublas<kOfSolve>, by_openblas<kOfSolve>,
              by_eigen<kOfSolve, &EigenKernels::solve>};
}

const Registration kLu(Lu::kOperation, describe_lu);
const Registration kLuSolve(LuSolve::kOperation, describe_lu_solve);
const Registration kSolve(Solve::kOperation, describe_solve);

}  // namespace
}  // namespace ream::bench::lu
