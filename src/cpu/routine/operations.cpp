#include "cpu/routine/operations.hpp"

#include <cmath>

#include "core/error.hpp"
#include "cpu/simd/routine_kernels.hpp"
#include "cpu/simd/vector_kernels.hpp"

namespace ream::cpu::interpreter {
namespace {

using Truth = std::int64_t;

template <Op kOp>
struct Does {};

template <std::integral T>
auto unsigned_of(T a) {
  return static_cast<std::make_unsigned_t<T>>(a);
}

template <std::integral T>
int shift_of(T count) {
  return static_cast<int>(count & (8 * sizeof(T) - 1));
}

template <class T>
concept Real = std::floating_point<T>;
template <class T>
concept Whole = std::integral<T>;

// clang-format off
template <Real T> T operate(Does<Op::kNegate> /*op*/, T a) { return -a; }
template <Real T> T operate(Does<Op::kAbs> /*op*/, T a) { return std::abs(a); }
template <Real T> T operate(Does<Op::kSqrt> /*op*/, T a) { return std::sqrt(a); }
template <Real T> T operate(Does<Op::kFloor> /*op*/, T a) { return std::floor(a); }
template <Real T> T operate(Does<Op::kCeiling> /*op*/, T a) { return std::ceil(a); }
template <Real T> T operate(Does<Op::kTruncate> /*op*/, T a) { return std::trunc(a); }
template <Real T> T operate(Does<Op::kRound> /*op*/, T a) { return std::round(a); }
template <Whole T> T operate(Does<Op::kCountOnes> /*op*/, T a) { return std::popcount(unsigned_of(a)); }
template <Whole T> T operate(Does<Op::kLeadingZeros> /*op*/, T a) { return std::countl_zero(unsigned_of(a)); }
template <Real T> T operate(Does<Op::kAdd> /*op*/, T a, T b) { return a + b; }
template <Whole T> T operate(Does<Op::kAdd> /*op*/, T a, T b) { return static_cast<T>(unsigned_of(a) + unsigned_of(b)); }
template <Real T> T operate(Does<Op::kSubtract> /*op*/, T a, T b) { return a - b; }
template <Real T> T operate(Does<Op::kMultiply> /*op*/, T a, T b) { return a * b; }
template <Whole T> T operate(Does<Op::kMultiply> /*op*/, T a, T b) { return static_cast<T>(unsigned_of(a) * unsigned_of(b)); }
template <Real T> T operate(Does<Op::kDivide> /*op*/, T a, T b) { return a / b; }
template <Whole T> T operate(Does<Op::kDivide> /*op*/, T a, T b) { return b == 0 || b == -1 ? static_cast<T>(0 - unsigned_of(a)) : a / b; }
template <Real T> T operate(Does<Op::kRemainder> /*op*/, T a, T b) { return std::fmod(a, b); }
template <Whole T> T operate(Does<Op::kRemainder> /*op*/, T a, T b) { return b == 0 || b == -1 ? 0 : a % b; }
template <Real T> T operate(Does<Op::kCopySign> /*op*/, T a, T b) { return std::copysign(a, b); }
template <class T> T operate(Does<Op::kMin> /*op*/, T a, T b) { return b < a || std::isnan(b) ? b : a; }
template <class T> T operate(Does<Op::kMax> /*op*/, T a, T b) { return b > a || std::isnan(b) ? b : a; }
template <Whole T> T operate(Does<Op::kAnd> /*op*/, T a, T b) { return a & b; }
template <Whole T> T operate(Does<Op::kOr> /*op*/, T a, T b) { return a | b; }
template <Whole T> T operate(Does<Op::kXor> /*op*/, T a, T b) { return a ^ b; }
template <Whole T> T operate(Does<Op::kShiftLeft> /*op*/, T a, T b) { return a << shift_of(b); }
template <Whole T> T operate(Does<Op::kShiftRight> /*op*/, T a, T b) { return static_cast<T>(unsigned_of(a) >> shift_of(b)); }
template <Whole T> T operate(Does<Op::kShiftRightSigned> /*op*/, T a, T b) { return a >> shift_of(b); }
template <class T> Truth operate(Does<Op::kLess> /*op*/, T a, T b) { return a < b ? -1 : 0; }
template <class T> Truth operate(Does<Op::kLessEqual> /*op*/, T a, T b) { return a <= b ? -1 : 0; }
template <class T> Truth operate(Does<Op::kEqual> /*op*/, T a, T b) { return a == b ? -1 : 0; }
template <class T> T operate(Does<Op::kSelect> /*op*/, Truth a, T b, T c) { return a != 0 ? b : c; }
template <Real T> T operate(Does<Op::kFma> /*op*/, T a, T b, T c) { return std::fma(a, b, c); }
// clang-format on

template <class T>
T entry(const void* array, int index) {
  return read<T>(static_cast<const std::byte*>(array) + index * sizeof(T));
}

template <class T>
void set_entry(void* array, int index, T value) {
  write(static_cast<std::byte*>(array) + index * sizeof(T), value);
}

template <Op kOp, class A, class B = void, class C = void>
void operate_on_each(void* __restrict out, const void* a, const void* b, const void* c, int count,
                     Mask /*active*/) {
  for (int i = 0; i < count; ++i) {
    if constexpr (std::is_void_v<B>) {
      set_entry(out, i, operate(Does<kOp>{}, entry<A>(a, i)));
    } else if constexpr (std::is_void_v<C>) {
      set_entry(out, i, operate(Does<kOp>{}, entry<A>(a, i), entry<B>(b, i)));
    } else {
      set_entry(out, i, operate(Does<kOp>{}, entry<A>(a, i), entry<B>(b, i), entry<C>(c, i)));
    }
  }
}

template <Op kOp, class... Arguments>
Kernel kernel_if_any() {
  if constexpr (requires { operate(Does<kOp>{}, Arguments{}...); }) {
    return operate_on_each<kOp, Arguments...>;
  }
  return nullptr;
}

template <class T, Op kOp = Op::kNegate>
Kernel operation_of(Op op) {
  if constexpr (kOp == Op::kFunction) {
    return nullptr;
  } else {
    if (op != kOp) return operation_of<T, static_cast<Op>(static_cast<int>(kOp) + 1)>(op);
    if constexpr (kOp < Op::kAdd) return kernel_if_any<kOp, T>();
    if constexpr (kOp == Op::kSelect) return kernel_if_any<kOp, Truth, T, T>();
    if constexpr (kOp == Op::kFma) return kernel_if_any<kOp, T, T, T>();
    return kernel_if_any<kOp, T, T>();
  }
}

// Divides by a reciprocal, which is far quicker wherever neighbours have the same divisor.
template <Op kOp>
void divide_longs(void* out, const void* a, const void* b, const void* /*c*/, int count,
                  Mask /*active*/) {
  __extension__ using Long = unsigned __int128;
  const auto negated_if = [](bool negates, std::uint64_t x) { return negates ? 0 - x : x; };
  std::int64_t divisor = 1;
  std::uint64_t size = 1;
  std::uint64_t reciprocal = std::numeric_limits<std::uint64_t>::max();
  for (int i = 0; i < count; ++i) {
    const auto x = entry<std::int64_t>(a, i);
    if (const auto y = entry<std::int64_t>(b, i); y != divisor && y != 0) {
      size = negated_if(y < 0, divisor = y);
      reciprocal = std::numeric_limits<std::uint64_t>::max() / size;
    }
    const std::uint64_t dividend = negated_if(x < 0, x);
    // This is the quotient, or one less.
    const auto guess = static_cast<std::uint64_t>(Long{dividend} * reciprocal >> 64);
    const std::uint64_t rest = dividend - guess * size;
    set_entry(out, i,
              kOp == Op::kDivide ? negated_if((x ^ divisor) < 0, guess + (rest >= size ? 1 : 0))
                                 : negated_if(x < 0, std::min(rest, rest - size)));
  }
}

template <class To, class From>
void convert_each(void* __restrict out, const void* a, const void* /*b*/, const void* /*c*/,
                  int count, Mask /*active*/) {
  for (int i = 0; i < count; ++i) {
    From value = entry<From>(a, i);
    if constexpr (Whole<To> && Real<From>) {
      // Whatever truncates to the least integer is treated as that which is out of range.
      constexpr auto kLeast = static_cast<From>(std::numeric_limits<To>::min());
      if (!(std::abs(value) < -kLeast)) value = kLeast;
    }
    set_entry(out, i, static_cast<To>(value));
  }
}

// Formulas have the vector forms of these functions.
constexpr std::array<std::pair<Function, formula::Op>, 5> kFormulaSteps{
    {{Function::kExp, formula::Op::kExp},
     {Function::kLog, formula::Op::kLog},
     {Function::kSin, formula::Op::kSin},
     {Function::kCos, formula::Op::kCos},
     {Function::kTanh, formula::Op::kTanh}}};

// Takes one function in its vector form, if it has one, and else from the C library.
template <Real T>
class FunctionCall {
 public:
  [[gnu::noinline]] explicit FunctionCall(Function function) : function_(function) {
    constexpr bool kIsSingle = sizeof(T) == sizeof(float);
    constexpr Dtype kType = kIsSingle ? Dtype::kFloat32 : Dtype::kFloat64;
    if (vector_kernels() == nullptr) return;
    estimator_ = vector_kernels()->estimator(function, kIsSingle ? Type::kFloat32 : Type::kFloat64);
    for (const auto& [known, op] : kFormulaSteps) {
      if (known == function) step_ = vector_step({op, kType, kType, kType});
    }
  }

