// Products in which each member has an alpha or a beta of its own.
#pragma once

#include "core/problems.hpp"
#include "cpu/arithmetic.hpp"

namespace ream::cpu {

// The member's own, if there is an array of them.
template <class T>
T factor_of(const Batch& batch, const Matrices* each, Scalar all, std::int64_t member) {
  if (each == nullptr) return narrow<T>(all);
  return narrow<T>(with_floating_type(each->type, [&]<class Stored>() {
    return Scalar(*reinterpret_cast<const Stored*>(each->member(batch, member)));
  }));
}

// alpha sum + beta old, in which a factor of 0 hides a NaN.
template <class T>
T combine(T alpha, T sum, T beta, T old) {
  if (alpha == T{} && beta == T{1}) return old;
  const T product = alpha == T{} ? T{} : scale(alpha, sum);
  return beta == T{} ? product : scale_add(beta, old, product);
}

// Of small matrices that are not listed.
Outcome gemm_with_factor_arrays(const GemmProblem& problem);

}  // namespace ream::cpu
