#include "support/lapack.hpp"

#include <algorithm>
#include <stdexcept>

extern "C" {
using Getrf = void(const int* m, const int* n, void* a, const int* lda, int* ipiv, int* info);
Getrf sgetrf_, dgetrf_, cgetrf_, zgetrf_;
using Potrf = void(const char* uplo, const int* n, void* a, const int* lda, int* info, size_t);
Potrf spotrf_, dpotrf_, cpotrf_, zpotrf_;
}

namespace ream::test {
namespace {

Getrf* getrf_for(ream_type type) {
  if (is_complex(type)) return is_single(type) ? cgetrf_ : zgetrf_;
  return is_single(type) ? sgetrf_ : dgetrf_;
}

Potrf* potrf_for(ream_type type) {
  if (is_complex(type)) return is_single(type) ? cpotrf_ : zpotrf_;
  return is_single(type) ? spotrf_ : dpotrf_;
}

// After equal earlier pivots, each diagonal entry of U is the candidate that its side chose from
// the same column.
bool is_near_tie(ream_type type, Value ours, Value theirs, int64_t step) {
  constexpr double kGrowth = 8;
  const double tolerance = kGrowth * static_cast<double>(step + 1) * epsilon(type);
  return std::abs(abs1(ours) - abs1(theirs)) <= tolerance * abs1(theirs);
}

}  // namespace

Factors lapack_lu(ream_type type, const Values& a) {
  const auto m = static_cast<int>(a.rows());
  const auto n = static_cast<int>(a.columns());
  const int steps = std::min(m, n);
  Factors factors{{}, Values(a.batch, {steps}), Values(a.batch, {})};
  const Array lu(Place::kHost, type, a);
  auto* const first = static_cast<std::byte*>(lu.view().data);
  std::vector<int> ipiv(steps);
  for (int64_t member = 0; steps > 0 && member < a.members(); ++member) {
    int info = 0;
    getrf_for(type)(&m, &n, first + member * m * n * size_of(type), &m, ipiv.data(), &info);
    factors.info.at(member) = info;
    for (int step = 0; step < steps; ++step) factors.pivots.at(member, step) = ipiv[step] - 1;
  }
  factors.lu = lu.read();
  return factors;
}

Solution lapack_cholesky(ream_type type, const Values& a, ream_triangle uplo) {
  const auto n = static_cast<int>(a.rows());
  const auto letter = static_cast<char>(uplo);
  const Array factor(Place::kHost, type, a);
  auto* const first = static_cast<std::byte*>(factor.view().data);
  Values infos(a.batch, {});
  for (int64_t member = 0; n > 0 && member < a.members(); ++member) {
    int info = 0;
    potrf_for(type)(&letter, &n, first + member * n * n * size_of(type), &n, &info, 1);
    infos.at(member) = info;
  }
  return {factor.read(), infos};
}

void require_lapack_pivots(ream_type type, const Factors& actual, const Factors& lapack) {
  for (int64_t member = 0; member < actual.pivots.members(); ++member) {
    for (int64_t step = 0; step < actual.pivots.rows(); ++step) {
      if (actual.pivots.at(member, step) == lapack.pivots.at(member, step)) continue;
      if (is_single(type) && is_near_tie(type, actual.lu.at(member, step, step),
                                         lapack.lu.at(member, step, step), step)) {
        break;
      }
      throw std::runtime_error("pivot " + std::to_string(step) + " of member " +
                               std::to_string(member) + " is not LAPACK's");
    }
  }
}

}  // namespace ream::test
