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

}  // namespace

StepKernel plain_step(const StepKind& kind) {
  const StepKernel kernel = StepTable<PlainStep>::find(kind);
  if (kernel == nullptr) {
    fail(REAM_ERROR_INTERNAL, "operation ", static_cast<int>(kind.op), " does not take ",
         name_of(kind.first), " to ", name_of(kind.type));
  }
  return kernel;
}

}  // namespace ream::cpu