  [[gnu::noinline]] void run(void* out, const void* a, const void* b, int count,
                             Mask active) const {
    if (arity_of(function_) == 1) b = a;
    for_each_lane(active & first_lanes(count) & ~estimate(out, a, b, count), [&](int i) {
      set_entry(out, i, compute(function_, entry<T>(a, i), entry<T>(b, i)));
    });
  }

 private:
  // Returns the lanes that are done. A word takes the same form as lanes, so that it has their
  // bits.
  Mask estimate(void* out, const void* a, const void* b, int count) const {
    if (step_ == nullptr && estimator_ == nullptr) return 0;
    if (count % kGroup != 0) {
      std::array<std::array<T, kMostMembers>, 2> padded;
      for (auto& each : padded) std::fill_n(&each[count / kGroup * kGroup], kGroup, T{1});
      std::memcpy(padded[0].data(), a, count * sizeof(T));
      std::memcpy(padded[1].data(), b, count * sizeof(T));
      const Mask done =
          estimate(padded[0].data(), padded[0].data(), padded[1].data(), round_up(count, kGroup));
      std::memcpy(out, padded[0].data(), count * sizeof(T));
      return done;
    }
    if (estimator_ != nullptr) return estimator_(out, a, b, count);
    const Source source{static_cast<const std::byte*>(a), -1};
    step_({&source, &source, &source}, static_cast<std::byte*>(out), count);
    return kAllLanes;
  }

