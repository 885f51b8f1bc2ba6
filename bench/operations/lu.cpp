// lu, lu_solve and solve, for which the peers all call their getrf and getrs.
#include "libraries/cusolverdx.hpp"
#include "libraries/eigen.hpp"
#include "lu_peers.hpp"

namespace ream::bench::lu {
namespace {

using api::Lu;
using api::LuSolve;
using api::Solve;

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
  const int n = member.n();
  const auto [lower, upper] = split(n, member.after(Lu::kA));
  const Values pa = with_rows_swapped(member.indices(Lu::kIpiv), member.before(Lu::kA));
  require_close("|PA - LU|", checked_columns(n, pa),
                multiply(n, lower, exact(checked_columns(n, upper))), member.gamma());
  // Choosing complex pivots by |re| + |im| lets a multiplier's modulus reach the root of 2.
  const long double limit = (is_complex(member.call.type()) ? 2 : 1) * (1 + 2 * member.gamma());
  if (std::ranges::any_of(lower, [limit](Wide value) { return std::norm(value) > limit; })) {
    throw std::runtime_error("a pivot is not the largest in its column");
  }
}

// The transpose of P^T L U is U^T L^T P.
void check_lu_solve(const Member& member) {
  const int n = member.n();
  const char trans = member.call.problem.variant.transa;
  auto [left, right] = split(n, member.after(LuSolve::kA));
  Values b = member.before(LuSolve::kB);
  Values x = member.after(LuSolve::kB);
  Values& permuted = trans == 'N' ? b : x;
  permuted = with_rows_swapped(member.indices(LuSolve::kIpiv), permuted);
  if (trans != 'N') std::swap(left, right);
  const Product inner = multiply(n, transposed(n, right, trans), exact(x));
  require_close("|Pb - LUx|", b, multiply(n, transposed(n, left, trans), inner),
                2 * member.gamma());
}

// The factors are not at hand, so the norm of A times that of x stands in for |L||U||x|: random
// matrices grow little under partial pivoting.
void check_solve(const Member& member) {
  const Values a = member.transposed(Solve::kA, member.call.problem.variant.transa);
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

template <const Positions& At, EigenKernel EigenKernels::* Kernel>
Run by_eigen(const EigenDense& eigen, const Call& call) {
  return eigen.on_threads(
      call, Kernel, {.matrices = At.a, .vectors = At.b, .pivots = At.pivots, .info = At.info});
}

void describe_lu(Operation& op) {
  op.check = check_lu;
  op.arithmetic = {1.0 / 3, 0};
  op.peers = common_peers<kOfLu>({{by_magma_shuffles, is_packed_batch},
                                  by_cusolverdx<kOfLu, false>,
                                  by_cusolverdx<kOfLu, true>,
                                  by_eigen<kOfLu, &EigenKernels::lu>});
}

void describe_lu_solve(Operation& op) {
  op.earlier = "lu";
  op.adjust = [](const Problem& /*problem*/, Operands& operands) {
    operands[LuSolve::kA].source = Source::kEarlier;
    operands[LuSolve::kIpiv].source = Source::kEarlier;
    operands[LuSolve::kIpiv].is_shared = operands[LuSolve::kA].is_shared;
  };
  op.check = check_lu_solve;
  op.arithmetic = {0, 1};
  op.peers = common_peers<kOfLuSolve>();
}

void describe_solve(Operation& op) {
  op.adjust = [](const Problem& problem, Operands& operands) {
    operands[kOfSolve.pivots] = scratch_pivots(problem);
  };
  op.check = check_solve;
  op.arithmetic = {1.0 / 3, 1};
  op.peers = common_peers<kOfSolve>({{by_cusolverdx<kOfSolve, false>, is_plain},
                                     {by_cusolverdx<kOfSolve, true>, is_plain},
                                     {by_eigen<kOfSolve, &EigenKernels::solve>, is_plain}});
}

const Registration kLu(Lu::kOperation, describe_lu);
const Registration kLuSolve(LuSolve::kOperation, describe_lu_solve);
const Registration kSolve(Solve::kOperation, describe_solve);

}  // namespace
}  // namespace ream::bench::lu
