#include "cpu/vectors/operations.hpp"

namespace ream::cpu {
namespace {

template <class T>
T element(const Source& source, std::int64_t i) {
  return reinterpret_cast<const T*>(source.data)[i & source.mask];
}

template <Op kOp, class Out, class... Arguments>
struct PlainStep {
  template <std::size_t... kIndex>
  static void loop(const Sources& arguments, Out* out, std::int64_t count,
                   std::index_sequence<kIndex...> /*indices*/) {
    const std::array sources{*arguments[kIndex]...};
    for (std::int64_t i = 0; i < count; ++i) {
      out[i] =
          static_cast<Out>(plain::operate(Is<kOp>{}, element<Arguments>(sources[kIndex], i)...));
    }
  }

  static constexpr StepKernel kRun = [](const Sources& arguments, std::byte* out,
                                        std::int64_t count) {
    loop(arguments, reinterpret_cast<Out*>(out), count, std::index_sequence_for<Arguments...>{});
  };
};

template <class Real, Function kFunction>
void library_step(const Sources& arguments, std::byte* out, std::int64_t count) {
  const Source first = *arguments[0];
  const Source second = *arguments[arity_of(kFunction) - 1];
  for (std::int64_t i = 0; i < count; ++i) {
    reinterpret_cast<Real*>(out)[i] =
        compute(kFunction, element<Real>(first, i), element<Real>(second, i));
  }
}

template <class Real>
constexpr auto kLibrarySteps = []<int... kEach>(std::integer_sequence<int, kEach...>) {
  return std::array{library_step<Real, static_cast<Function>(kEach)>...};
}(std::make_integer_sequence<int, kFunctionCount>{});

}  // namespace

StepKernel plain_step(const StepKind& kind) {
  if (kind.op == Op::kFunction || kind.op == Op::kFunctionOfTwo) {
    const auto& steps = kind.type == Dtype::kFloat32 ? kLibrarySteps<float> : kLibrarySteps<double>;
    return steps.at(static_cast<std::size_t>(kind.function));
  }
  const StepKernel kernel = StepTable<PlainStep>::find(kind);
  if (kernel == nullptr) {
    fail(REAM_ERROR_INTERNAL, "operation ", static_cast<int>(kind.op), " does not take ",
         name_of(kind.first), " to ", name_of(kind.type));
  }
  return kernel;
}

}  // namespace ream::cpu
