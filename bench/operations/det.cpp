// The determinant. No peer has it, so each only factors the matrix, and the check takes the
// product.
#include <numeric>

#include "lu_peers.hpp"

namespace ream::bench::det {
namespace {

using api::Det;

constexpr Positions kAt{Det::kA, Det::kOperands.size(), api::kNone, Det::kOperands.size() + 1};

// A random matrix's determinant overflows, and takes long to work out. So a matrix is D + u v^T
// with its rows in a seeded order, which elimination must undo as it would for a random one.
struct Factors {
  Factors(const Problem& problem, int64_t member) : rows(problem.n) {
    const auto n = static_cast<long double>(problem.n);
    const uint64_t seed = random_bits(4, member);
    int64_t next = 0;
    const auto real = [&] { return random_real<double>(seed, next++); };
    const auto draw = [&] { return Wide{real(), is_complex(problem.type) ? real() : 0}; };
    for (int64_t i = 0; i < problem.n; ++i) {
      d.push_back(std::exp(draw() / 4.0L));
      u.push_back(draw() / (4 * n));
      v.push_back(draw());
    }
    std::iota(rows.begin(), rows.end(), 0);
    shuffle(rows, seed);
  }

  Values d, u, v;
  std::vector<size_t> rows;
};

Values make_matrix(const Problem& problem, int64_t member) {
  const auto [d, u, v, rows] = Factors(problem, member);
  Values matrix;
  for (size_t j = 0; j < rows.size(); ++j) {
    for (const size_t i : rows) matrix.push_back(u[i] * v[j] + (i == j ? d[i] : 0));
  }
  return matrix;
}

// The determinant of D + u v^T is that of D times 1 + v^T D^-1 u.
Wide determinant(Factors factors) {
  auto& [d, u, v, rows] = factors;
  Wide product = 1;
  Wide sum = 1;
  for (size_t i = 0; i < rows.size(); ++i) {
    product *= d[i];
    sum += v[i] * u[i] / d[i];
    for (; rows[i] != i; product = -product) std::swap(rows[i], rows[rows[i]]);
  }
  return product * sum;
}

Wide from_factors(const Member& member) {
  const Values factors = member.after(Det::kA);
  Wide product = 1;
  for (int i = 0; const int32_t pivot : member.indices(kAt.pivots)) {
    product *= factors[i * (member.n() + 1)] * (pivot == i + 1 ? 1.0L : -1.0L);
    ++i;
  }
  return product;
}

// The matrices are well conditioned, so each pivot adds a few roundings.
void check(const Member& member) {
  const Problem& problem = member.call.problem;
  const Wide expected =
      determinant({problem, member.index % member.call.operands[Det::kA].distinct(problem.batch)});
  const bool is_factored = member.after(Det::kA) != member.before(Det::kA);
  require_close("|d - det A|", is_factored ? Values{from_factors(member)} : member.after(Det::kD),
                exact({expected}), 4 * member.gamma());
}

void describe(Operation& op) {
  op.adjust = [](const Problem& problem, Operands& operands) {
    operands[Det::kA].make_with(make_matrix);
    operands[kAt.pivots] = scratch_pivots(problem);
    operands[kAt.info] = {.use = Use::kScratch};
  };
  op.arithmetic = {1.0 / 3, 0};
  op.check = check;
  op.peers = lu::common_peers<kAt>();
}

const Registration kRegistration(Det::kOperation, describe);

}  // namespace
}  // namespace ream::bench::det
