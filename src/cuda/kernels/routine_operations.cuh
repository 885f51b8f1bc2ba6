// The operations of a routine's program that C++ lacks, or leaves undefined for some arguments.
#pragma once

#include "cuda/kernels/base/arithmetic.cuh"
#include "cuda/kernels/base/intrinsics.cuh"

namespace ream::kernel {

using Byte = unsigned char;  // This holds a logical in a variable.

namespace op {

template <class To, class From>
To cast(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  memcpy(&to, &from, sizeof(To));
  return to;
}

// Integers wrap around only in these types.
inline unsigned wrapping(int x) {
  return x;
}
inline Word wrapping(Index x) {
  return x;
}

template <class T>
T quotient(T a, T b) {
  if (b == 0 || b == -1) return -wrapping(a);
  return a / b;
}

template <class T>
T modulus(T a, T b) {
  return b == 0 || b == -1 ? 0 : a % b;
}

// A division takes its slow way for a dividend of 0, as in all but the diagonal of eye(n)/h.
template <class Real>
Real zero_over(Real divisor) {
  return fabs(divisor) > 0 ? copysign(Real{0}, divisor) : not_a_number<Real>();
}

template <class T>
T lesser(T a, T b) {
  return b < a || b != b ? b : a;
}

template <class T>
T greater(T a, T b) {
  return b > a || b != b ? b : a;
}

template <class T>
int shift_count(T count) {
  return static_cast<int>(count) & (8 * sizeof(T) - 1);
}

inline int count_ones(int x) {
  return __popc(x);
}
inline int count_ones(Index x) {
  return __popcll(x);
}

inline int leading_zeros(int x) {
  return __clz(x);
}
inline int leading_zeros(Index x) {
  return __clzll(x);
}

template <class T>
T& at(char* address) {
  return *reinterpret_cast<T*>(address);
}

template <class T>
T read_only(const char* address) {
  return __ldg(reinterpret_cast<const T*>(address));
}

}  // namespace op
}  // namespace ream::kernel