  Function function_;
  StepKernel step_ = nullptr;
  Estimator estimator_ = nullptr;
};

template <Real T, std::size_t kFunction>
void call_function(void* out, const void* a, const void* b, const void* /*c*/, int count,
                   Mask active) {
  static const FunctionCall<T> kCall(static_cast<Function>(kFunction));
  kCall.run(out, a, b, count, active);
}

template <Real T>
Kernel function_of(Function function) {
  return [&]<std::size_t... kEach>(std::index_sequence<kEach...>) {
    return std::array<Kernel, sizeof...(kEach)>{call_function<T, kEach>...}.at(
        static_cast<std::size_t>(function));
  }(std::make_index_sequence<kFunctionCount>());
}

}  // namespace

Kernel kernel_of(Op op, Function function, Type argument, Type result) {
  const Kernel kernel = with_type(argument, [&]<class T>() -> Kernel {
    if (op == Op::kCast) return convert_each<T, T>;
    if (op == Op::kConvert) {
      return with_type(result, []<class To>() -> Kernel { return convert_each<To, T>; });
    }
    if constexpr (Real<T>) {
      if (op == Op::kFunction) return function_of<T>(function);
    }
    if (argument == Type::kInt64 && op == Op::kDivide) return divide_longs<Op::kDivide>;
    if (argument == Type::kInt64 && op == Op::kRemainder) return divide_longs<Op::kRemainder>;
    return operation_of<T>(op);
  });
  if (kernel == nullptr) {
    fail(REAM_ERROR_INTERNAL, "a routine's operation ", static_cast<int>(op),
         " does not take type ", static_cast<int>(argument));
  }
  return kernel;
}

}  // namespace ream::cpu::interpreter
