#include "ops/scalars.hpp"

#include "ops/mapped.hpp"
#include "ops/queue.hpp"
#include "ops/traced.hpp"

namespace ream {
namespace {

bool may_write(const ream_queue* queue, const Location& host_memory) {
  return queue != nullptr && queue->device != kHost &&
         (host_memory.memory != Memory::kPageable || cuda::reads_host_memory(queue->device));
}

}  // namespace

bool is_host_value(const Operand& scalars, const Options& options) {
  if (scalars.rank != 0) return false;
  check_address(scalars);
  const cuda::Locator locator;
  const Location location = locator.locate(scalars.name, scalars.data);
  if (location.device != kHost) return false;
  if (trace::is_on) trace::add_location(scalars.name, location);
  const bool is_shared = Mappings(locator, options.queue).check(scalars, location) != kHost;
  if (may_write(options.queue, location)) {
    // The program's own kernels may write a value that an offload runtime shares with the GPU.
    is_shared ? cuda::wait_for_scalar(*options.queue->gpu, scalars.name)
              : wait_if_pending(options.queue, scalars);
  }
  return true;
}

std::optional<Scalar> value_on_host(const Operand& scalars, Dtype type, const Options& options) {
  if (!is_host_value(scalars, options)) return {};
  const Scalar value = with_floating_type(
      scalars.type, [&]<class T>() { return Scalar(*reinterpret_cast<const T*>(scalars.data)); });
  return with_floating_type(type, [&]<class T>() { return Scalar(narrow<T>(value)); });
}

void check_scalar_rank(const Operand& scalars, const Operand& output, Holds holds) {
  if (scalars.rank == 0 || scalars.rank == output.rank - static_cast<int>(holds)) return;
  fail(REAM_ERROR_SHAPE, describe(scalars), " must be one value, or one for each member of ",
       describe(output));
}

bool read_value(const Operand& scalars, Dtype type, Scalar& value, const Options& options) {
  const std::optional<Scalar> found = value_on_host(scalars, type, options);
  if (!found) return false;
  if (trace::is_on) trace_value(scalars.name, *found, value);
  value = *found;
  return true;
}

void take_if_value(Argument& argument, Input& input, const Options& options) {
  const Operand& operand = *argument.operand;
  if (warmup_of(options.queue) != nullptr) return;
  const std::optional<Scalar> value = value_on_host(operand, operand.type, options);
  if (!value) return;
  input.value = *value;
  input.array.data = nullptr;
  argument.access = Access::kValue;
}

}  // namespace ream
