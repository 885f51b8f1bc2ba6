#include "core/placement.hpp"

#include <algorithm>

namespace ream {
namespace {

// Whether the operand ties the call to its own device.
bool decides(const Placed& operand) {
  return operand.location.memory != Memory::kManaged &&
         (!operand.may_be_on_host || operand.location.device != kHost);
}

}  // namespace

int choose_device(std::span<const Placed> operands, std::optional<int> queue_device) {
  const auto leader = std::ranges::find_if(operands, decides);
  if (leader == operands.end()) return queue_device.value_or(operands.front().location.device);
  const int device = leader->location.device;
  for (const Placed& operand : operands) {
    if (decides(operand) && operand.location.device != device) {
      fail(REAM_ERROR_PLACEMENT, operand.name, " is on ", device_name(operand.location.device),
           ", but ", leader->name, " is on ", device_name(device),
           "; the operands of a call must be on one device");
    }
  }
  if (queue_device && *queue_device != device) {
    fail(REAM_ERROR_PLACEMENT, "the queue is on ", device_name(*queue_device), ", but ",
         leader->name, " is on ", device_name(device));
  }
  return device;
}

}  // namespace ream
