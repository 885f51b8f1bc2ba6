#include "ops/dispatch.hpp"

#include "core/overlap.hpp"
#include "core/placement.hpp"

namespace ream {
namespace {

bool is_output(const Argument& argument) {
  return argument.access == Access::kWrite || argument.access == Access::kResult;
}

}  // namespace

void check_memory(std::span<const Argument> arguments) {
  for (const Argument& argument : arguments) {
    if (argument.operand != nullptr) check_address(*argument.operand);
  }
  for (const Argument& output : arguments) {
    if (output.operand == nullptr || !is_output(output)) continue;
    const Operand& written = *output.operand;
    if (written.table != nullptr) {
      check_no_listed_self_overlap(written);
    } else if (written.count > 1) {
      check_no_self_overlap(written);
    }
    for (const Argument& other : arguments) {
      // An operand that is updated in place is listed twice, and an earlier output has met this
      // one.
      if (other.operand == nullptr || other.operand == &written ||
          other.access == Access::kInPlace || (&other < &output && is_output(other))) {
        continue;
      }
      const bool is_listed = written.table != nullptr || other.operand->table != nullptr;
      is_listed ? check_no_listed_overlap(written, *other.operand)
                : check_no_overlap(written, *other.operand);
    }
  }
}

std::optional<cuda::Target> place(std::span<const Argument> arguments, const Options& options) {
  const cuda::Locator locator;
  if (locator.sees_only_the_host() && options.queue == nullptr && !trace::is_on) return {};
  std::array<Placed, kMaxArguments> placed;
  std::size_t count = 0;
  for (const Argument& argument : arguments) {
    const Operand* const operand = argument.operand;
    if (operand == nullptr || operand->count == 0 || argument.access == Access::kValue) continue;
    placed.at(count++) = {.name = operand->name,
                          .location = locator.locate(operand->name, operand->data),
                          .may_be_on_host = argument.access == Access::kResult};
  }
  const std::span operands(placed.data(), count);
  if (trace::is_on) {
    for (const Placed& operand : operands) trace::add_location(operand.name, operand.location);
  }
  ream_queue* const queue = options.queue;
  const int device =
      choose_device(operands, queue != nullptr ? std::optional(queue->device) : std::nullopt);
  if (device == kHost) {
    for (const Placed& operand : operands) cuda::wait_if_managed(operand.location);
    return {};
  }

  const Location& output = operands.front().location;
  cuda::Target target{.device = device,
                      .context = output.device == device ? output.context : nullptr,
                      .queue = queue != nullptr ? queue->gpu.get() : nullptr,
                      .output = is_output(arguments.front()) ? output.memory : Memory::kDevice};
  for (const Placed& operand : operands) {
    if (!operand.may_be_on_host) continue;
    target.result = operand.location.memory;
    if (queue != nullptr && target.result == Memory::kPageable) {
      fail(REAM_ERROR_PLACEMENT, operand.name,
           " is in host memory that is not pinned, which a GPU queue cannot write without "
           "blocking; put it on the GPU or in pinned memory");
    }
  }
  return target;
}

}  // namespace ream
