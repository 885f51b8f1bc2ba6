#include "core/process.hpp"
#include "cpu/simd/supported.hpp"

namespace ream::cpu {
namespace {

InstructionSet choose() {
  const std::string_view wanted = environment("REAM_CPU");
  std::string choices;
  for (const InstructionSet set : {InstructionSet::kAvx512, InstructionSet::kAvx2,
                                   InstructionSet::kNeon, InstructionSet::kPortable}) {
    if (!is_supported(set)) continue;
    if (wanted.empty() || wanted == name_of(set)) return set;
    choices += concat(choices.empty() ? "" : ", ", name_of(set));
  }
  fail(REAM_ERROR_ARGUMENT, "REAM_CPU is \"", wanted, "\", but this processor and build have ",
       choices);
}

}  // namespace

InstructionSet instruction_set() {
  static const InstructionSet kChosen = choose();
  return kChosen;
}

const char* name_of(InstructionSet set) {
  constexpr std::array kNames{"portable", "neon", "avx2", "avx512"};
  return kNames.at(static_cast<std::size_t>(set));
}

}  // namespace ream::cpu
