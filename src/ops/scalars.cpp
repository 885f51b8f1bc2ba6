#include "ops/scalars.hpp"

#include "core/trace/record.hpp"
#include "ops/queue.hpp"

namespace ream {

Operand check_scalars(const char* name, const ream_view* view, const Operand& output) {
  const Operand scalars = check_view(name, view);
  require_floating(scalars);
  if (is_complex(scalars.type) && !is_complex(output.type)) require_same_type(scalars, output);
  return scalars;
}

Scalar read_value(const Operand& scalar, const Location& location, const Options& options) {
  if (location.memory != Memory::kPageable) wait_if_pending(options.queue, scalar);
  return with_floating_type(
      scalar.type, [&]<class T>() { return Scalar(*reinterpret_cast<const T*>(scalar.data)); });
}

void take_if_value(Argument& argument, Input& input, const Options& options) {
  const Operand& operand = *argument.operand;
  if (operand.rank != 0 || warmup_of(options.queue) != nullptr) return;
  check_address(operand);
  const Location location = cuda::Locator().locate(operand.name, operand.data);
  if (location.device != kHost) return;
  if (trace::is_on) trace::add_location(operand.name, location);
  input.value = read_value(operand, location, options);
  input.array.data = nullptr;
  argument.access = Access::kValue;
}

}  // namespace ream
