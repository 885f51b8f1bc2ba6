// What every elementwise operation does once it has a formula.
#pragma once

#include "core/formula/builder.hpp"
#include "ops/entry.hpp"

namespace ream {

// out = the builder's node `result`, whose inputs are numbers in `operands`.
void evaluate(formula::Builder& builder, formula::NodeId result, std::span<const Operand> operands,
              const Operand& out, const Options& options);

}  // namespace ream
