// The scalars alpha and beta of a product.
#pragma once

#include "cuda/kernels/base/arithmetic.cuh"
#include "cuda/kernels/members.cuh"

namespace ream::kernel {

// Each member may have its own.
template <class T>
class MemberScalars {
 public:
  MemberScalars(const ScaledGemmArguments& arguments, Index member)
      : alpha_(read(arguments.members, arguments.alphas, arguments.alpha, member)),
        beta_(read(arguments.members, arguments.betas, arguments.beta, member)) {}

  void drop_alpha() { alpha_ = T{}; }
  bool needs_sums() const { return !(alpha_ == T{}); }
  bool needs_old() const { return !(beta_ == T{}); }

  // Returns alpha sum + beta old, in which a scalar of 0 hides a NaN.
  T combine(T sum, T old) const {
    if (!needs_sums() && beta_ == from_parts<T>(1)) return old;
    const T product = needs_sums() ? scale(alpha_, sum) : T{};
    return needs_old() ? scale_add(beta_, old, product) : product;
  }

 private:
  static T read(const Members& members, const ScalarArray& each, const double (&all)[2],
                Index member) {
    if (each.array.data == nullptr) return from_parts<T>(all[0], all[1]);
    return stored_scalar<T>(address_of<1>(members, each.array, member), each.wide, each.complex);
  }

  T alpha_, beta_;
};

// These two give `write` the function that makes an entry of c from its sum and its old value.
template <class T, class Write>
void apply_scalars(const GemmArguments& arguments, Index /*member*/, const Write& write) {
  const T alpha = from_parts<T>(arguments.alpha[0], arguments.alpha[1]);
  const T beta = from_parts<T>(arguments.beta[0], arguments.beta[1]);
  if (arguments.reads_c) {
    write([&](T sum, T old) { return scale_add(beta, old, scale(alpha, sum)); });
  } else if (!kIsComplex<T> || arguments.alpha[1] == 0) {
    write([&](T sum, const T&) { return sum * static_cast<RealOf<T>>(arguments.alpha[0]); });
  } else {
    write([&](T sum, const T&) { return multiply(alpha, sum); });
  }
}

template <class T, class Write>
void apply_scalars(const ScaledGemmArguments& arguments, Index member, const Write& write) {
  const MemberScalars<T> scalars(arguments, member);
  write([&](T sum, T old) { return scalars.combine(sum, old); });
}

}  // namespace ream::kernel
