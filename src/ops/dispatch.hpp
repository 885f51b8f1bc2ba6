// The steps between an operation's own checks and its backend.
#pragma once

#include "core/problems.hpp"
#include "cuda/backend.hpp"
#include "ops/entry.hpp"
#include "ops/queue.hpp"

namespace ream {

// Checks addresses, overlap and placement. Returns the GPU to run on, or nothing for the host.
std::optional<cuda::Target> place(std::span<const Argument> arguments, const Options& options);

// An argument that may be left out, such as info.
class OptionalOperand {
 public:
  OptionalOperand(const char* name, const ream_view* view)
      : given_(view != nullptr), operand_(given_ ? check_view(name, view) : Operand{}) {}
  const Operand* get() const { return given_ ? &operand_ : nullptr; }

 private:
  bool given_;
  Operand operand_;
};

}  // namespace ream
