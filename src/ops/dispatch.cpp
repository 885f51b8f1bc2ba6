#include "ops/dispatch.hpp"

#include <new>

#include "core/overlap.hpp"
#include "core/placement.hpp"
#include "ops/mapped.hpp"

namespace ream {
namespace {

bool is_output(const Argument& argument) {
  return argument.access == Access::kWrite || argument.access == Access::kResult;
}

cuda::Target target_on(int device, std::span<const Placed> operands, const ream_queue* queue) {
  const Location& output = operands.front().location;
  cuda::Target target{.device = device,
                      .context = output.device == device ? output.context : nullptr,
                      .queue = queue != nullptr ? queue->gpu.get() : nullptr};
  for (const Placed& operand : operands) {
    if (!operand.may_be_on_host) continue;
    target.result = operand.location.memory;
    if (queue == nullptr || target.result != Memory::kPageable) continue;
    if (!cuda::reads_host_memory(device)) {
      fail(REAM_ERROR_PLACEMENT, operand.name,
           " is in host memory that is not pinned, which a GPU queue cannot write without "
           "blocking; put it on the GPU or in pinned memory");
    }
    target.result = Memory::kUnified;
  }
  return target;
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
  ream_queue* const queue = options.queue;
  Mappings mappings(locator, queue);
  if (locator.sees_only_the_host() && queue == nullptr && !trace::is_on && mappings.are_none()) {
    return {};
  }
  // Clearing room for the most arguments would be a good part of a short call.
  alignas(Placed) std::array<std::byte, kMaxArguments * sizeof(Placed)> room;
  auto* const placed = reinterpret_cast<Placed*>(room.data());
  bool is_for_the_host = queue == nullptr || queue->device == kHost;
  std::size_t count = 0;
  std::uint64_t host_writes = 0;
  const Operand* pageable = nullptr;
  if (arguments.size() > kMaxArguments) fail(REAM_ERROR_INTERNAL, "too many arguments");
  for (const Argument& argument : arguments) {
    const Operand* const operand = argument.operand;
    if (operand == nullptr || operand->count == 0 || argument.access == Access::kValue) continue;
    const Location location = locator.locate(operand->name, operand->data);
    if (trace::is_on) trace::add_location(operand->name, location);
    const int present_on = mappings.check(*operand, location);
    new (placed + count++)
        Placed{operand->name, location, argument.access == Access::kResult, present_on};
    is_for_the_host = is_for_the_host && location.device == kHost && present_on == kHost;
    if (location.memory != Memory::kDevice && is_output(argument)) {
      host_writes |= std::uint64_t{1} << (&argument - arguments.data());
    }
    // A batch object keeps its members' addresses, so they are no temporaries.
    if (location.memory == Memory::kPageable && operand->table == nullptr) pageable = operand;
  }
  if (is_for_the_host) return {};
  const std::span operands(placed, count);
  const int device =
      choose_device(operands, queue != nullptr ? std::optional(queue->device) : std::nullopt,
                    {cuda::reads_host_memory, cuda::current_device});
  if (device == kHost) {
    for (const Placed& operand : operands) cuda::wait_if_managed(operand.location);
    return {};
  }

  mappings.note_context(operands.front().location.context);
  cuda::Target target = target_on(device, operands, queue);
  target.host_writes = host_writes;
  target.must_finish = pageable != nullptr && may_be_temporary(queue, *pageable);
  return target;
}

void note_writes(ream_queue& queue, std::span<const Argument> arguments, const cuda::Target& gpu) {
  static_assert(kMaxArguments <= 64);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if ((gpu.host_writes >> i & 1U) != 0) note_write(queue, *arguments[i].operand);
  }
}

}  // namespace ream
