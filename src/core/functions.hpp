// The functions of reals that formulas and routines take from a device's library.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace ream {

// These are within a few units in the last place, and their bits may depend on the device.
enum class Function : std::uint8_t {
  // These have one argument.
  kExp,
  kLog,
  kLog10,
  kSin,
  kCos,
  kTan,
  kAsin,
  kAcos,
  kAtan,
  kSinh,
  kCosh,
  kTanh,
  kAsinh,
  kAcosh,
  kAtanh,
  kErf,
  kErfc,
  kGamma,
  kLogGamma,
  kLog1p,
  // These have two, and the meaning of C's functions.
  kAtan2,
  kHypot,
  kPow,
};

inline constexpr int kFunctionCount = static_cast<int>(Function::kPow) + 1;

constexpr int arity_of(Function function) {
  return function < Function::kAtan2 ? 1 : 2;
}

// Returns the name that C and CUDA give it.
constexpr const char* name_of(Function function) {
  constexpr std::array<const char*, kFunctionCount> kNames{
      "exp",  "log",    "log10",  "sin",   "cos",   "tan",   "asin",  "acos",
      "atan", "sinh",   "cosh",   "tanh",  "asinh", "acosh", "atanh", "erf",
      "erfc", "tgamma", "lgamma", "log1p", "atan2", "hypot", "pow"};
  return kNames.at(static_cast<std::size_t>(function));
}

// C's lgamma writes a global variable, so threads cannot share it.
template <class Real>
Real log_gamma(Real x) {
  int sign = 0;
  if constexpr (sizeof(Real) > sizeof(double)) return lgammal_r(x, &sign);
  return static_cast<Real>(lgamma_r(static_cast<double>(x), &sign));
}

// Computes it with the host's library. A function of one argument ignores y.
template <class Real>
[[gnu::always_inline]] inline Real compute(Function function, Real x, Real y) {
  switch (function) {
    case Function::kExp:
      return std::exp(x);
    case Function::kLog:
      return std::log(x);
    case Function::kLog10:
      return std::log10(x);
    case Function::kSin:
      return std::sin(x);
    case Function::kCos:
      return std::cos(x);
    case Function::kTan:
      return std::tan(x);
    case Function::kAsin:
      return std::asin(x);
    case Function::kAcos:
      return std::acos(x);
    case Function::kAtan:
      return std::atan(x);
    case Function::kSinh:
      return std::sinh(x);
    case Function::kCosh:
      return std::cosh(x);
    case Function::kTanh:
      return std::tanh(x);
    case Function::kAsinh:
      return std::asinh(x);
    case Function::kAcosh:
      return std::acosh(x);
    case Function::kAtanh:
      return std::atanh(x);
    case Function::kErf:
      return std::erf(x);
    case Function::kErfc:
      return std::erfc(x);
    case Function::kGamma:
      return std::tgamma(x);
    case Function::kLogGamma:
      return log_gamma(x);
    case Function::kLog1p:
      return std::log1p(x);
    case Function::kAtan2:
      return std::atan2(x, y);
    case Function::kHypot:
      return std::hypot(x, y);
    case Function::kPow:
      return std::pow(x, y);
  }
  return x;
}

}  // namespace ream
