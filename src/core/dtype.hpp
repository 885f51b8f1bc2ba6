#pragma once

#include <complex>
#include <cstdint>

#include "core/error.hpp"

namespace ream {

enum class Dtype : std::int32_t {
  kFloat32 = REAM_FLOAT32,
  kFloat64 = REAM_FLOAT64,
  kComplex64 = REAM_COMPLEX64,
  kComplex128 = REAM_COMPLEX128,
  kInt32 = REAM_INT32,
  kInt64 = REAM_INT64,
  kBool = REAM_BOOL,  // Only routines take this, so is_dtype leaves it out.
};

constexpr bool is_dtype(ream_type code) {
  return code >= REAM_FLOAT32 && code <= REAM_INT64;
}

constexpr bool is_complex(Dtype type) {
  return type == Dtype::kComplex64 || type == Dtype::kComplex128;
}

constexpr bool is_floating(Dtype type) {
  return type < Dtype::kInt32;
}

// These two keep the precision of a floating type.
constexpr Dtype real_type_of(Dtype type) {
  return static_cast<int>(type) % 2 == 1 ? Dtype::kFloat32 : Dtype::kFloat64;
}

constexpr Dtype complex_type_of(Dtype type) {
  return real_type_of(type) == Dtype::kFloat32 ? Dtype::kComplex64 : Dtype::kComplex128;
}

// The size of a real part, which is all the alignment that Fortran promises.
constexpr int alignment_of(Dtype type) {
  return type == Dtype::kBool ? 1 : 8 >> (static_cast<int>(type) & 1);
}

static_assert(alignment_of(Dtype::kComplex64) == 4 && alignment_of(Dtype::kInt64) == 8);

constexpr int size_of(Dtype type) {
  return alignment_of(type) << (is_complex(type) ? 1 : 0);
}

constexpr const char* name_of(Dtype type) {
  constexpr std::array kNames{"float32", "float64", "complex64", "complex128",
                              "int32",   "int64",   "bool"};
  return kNames.at(static_cast<int>(type) - REAM_FLOAT32);
}

// Calls body.operator()<T>() with the C++ type of a floating dtype.
template <class Body>
decltype(auto) with_floating_type(Dtype type, const Body& body) {
  switch (type) {
    case Dtype::kFloat32:
      return body.template operator()<float>();
    case Dtype::kFloat64:
      return body.template operator()<double>();
    case Dtype::kComplex64:
      return body.template operator()<std::complex<float>>();
    case Dtype::kComplex128:
      return body.template operator()<std::complex<double>>();
    default:
      fail(REAM_ERROR_INTERNAL, name_of(type), " is not a floating type");
  }
}

// A value of any floating type. Widening is exact, so narrowing gives the caller's value back.
using Scalar = std::complex<double>;

template <class T>
T narrow(Scalar value) {
  if constexpr (std::floating_point<T>) {
    return static_cast<T>(value.real());
  } else {
    return static_cast<T>(value);
  }
}

}  // namespace ream
