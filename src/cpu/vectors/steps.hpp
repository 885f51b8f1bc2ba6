// A step computes one node of a formula for a block of elements.
#pragma once

#include "core/formula/formula.hpp"
#include "cpu/arithmetic.hpp"

namespace ream::cpu {

using formula::Op;

// The most elements that any kernel takes at once.
inline constexpr std::int64_t kGroup = 16;
// The most bytes of an argument that any kernel takes at once.
inline constexpr int kCellBytes = 128;

// Element i is at data[i & mask]. With a mask of 0, data is a cell filled with copies of one value.
struct Source {
  const std::byte* data;
  std::int64_t mask;
};

// A step's arguments. After a single one come the formula's output and another of its inputs, for a
// slow function to prefetch: the quick steps that use them would ask for too much at once.
using Sources = std::array<const Source*, 3>;

// `out` may be an argument's own elements. A vector kernel takes only whole groups.
using StepKernel = void (*)(const Sources& arguments, std::byte* out, std::int64_t count);

// An operation, and the types of its result and of its first two arguments.
struct StepKind {
  Op op;
  Dtype type, first, second;
  Function function{};
};

StepKernel plain_step(const StepKind& kind);

template <Op kOp>
struct Is {};

// Turns a kind into Kernel<op, result, arguments...>::kRun. A copy is a conversion to the same
// type.
template <template <Op, class...> class Kernel>
class StepTable {
 public:
  static StepKernel find(const StepKind& kind) {
    return with_floating_type(kind.type, [&]<class T>() {
      if (kind.op == Op::kConvert) return conversion<T>(kind.first);
      if constexpr (std::floating_point<T>) {
        return is_complex(kind.first) ? from_complex<T>(kind) : of_real<T>(kind);
      } else {
        return of_complex<T>(kind);
      }
    });
  }

 private:
  template <class T>
  static StepKernel conversion(Dtype from) {
    return with_floating_type(from, []<class From>() -> StepKernel {
      if constexpr (std::floating_point<T> && !std::floating_point<From>) {
        return nullptr;
      } else {
        return Kernel<Op::kConvert, T, From>::kRun;
      }
    });
  }

  // Null unless `op` is one of these, whose arguments all have the type `From`.
  template <class T, class From, Op... kOps>
  static StepKernel among(Op op) {
    StepKernel found = nullptr;
    ((found = op == kOps ? kernel<kOps, T, From>() : found), ...);
    return found;
  }

  template <Op kOp, class T, class From>
  static constexpr StepKernel kernel() {
    if constexpr (formula::arity_of(kOp) == 1) {
      return Kernel<kOp, T, From>::kRun;
    } else if constexpr (formula::arity_of(kOp) == 2) {
      return Kernel<kOp, T, From, From>::kRun;
    } else {
      return Kernel<kOp, T, From, From, std::conditional_t<kOp == Op::kMerge, RealOf<T>, T>>::kRun;
    }
  }

  template <class T>
  static StepKernel of_any(Op op) {
    using enum Op;
    return among<T, T, kNegate, kSqrt, kExp, kLog, kSin, kCos, kTanh, kAdd, kSubtract, kMultiply,
                 kDivide, kPower, kScale, kScaleAdd, kMerge>(op);
  }

  template <class T>
  static StepKernel of_real(const StepKind& kind) {
    using enum Op;
    const StepKernel found = among<T, T, kFloor, kCeiling, kTruncate, kRound, kAbs, kMin, kMax,
                                   kCopySign, kRemainder, kLess, kLessEqual, kEqual>(kind.op);
    return found != nullptr ? found : of_any<T>(kind.op);
  }

  template <class T>
  static StepKernel from_complex(const StepKind& kind) {
    using enum Op;
    return among<T, std::complex<T>, kAbs, kReal, kImaginary, kEqual>(kind.op);
  }

  template <class T>
  static StepKernel of_complex(const StepKind& kind) {
    using enum Op;
    using Real = RealOf<T>;
    if (kind.op == kConjugate) return kernel<kConjugate, T, T>();
    if (kind.op == kComplex) return kernel<kComplex, T, Real>();
    if (kind.op == kMultiply && !is_complex(kind.first)) return Kernel<kMultiply, T, Real, T>::kRun;
    if (kind.op == kDivide && !is_complex(kind.second)) return Kernel<kDivide, T, T, Real>::kRun;
    return of_any<T>(kind.op);
  }
};

}  // namespace ream::cpu
